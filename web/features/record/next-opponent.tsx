import { useFetched } from "../../shared/hooks.ts";
import { t } from "../../shared/texts.ts";
import { entered } from "../journal/entering.ts";
import { PlayAgainst } from "./play-against.tsx";
import { progressIn } from "./progress.ts";
import { isClearWin } from "./standing.ts";

/** After a clear win at this table, it offers the next character on the ladder. */
export function NextOpponent({ id }: { id: string }) {
  const { value, isCurrent } = useFetched(() => afterClearWin(id), id);
  if (!value || !isCurrent) return null;
  const { progress, hasClimbed } = value;
  if (!progress.next) return hasClimbed ? <p class="ladder-top">{t("yours.ladder.top")}</p> : null;
  return (
    <PlayAgainst progress={progress} character={progress.next} label={t("yours.next", { name: progress.next.name })} />
  );
}

async function afterClearWin(id: string) {
  const played = await entered(id);
  const progress = played && (await progressIn(played.game));
  if (!progress || !isClearWin(played, progress.anchors)) return null;
  return { progress, hasClimbed: progress.standing.climbedIn === played.id };
}
