/** A link that cannot be opened, and why. One that a mail has broken into lines can be pasted whole. */

import { addressOf, LONGEST_LINK } from "../../features/challenge/links.ts";
import { Button } from "../../shared/controls.tsx";
import { useTitle } from "../../shared/hooks.ts";
import { LinkForm } from "../../shared/link-form.tsx";
import type { Refused } from "../../shared/refused.ts";
import { t, wordsFor } from "../../shared/texts.ts";

/** Without a refusal, the address has no link at all. */
export function Unopened({ refusal }: { refusal?: Refused }) {
  const code = refusal?.problem.code;
  const isBroken = !refusal || code === "challenge_cut" || code === "challenge_damaged";
  useTitle(null);
  return (
    <main class="front challenge">
      <h1>Spieltisch</h1>
      <section class="new-table">
        <h2>{t(refusal ? "challenge.unopened" : "challenge.open")}</h2>
        {refusal && <p role="alert">{whyNot(refusal)}</p>}
        {isBroken && <Pasting />}
        <div class="buttons">
          <a class="button" href="#/">
            {t("home")}
          </a>
          {!isBroken && <Button name="again" label={t("tryAgain")} press={() => location.reload()} />}
        </div>
      </section>
    </main>
  );
}

function whyNot(refusal: Refused): string {
  const { code, facts = {} } = refusal.problem;
  if (code === "challenge_unknown") return t(`challenge.unknown.${facts.kind}`, { name: String(facts.name) });
  if (code === "challenge_other_rules") return t(facts.is_newer ? "challenge.rules.newer" : "challenge.rules.older");
  return wordsFor(refusal);
}

function Pasting() {
  const words = {
    label: t("challenge.paste"),
    button: t("challenge.paste.open"),
    failure: t("challenge.paste.failed"),
  };
  return <LinkForm words={words} open={open} primary />;
}

function open(text: string): boolean {
  const link = linkIn(text);
  if (!link || addressOf(link) === location.hash) return false;
  location.replace(addressOf(link));
  return true;
}

/** The engine ignores words after the link. A mail's link checker may have escaped the slashes. */
function linkIn(text: string): string | null {
  const plain = text.replace(/%2F/gi, "/").replace(/%[0-9a-f]{2}|[^\w/-]/gi, "");
  return /challenge\/([\w-]+\/.*)/.exec(plain)?.[1].slice(0, LONGEST_LINK) ?? null;
}
