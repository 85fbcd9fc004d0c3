/** A link to pass on, with its QR code. Its secret stands after the #, which a browser sends to no server. */

import { useRef, useState } from "preact/hooks";
import { api } from "./api.ts";
import { Button } from "./controls.tsx";
import { copyText } from "./copying.ts";
import { isStatic } from "./edition.ts";
import { type Fetched, useFetched } from "./hooks.ts";
import { OFFLINE, Refused } from "./refused.ts";
import { language, t } from "./texts.ts";
import { delayInWords } from "./trouble.tsx";

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;
const BORDER = 3;
/** In characters. The squares of a longer link would be too small for a camera to read off a phone. */
const LONGEST_IN_A_CODE = 600;

/** Where other devices reach this server. It is null if only this computer can. */
export function useSite(): Fetched<string | null> {
  return useFetched(async () =>
    THIS_COMPUTER.test(location.hostname) ? (await api.catalogue()).address : location.href,
  );
}

interface LinkCardProps {
  route: string;
  about: string;
  /** It stands before the #, so that a chat can show the game's picture and name. That takes a server. */
  game?: string;
  /** Goes with the link when it is shared. */
  message?: string;
}

export function LinkCard({ route, about, game, message }: LinkCardProps) {
  const site = useSite();
  if (!site.isCurrent) return <div class="link-card">{delayInWords(site)}</div>;
  const address = new URL(`#/${route}`, site.value ?? location.href);
  address.search = game && !isStatic ? `game=${game}${language.value === "en" ? "" : `&lang=${language.value}`}` : "";
  const url = address.href;
  return (
    <div class="link-card">
      {url.length <= LONGEST_IN_A_CODE && <QrCode text={url} />}
      <div>
        <p>{about}</p>
        <Address url={url} message={message} />
        {!site.value && <p class="caution">{t("link.onlyHere")}</p>}
      </div>
    </div>
  );
}

function Address({ url, message }: { url: string; message?: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const copy = async () => {
    field.current?.select();
    setCopied(await copyText(url, () => document.execCommand("copy")));
  };
  // It fails if the person thinks better of it.
  const share = () => navigator.share({ url, ...(message && { text: message }) }).catch(() => {});
  return (
    <div class="buttons">
      <input ref={field} readOnly value={url} aria-label={t("link.label")} onFocus={() => field.current?.select()} />
      <Button name="copy" label={t(isCopied ? "link.copied" : "link.copy")} press={copy} primary />
      {"share" in navigator && <Button name="share" label={t("link.share")} press={share} />}
    </div>
  );
}

export function QrCode({ text }: { text: string }) {
  const rows = useFetched(() => rowsOf(text), text).value ?? [];
  const squares = rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  const side = rows.length + 2 * BORDER;
  return (
    <svg
      class="qr"
      data-link={text}
      viewBox={`${-BORDER} ${-BORDER} ${side} ${side}`}
      role="img"
      aria-label={t("link.code")}
    >
      {rows.length > 0 && <path d={squares.join("")} />}
    </svg>
  );
}

/** The page works the code out, since it may have no server. A first visit does not download the library for that. */
async function rowsOf(text: string): Promise<boolean[][]> {
  const library = await import("uqr").catch(() => Promise.reject(new Refused(OFFLINE)));
  return library.encode(text, { border: 0 }).data;
}
