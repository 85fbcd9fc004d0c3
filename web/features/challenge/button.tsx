import { classes } from "../../shared/controls.tsx";
import { t } from "../../shared/texts.ts";
import { addressOf, type Offer } from "./links.ts";
import { SendButton } from "./sending.tsx";

/** One button for a finished game: to challenge a friend with it, or to compare it with the friend's game. */
export function ChallengeButton({ played, answered, primary }: Offer & { primary?: boolean }) {
  if (!answered) return <SendButton name="challenge" label={t("challenge.offer")} played={played} primary={primary} />;
  return (
    <a class={classes("button", { primary })} data-key="compare" href={addressOf(answered)}>
      {t("challenge.compare")}
    </a>
  );
}
