/** The characters on the rungs of a ladder, a level to a rung, and the button that starts a game against the next. */

import { onePerLevel } from "../../features/record/ladder.ts";
import { CharacterFace, PlayAgainst } from "../../features/record/play-against.tsx";
import type { Progress } from "../../features/record/progress.ts";
import type { Character } from "../../shared/cast/characters.ts";
import { classes } from "../../shared/controls.tsx";
import { t } from "../../shared/texts.ts";

const MOODS = { beaten: "sad", next: "sly", waiting: "calm" } as const;

export function LadderCard({ progress }: { progress: Progress }) {
  const { anchors, standing, ladder, next } = progress;
  const opponent = next ?? ladder[ladder.length - 1];
  const stateOf = (character: Character) =>
    standing.beaten.includes(character.name) ? "beaten" : character === next ? "next" : "waiting";
  return (
    <section class="new-table ladder-card">
      <div>
        <h2>{t("yours.ladder")}</h2>
        <p class="soft">{t(next ? "yours.ladder.about" : "yours.ladder.top")}</p>
      </div>
      <ol class="ladder">
        {onePerLevel(ladder).map(({ level }) => (
          <li key={level}>
            <h3>
              {t(`sitter.${level}`)} <span>{anchors.levels[level]}</span>
            </h3>
            <ul>
              {ladder
                .filter((each) => each.level === level)
                .map((character) => (
                  <OnRung key={character.name} character={character} state={stateOf(character)} />
                ))}
            </ul>
          </li>
        ))}
      </ol>
      <div class="buttons begin">
        <PlayAgainst
          progress={progress}
          character={opponent}
          label={t("yours.play", { name: opponent.name })}
          primary
        />
      </div>
    </section>
  );
}

function OnRung({ character, state }: { character: Character; state: keyof typeof MOODS }) {
  return (
    <li class={classes(state)} data-key={character.name}>
      <span class="name">{character.name}</span>
      <span class="unseen">: {t(`yours.ladder.${state}`)}</span>
      <CharacterFace of={character} size={52} mood={MOODS[state]} />
      {state === "beaten" && (
        <svg class="tick" viewBox="0 0 24 24" aria-hidden="true">
          <circle cx={12} cy={12} r={10.5} />
          <path d="m7 12.5 3.5 3.5 6.5-7.5" />
        </svg>
      )}
    </li>
  );
}
