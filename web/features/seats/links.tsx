/** The links that a table offers. */

import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ask, tableAddress } from "../../shared/api.ts";
import { Alarm, Button } from "../../shared/controls.tsx";
import { useFetched } from "../../shared/hooks.ts";
import { LinkCard } from "../../shared/link-card.tsx";
import type { MyTable } from "../../shared/my-tables.ts";
import { hasOnePerson } from "../../shared/one-person.ts";
import { asRefusal, type Refused } from "../../shared/refused.ts";
import { t } from "../../shared/texts.ts";
import { delayInWords } from "../../shared/trouble.tsx";
import type { Schemas, Snapshot } from "../../shared/wire.ts";
import { PrivateLink } from "../me/private-link.tsx";

export interface Link {
  kind: "seat" | "watch" | "group";
  title: string;
  Card: ComponentType;
}

/** A person alone gets their private link. Whoever shares the device gets one that gives away no neighbour's seat. */
export function seatLinks({ seats }: Snapshot, mine?: MyTable): Link[] {
  if (!mine) return [];
  const isShared = mine.seats.length > 1;
  const own = mine.seats.filter((seat) => !mine.seatTokens?.[seat]);
  return own.map((seat) => ({
    kind: "seat",
    title: isShared ? t("link.seatOf", { name: seats[seat].name }) : t("link.seat"),
    Card: isShared ? () => <SeatLink mine={mine} seat={seat} name={seats[seat].name} /> : PrivateLink,
  }));
}

function watchLink({ id, game }: Snapshot): Link {
  const Card = () => <LinkCard game={game} route={`table/${id}`} about={t("link.watch.about")} />;
  return { kind: "watch", title: t("link.watch"), Card };
}

/** The links that a running game offers. One person among bots has no group to speak of. */
export function tableLinks(snapshot: Snapshot, mine?: MyTable): Link[] {
  return [...seatLinks(snapshot, mine), ...(hasOnePerson(snapshot) ? [] : groupLinks(mine)), watchLink(snapshot)];
}

function groupLinks(mine?: MyTable): Link[] {
  const token = mine?.tokens.find(Boolean);
  if (!mine || !token) return [];
  return [{ kind: "group", title: t("group.link"), Card: () => <GroupLink table={mine.id} token={token} /> }];
}

/** A device that has not come by the invite asks the group for one. */
export function InviteLink({ mine: { id, invite }, token, game }: { mine: MyTable; token: string; game: string }) {
  const fetched = useFetched(async () => invite ?? (await groupOf(id, token)).invite);
  const known = invite ?? fetched.value;
  if (!known) return <div class="link-card">{delayInWords(fetched)}</div>;
  return <LinkCard game={game} route={`join/${id}/${known}`} about={t("lobby.invite.about")} />;
}

function GroupLink({ table, token }: { table: string; token: string }) {
  const fetched = useFetched(() => groupOf(table, token));
  if (!fetched.value) return <div class="link-card">{delayInWords(fetched)}</div>;
  const { id, key, next } = fetched.value;
  return <LinkCard game={next.game} route={`group/${id}/${key}`} about={t("group.link.atTable")} />;
}

function groupOf(table: string, token: string): Promise<Schemas["GroupSnapshot"]> {
  return ask(`${tableAddress(table)}/group`, { token });
}

export function LinkButtons({ links, show }: { links: Link[]; show: (link: Link) => void }) {
  return links.map((link, place) => (
    <Button key={place} name={`link-${link.kind}`} label={link.title} press={() => show(link)} />
  ));
}

/** It is asked for only once: a second request that came late would end the link that is shown. */
function SeatLink({ mine: { id, tokens }, seat, name }: { mine: MyTable; seat: number; name: string }) {
  const [token, setToken] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<Refused | null>(null);
  const make = () =>
    ask<Schemas["SeatToken"]>(`${tableAddress(id)}/seats/${seat}/token`, { method: "POST", token: tokens[seat] }).then(
      (made) => setToken(made.token),
      (error) => setRefusal(asRefusal(error)),
    );
  useLayoutEffect(() => void make(), []);
  if (token) return <LinkCard route={`seat/${id}/${token}`} about={t("link.seat.about", { name })} />;
  return (
    <div class="link-card">
      <Alarm refusal={refusal} />
      {refusal ? <Button name="again" label={t("tryAgain")} press={make} /> : t("loading")}
    </div>
  );
}
