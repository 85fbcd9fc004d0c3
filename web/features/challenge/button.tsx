import { useFetched } from "../../shared/hooks.ts";
import { t } from "../../shared/texts.ts";
import { journalChanges } from "../journal/database.ts";
import { entered } from "../journal/entering.ts";
import { addressOf, canBePassedOn, received } from "./links.ts";
import { SendButton } from "./sending.tsx";

interface Props {
  /** Of a table, or of a game in the journal. */
  id: string;
  /** Shows nothing unless there is a friend's game to compare with. */
  onlyAnswers?: boolean;
}

export function ChallengeButton({ id, onlyAnswers }: Props) {
  const found = useFetched(() => lookUp(id), `${id} ${journalChanges.value}`).value;
  if (found?.asked !== id) return null;
  const { played, note } = found;
  if (!note) return onlyAnswers ? null : <SendButton name="challenge" label={t("challenge.offer")} played={played} />;
  return (
    <a class="button" data-key="compare" href={addressOf(note.link)}>
      {t("challenge.compare")}
    </a>
  );
}

async function lookUp(id: string) {
  const played = await entered(id);
  if (!played || !canBePassedOn(played)) return null;
  return { asked: id, played, note: await received.find(played) };
}
