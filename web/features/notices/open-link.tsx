import { useState } from "preact/hooks";
import { Alarm } from "../../shared/controls.tsx";
import { t } from "../../shared/texts.ts";

/** An installed page has no address bar, and on an iPhone a link opens the browser, which has other storage. */
export function OpenLink() {
  const [link, setLink] = useState("");
  const [isWrong, setWrong] = useState(false);
  const open = (event: Event) => {
    event.preventDefault();
    // A chat app may copy a whole message, and an invite names its game after a question mark.
    const [, page, hash] = /(https?:[^\s?#]+)[^\s#]*#(\S+)/i.exec(link) ?? [];
    const isOurs = page === location.origin + location.pathname;
    setWrong(!isOurs);
    if (isOurs) location.hash = hash;
  };
  return (
    <form class="open-link" onSubmit={open}>
      <label for="link-to-open">{t("notices.link")}</label>
      <input
        id="link-to-open"
        data-key="link-to-open"
        inputMode="url"
        autocomplete="off"
        autocapitalize="none"
        autoCorrect="off"
        spellcheck={false}
        value={link}
        onInput={(event) => setLink(event.currentTarget.value)}
      />
      <button type="submit" data-key="open-link">
        {t("notices.link.open")}
      </button>
      <Alarm>{isWrong && t("notices.link.wrong")}</Alarm>
    </form>
  );
}
