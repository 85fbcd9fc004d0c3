import { LinkForm } from "../../shared/link-form.tsx";
import { t } from "../../shared/texts.ts";

/** An installed page has no address bar, and on an iPhone a link opens the browser, which has other storage. */
export function OpenLink() {
  const words = { label: t("notices.link"), button: t("notices.link.open"), failure: t("notices.link.wrong") };
  return <LinkForm words={words} open={open} />;
}

function open(text: string): boolean {
  // A chat app may copy a whole message, and an invite names its game after a question mark.
  const [, page, hash] = /(https?:[^\s?#]+)[^\s#]*#(\S+)/i.exec(text) ?? [];
  const isOurs = page === location.origin + location.pathname;
  if (isOurs) location.hash = hash;
  return isOurs;
}
