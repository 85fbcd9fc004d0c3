import { useFetched } from "../../shared/hooks.ts";
import { last } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { journalChanges } from "../journal/database.ts";
import { CharacterFace } from "./play-against.tsx";
import { allProgress } from "./progress.ts";
import { ratingOf } from "./standing.ts";

/** The rating and the next opponent in this game, as a link to the record. It is absent until there is a rating. */
export function LadderLine({ game }: { game: string }) {
  const progress = useFetched(allProgress, journalChanges.value).value?.find((each) => each.game === game);
  const shown = progress?.next ?? last(progress?.ladder ?? []);
  if (!progress?.standing.rated || !shown) return null;
  const { standing, next } = progress;
  return (
    <a class="ladder-line" data-key="ladder-line" href={`#/record/${game}`}>
      <CharacterFace of={shown} size={40} mood={next ? "calm" : "sad"} />
      <span>
        <strong>{next ? t("yours.line.next", { name: next.name }) : t("yours.line.top")}</strong>{" "}
        <span class="soft">
          {t("yours.line.rating", { game: t(`${game}.title`), rating: Math.round(ratingOf(standing).mu) })}
        </span>
      </span>
    </a>
  );
}
