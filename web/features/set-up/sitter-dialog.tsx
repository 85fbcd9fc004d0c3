/** Asks who is to sit at a seat. */

import "./sitter-dialog.css";
import type { ComponentChildren } from "preact";
import { CharacterCard } from "../../shared/cast/character-card.tsx";
import { CHARACTERS, type Character } from "../../shared/cast/characters.ts";
import { OUTLINES } from "../../shared/controls.tsx";
import { Dialog } from "../../shared/dialog.tsx";
import { t } from "../../shared/texts.ts";
import { ODD_LEVEL, offeredLevels } from "./levels.ts";
import { ratingsIn } from "./ratings.ts";

interface Candidate {
  /** Its button's `data-key` is `sitter-` and this. */
  key: string;
  picture: ComponentChildren;
  name: string;
  about?: string;
  isChosen: boolean;
  choose: () => void;
}

interface SitterDialogProps {
  game: string;
  seat: number;
  /** Those who are no bots. */
  people?: Candidate[];
  /** The name of the bot that has the seat. */
  chosen?: string;
  /** The names of bots that are not on offer. */
  taken?: string[];
  choose: (character: Character) => void;
  close: () => void;
}

export function SitterDialog({ game, seat, people = [], chosen, taken = [], choose, close }: SitterDialogProps) {
  const option = (key: string, isChosen: boolean, pick: () => void, card: ComponentChildren) => {
    const press = () => {
      close();
      pick();
    };
    return (
      <button key={key} type="button" data-key={`sitter-${key}`} aria-current={isChosen} onClick={press}>
        {card}
      </button>
    );
  };
  const bots = (levels: string[]) =>
    CHARACTERS.filter(({ name, level }) => levels.includes(level) && !taken.includes(name)).map((bot) =>
      option(bot.name, bot.name === chosen, () => choose(bot), <CharacterCard name={bot.name} level={bot.level} />),
    );
  return (
    <Dialog title={t("form.whoSits", { number: seat + 1 })} close={close}>
      {people.length > 0 && (
        <div class="sitters">
          {people.map(({ key, picture, name, about, isChosen, choose: pick }) =>
            option(key, isChosen, pick, <Introduction picture={picture} name={name} about={about} />),
          )}
        </div>
      )}
      <h3 class="sitters-heading">{t("form.bots")}</h3>
      <div class="sitters">{bots(offeredLevels(ratingsIn(game)))}</div>
      <details class="fold" open={CHARACTERS.some(({ name, level }) => name === chosen && level === ODD_LEVEL)}>
        <summary data-key="more-bots">{t("front.more")}</summary>
        <div class="sitters">{bots([ODD_LEVEL])}</div>
      </details>
    </Dialog>
  );
}

interface IntroductionProps {
  picture: ComponentChildren;
  name: string;
  /** Stands beside the name. */
  level?: string;
  about?: string;
}

/** A seat in a list of those to be chosen. */
export function SeatButton({ seat, press, ...sitter }: IntroductionProps & { seat: number; press: () => void }) {
  return (
    <button type="button" class="seat-button" data-key={`seat-${seat}`} aria-haspopup="dialog" onClick={press}>
      <span class="unseen">{t("form.seat", { number: seat + 1 })}: </span>
      <Introduction {...sitter} />
      <svg class="chevron" viewBox="0 0 24 24" aria-hidden="true">
        <path d={OUTLINES.next} />
      </svg>
    </button>
  );
}

function Introduction({ picture, name, level, about }: IntroductionProps) {
  return (
    <span class="introduction">
      {picture}
      <span>
        <span>
          <strong>
            <bdi>{name}</bdi>
          </strong>{" "}
          {level && <span class="character-level">{t(`sitter.${level}`)}</span>}
        </span>{" "}
        {about && <span class="soft">{about}</span>}
      </span>
    </span>
  );
}
