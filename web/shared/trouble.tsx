/** What stands in place of a screen that cannot be shown, or not yet. */

import { Alarm, Button } from "./controls.tsx";
import { awaited } from "./device/engine.ts";
import { isStatic } from "./edition.ts";
import type { Fetched } from "./hooks.ts";
import { t, wordsFor } from "./texts.ts";

export function Trouble({ words, tryAgainAt }: { words: string; tryAgainAt?: string }) {
  const tryAgain = () => (tryAgainAt ? location.replace(tryAgainAt) : location.reload());
  return (
    <main class="front">
      <h1>Spieltisch</h1>
      <Alarm>{words}</Alarm>
      <div class="buttons">
        <a class="button primary" href="#/">
          {t("home")}
        </a>
        <Button name="again" label={t("tryAgain")} press={tryAgain} />
      </div>
    </main>
  );
}

export function Awaiting({ fetched: { failure, isLate } }: { fetched: Pick<Fetched<unknown>, "failure" | "isLate"> }) {
  if (failure) return <Trouble words={wordsFor(failure)} />;
  return (
    <main class="front awaiting">
      <h1>Spieltisch</h1>
      <p role="status">{(isLate && slowInWords()) || t("loading")}</p>
    </main>
  );
}

/** For a screen that stays while its next answer is awaited. */
export function delayInWords({ failure, isLate }: Fetched<unknown>): string | null {
  return failure ? wordsFor(failure) : isLate ? slowInWords() : null;
}

/** An answer that the device is working on is not lost, and the download of its engine has its own progress bar. */
export function slowInWords(text = "line.slow"): string | null {
  return isStatic || awaited.value ? null : t(text);
}
