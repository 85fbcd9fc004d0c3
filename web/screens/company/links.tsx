/** The links that a table offers. */

import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { api, ask, tableAddress } from "../../shared/api.ts";
import { Alarm, Button } from "../../shared/controls.tsx";
import { useFetched } from "../../shared/hooks.ts";
import { present } from "../../shared/lists.ts";
import { isADevices, isOwn, type MyTable, myTables } from "../../shared/my-tables.ts";
import { asRefusal, isRefusal, NO_SEAT, type Refused } from "../../shared/refused.ts";
import { t } from "../../shared/texts.ts";
import type { Schemas, Snapshot } from "../../shared/wire.ts";
import { PrivateLink } from "../me/private-link.tsx";
import { delayInWords } from "../trouble.tsx";
import { LinkCard } from "./link-card.tsx";

export { LinkCard };

export interface Link {
  kind: "seat" | "watch" | "group";
  title: string;
  Card: ComponentType;
}

/** A person alone gets their private link. Whoever shares the device gets one that gives away no neighbour's seat. */
export function seatLinks({ seats }: Snapshot, mine?: MyTable): Link[] {
  if (!mine) return [];
  const isShared = present(mine.tokens).length > 1;
  return mine.tokens.flatMap((token, seat) => {
    if (!token) return [];
    const title = isShared ? t("link.seatOf", { name: seats[seat].name }) : t("link.seat");
    const Card = !isShared && isOwn(token) ? PrivateLink : () => <SeatLink mine={mine} seat={seat} token={token} />;
    return [{ kind: "seat", title, Card }];
  });
}

export function watchLink({ id }: Snapshot): Link {
  const Card = () => <LinkCard route={`table/${id}`} about={t("link.watch.about")} />;
  return { kind: "watch", title: t("link.watch"), Card };
}

export function groupLinks(mine?: MyTable): Link[] {
  const token = mine?.tokens.find(Boolean);
  if (!mine || !token) return [];
  return [{ kind: "group", title: t("group.link"), Card: () => <GroupLink table={mine.id} token={token} /> }];
}

/** A device that has not come by the invite asks the group for one. */
export function InviteLink({ mine: { id, invite }, token }: { mine: MyTable; token: string }) {
  const fetched = useFetched(async () => invite ?? (await groupOf(id, token)).invite);
  const known = invite ?? fetched.value;
  if (!known) return <div class="link-card">{delayInWords(fetched)}</div>;
  return <LinkCard route={`join/${id}/${known}`} about={t("lobby.invite.about")} />;
}

function GroupLink({ table, token }: { table: string; token: string }) {
  const fetched = useFetched(() => groupOf(table, token));
  if (!fetched.value) return <div class="link-card">{delayInWords(fetched)}</div>;
  return <LinkCard route={`group/${fetched.value.id}/${fetched.value.key}`} about={t("group.link.atTable")} />;
}

function groupOf(table: string, token: string): Promise<Schemas["GroupSnapshot"]> {
  return ask(`${tableAddress(table)}/group`, { token });
}

export function LinkButtons({ links, show }: { links: Link[]; show: (link: Link) => void }) {
  return links.map((link, place) => (
    <Button key={place} name={`link-${link.kind}`} label={link.title} press={() => show(link)} />
  ));
}

function SeatLink({ mine: { id, invite }, seat, token }: { mine: MyTable; seat: number; token: string }) {
  const [own, setOwn] = useState(isADevices(token) ? null : token);
  const [refusal, setRefusal] = useState<Refused | null>(null);
  const fetchOwn = () => tokenOfItsOwn(id, seat, token).then(setOwn, (error) => setRefusal(asRefusal(error)));
  useLayoutEffect(() => void (own || fetchOwn()), []);
  if (own) return <LinkCard route={present(["seat", id, own, invite]).join("/")} about={t("link.seat.about")} />;
  return (
    <div class="link-card">
      <Alarm refusal={refusal} />
      {refusal ? <Button name="again" label={t("tryAgain")} press={fetchOwn} /> : t("loading")}
    </div>
  );
}

/** A new one shuts out whoever has the last, so that is shown again for as long as it works. */
async function tokenOfItsOwn(id: string, seat: number, devices: string): Promise<string> {
  const handedOut = myTables.find(id)?.handedOut ?? {};
  try {
    if (handedOut[seat]) return await api.glance(id, handedOut[seat]).then(() => handedOut[seat]);
  } catch (error) {
    if (!isRefusal(error, NO_SEAT)) throw error;
  }
  const address = `${tableAddress(id)}/seats/${seat}/token`;
  const { token } = await ask<Schemas["SeatToken"]>(address, { method: "POST", token: devices });
  myTables.note(id, { handedOut: { ...handedOut, [seat]: token } });
  return token;
}
