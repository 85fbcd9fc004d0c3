/** Links to pass on, each with its QR code. Their secrets stand after the #, which a browser sends to no server. */

import { useRef, useState } from "preact/hooks";
import { api } from "../../shared/api.ts";
import { Button } from "../../shared/controls.tsx";
import { useFetched } from "../../shared/hooks.ts";
import { present } from "../../shared/lists.ts";
import type { MyTable } from "../../shared/my-tables.ts";
import { t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";
import { delayInWords } from "../trouble.tsx";

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;
const BORDER = 3;

export interface Link {
  kind: "seat" | "watch";
  title: string;
  route: string;
}

/** One for each seat at this device: a link must not give away a neighbour's. */
export function seatLinks({ seats }: Snapshot, mine?: MyTable): Link[] {
  if (!mine) return [];
  const { id, tokens, invite } = mine;
  const isShared = present(tokens).length > 1;
  return tokens.flatMap((token, seat) => {
    const title = isShared ? t("link.seatOf", { name: seats[seat].name }) : t("link.seat");
    return token ? [{ kind: "seat", title, route: present(["seat", id, token, invite]).join("/") }] : [];
  });
}

export function LinkButtons({ links, show }: { links: Link[]; show: (link: Link) => void }) {
  return links.map((link) => (
    <Button key={link.route} name={`link-${link.kind}`} label={link.title} press={() => show(link)} />
  ));
}

export function LinkCard({ route, about }: { route: string; about: string }) {
  const site = useFetched(async () =>
    THIS_COMPUTER.test(location.hostname) ? (await api.catalogue()).address : location.href,
  );
  if (!site.isCurrent) return <div class="link-card">{delayInWords(site)}</div>;
  const url = new URL(`#/${route}`, site.value ?? location.href).href;
  return (
    <div class="link-card">
      <QrCode text={url} />
      <div>
        <p>{about}</p>
        <Address url={url} />
        {!site.value && <p class="caution">{t("link.onlyHere")}</p>}
      </div>
    </div>
  );
}

function Address({ url }: { url: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const copy = async () => {
    field.current?.select();
    // Over plain HTTP there is only the old way.
    const written = navigator.clipboard?.writeText(url) ?? Promise.reject();
    setCopied(
      await written.then(
        () => true,
        () => document.execCommand("copy"),
      ),
    );
  };
  const share = () => navigator.share({ url }).catch(() => {}); // it fails if the person thinks better of it
  return (
    <div class="buttons">
      <input ref={field} readOnly value={url} aria-label={t("link.label")} onFocus={() => field.current?.select()} />
      <Button name="copy" label={t(isCopied ? "link.copied" : "link.copy")} press={copy} primary />
      {"share" in navigator && <Button name="share" label={t("link.share")} press={share} />}
    </div>
  );
}

function QrCode({ text }: { text: string }) {
  const rows = useFetched(() => api.qrCode(text), text).value?.rows ?? [];
  const squares = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const side = rows.length + 2 * BORDER;
  return (
    <svg class="qr" viewBox={`${-BORDER} ${-BORDER} ${side} ${side}`} role="img" aria-label={t("link.code")}>
      {rows.length > 0 && <path d={squares.join("")} />}
    </svg>
  );
}
