import "./parts.css";
import type { Character } from "../../shared/cast/characters.ts";
import { lookOf } from "../../shared/cast/looks.ts";
import { InlinePortrait, type Mood } from "../../shared/cast/portrait.tsx";
import { Alarm, classes } from "../../shared/controls.tsx";
import { recall } from "../../shared/storage.ts";
import type { Options } from "../../shared/wire.ts";
import { useOpening } from "../set-up/opening.tsx";
import { ownSitter } from "../set-up/quick-start.ts";
import { wantedSeats } from "../set-up/sitters.ts";
import { tableFor } from "./ladder.ts";
import type { Progress } from "./progress.ts";
import { ratedRules } from "./standing.ts";

/** The character's name always stands beside it. */
export function CharacterFace({ of: { name, level }, size, mood }: { of: Character; size: number; mood?: Mood }) {
  return (
    <span class="character-face" aria-hidden="true">
      <InlinePortrait look={lookOf({ name, bot: level })} size={size} mood={mood} />
    </span>
  );
}

interface PlayAgainstProps {
  progress: Progress;
  character: Character;
  label: string;
  primary?: boolean;
}

/** A button that starts a game for the ladder. It keeps to the front page's set-up as far as a rated game can. */
export function PlayAgainst({ progress: { game, anchors, ladder }, character, label, primary }: PlayAgainstProps) {
  const { open, isBusy, trouble, keyField } = useOpening();
  const start = () => {
    const remembered = recall<Options>(`options.${game}`, {});
    const players = Number(remembered.players ?? anchors.players);
    const bots = tableFor(ladder, character, players - 1);
    const sitters = [ownSitter(), ...bots.map(({ name, level }) => ({ who: level, name: "", character: name }))];
    open({ game, options: { ...ratedRules(remembered, anchors), players }, seats: wantedSeats(sitters) });
  };
  return (
    <>
      {keyField}
      <button
        type="button"
        class={classes("next-opponent", { primary })}
        data-key="next-opponent"
        aria-busy={isBusy || undefined}
        onClick={start}
      >
        <CharacterFace of={character} size={32} />
        {label}
      </button>
      {trouble && <Alarm>{trouble}</Alarm>}
    </>
  );
}
