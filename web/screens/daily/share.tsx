/** A few lines about a daily game to pass on. They name no card, die or bet, so they spoil nothing. */

import { useRef, useState } from "preact/hooks";
import { useDay } from "../../features/daily/attempts.ts";
import type { Result } from "../../features/daily/first-attempts.ts";
import { dayInWords, placeInWords } from "../../features/daily/words.ts";
import type { Played, Quality } from "../../features/journal/played.ts";
import { Button } from "../../shared/controls.tsx";
import { copyText } from "../../shared/copying.ts";
import { useSite } from "../../shared/link-card.tsx";
import { present } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { copyAll } from "../../table/log-copy.ts";
import { medalFor } from "./places.ts";

interface ShareProps {
  played: Played;
  day: string;
  expert?: Result;
  quality: Quality | null;
}

export function Share({ played, day, expert, quality }: ShareProps) {
  const streak = useDay(day)?.streak;
  const address = new URL("./#/daily", useSite().value ?? location.href).href;
  const line = (name: string, result: Result) =>
    present([
      t("daily.share.result", { name, place: placeInWords(result), points: t("points", { count: result.scores[0] }) }),
      medalFor(result),
    ]).join(" ");
  const text = present([
    `Spieltisch · ${t(`${played.game}.title`)} · ${dayInWords(day, { year: "numeric" })}`,
    line(t("daily.share.me"), played),
    expert && line(t("daily.expert"), expert),
    quality && t("daily.share.choices", { good: quality.choices - quality.mistakes, count: quality.choices }),
    Boolean(streak) && t("daily.streak", { count: streak }),
    address,
  ]).join("\n");

  const shown = useRef<HTMLParagraphElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "uncopied" | null>(null);
  const copy = async () => {
    const isCopied = await copyText(text, () => copyAll(shown.current));
    setOutcome(isCopied ? "copied" : "uncopied");
  };
  // A person who closes the share sheet wants no copy either.
  const copyUnlessClosed = (error: Error) => (error.name === "AbortError" ? undefined : copy());
  const share = () => ("share" in navigator ? navigator.share({ text }).catch(copyUnlessClosed) : copy());
  return (
    <div class="daily-share">
      <div class="buttons begin">
        <Button name="share" label={t("daily.share")} press={share} primary />
      </div>
      <p role="status" class="soft">
        {outcome && t(`daily.share.${outcome}`)}
      </p>
      <p ref={shown} data-key="share-text" class={outcome ? "text" : "text unseen"} aria-hidden={!outcome}>
        {text}
      </p>
    </div>
  );
}
