import { classes } from "../../shared/controls.tsx";
import { useFetched } from "../../shared/hooks.ts";
import { t } from "../../shared/texts.ts";
import { journalChanges } from "../journal/database.ts";
import { entered } from "../journal/entering.ts";
import { addressOf, canBePassedOn, received } from "./links.ts";
import { SendButton } from "./sending.tsx";

interface Props {
  /** Of a table, or of a game in the journal. */
  id: string;
  /** Shows nothing unless there is a friend's game to compare with, and then makes that the main button. */
  onlyAnswers?: boolean;
  /** Shows nothing if there is one. */
  onlyOffers?: boolean;
}

export function ChallengeButton({ id, onlyAnswers, onlyOffers }: Props) {
  const found = useFetched(() => lookUp(id), `${id} ${journalChanges.value}`).value;
  if (found?.asked !== id) return null;
  const { played, note } = found;
  if (!note) return onlyAnswers ? null : <SendButton name="challenge" label={t("challenge.offer")} played={played} />;
  if (onlyOffers) return null;
  return (
    <a class={classes("button", { primary: onlyAnswers })} data-key="compare" href={addressOf(note.link)}>
      {t("challenge.compare")}
    </a>
  );
}

async function lookUp(id: string) {
  const played = await entered(id);
  if (!played || !canBePassedOn(played)) return null;
  return { asked: id, played, note: await received.find(played) };
}
