/** De Uitbrekers at a real table. Each colour keeps its column on every panel. */

import type { ComponentChildren } from "preact";
import { Button } from "../../shared/controls.tsx";
import { At, Illustration } from "../../shared/drawing.tsx";
import { allOfType } from "../../shared/events.ts";
import { last, range } from "../../shared/lists.ts";
import { listed, t } from "../../shared/texts.ts";
import { type Ending, Key, type Keypad, LEAD, type Pad, type Wanted } from "../../table/keypad.tsx";
import { Convict } from "./art/convict.tsx";
import { Cube, InlineToken, Token } from "./art/tokens.tsx";
import { interludeTitle } from "./pacing.ts";
import { BOAT_OF_BERTH, COLOURS, DICE, WHITE } from "./pieces.ts";
import { boatsOf, entriesOf, entryLength, isBet, read, rollsIn, stepMeant, THROWN, unfinishedIn } from "./spelling.ts";
import type { Die, UitbrekersView } from "./types.ts";
import { whyNot } from "./why-not-key.ts";
import { betInWords, colourName, stepInWords } from "./words.ts";

const PIPS = range(6).map((index) => index + 1);
const BOATS = [...new Set(BOAT_OF_BERTH)];

type PanelProps = { pad: Pad<UitbrekersView> };

export const keypad: Keypad<UitbrekersView> = {
  panels: { dice: Dice, moves: Moves, bet: Bet },
  panelFor: ([step]) => (isBet(step) ? "bet" : /^(take|roll)/.test(step) ? "dice" : "moves"),
  Finish,
  secrets: ["bet"],
  read,
  entryLength,
  guess,
  whyNot,
  stepMeant,
  lastEnding,
  question,
  entriesOf,
  keyInWords,

  keysOf(step) {
    const [kind, ...dice] = step.split(" ");
    return kind === "take" ? dice.flatMap((die) => PIPS.map((pips) => `roll ${die} ${pips}`)) : [step];
  },

  entryInWords(entry) {
    const rolls = [...rollsIn(entry).values()];
    if (rolls.length) return listed(rolls.map(keyInWords));
    return isBet(entry[0]) ? betInWords(boatsOf(entry[0])) : stepInWords(entry[0]);
  },
};

function guess(pressed: string[]) {
  // An entry for a throw has its rolls after the `take`.
  const [verb] = (pressed[0]?.startsWith("take") ? THROWN : (last(pressed) ?? "")).split(" ");
  if (verb === "bet") return { panel: LEAD, typed: [] };
  if ([THROWN, "move", "back"].includes(verb)) return { panel: "moves", typed: [] };
  return { panel: verb === "roll" || verb === "lead" ? "dice" : "bet", typed: unfinishedIn(pressed) };
}

function lastEnding(view: UitbrekersView): Ending | null {
  const number = allOfType(view.history, "race_end").length;
  if (!number) return null;
  const reveals = allOfType(view.history, "reveal").slice(-view.scores.length);
  return {
    number,
    title: interludeTitle({ ...view, race: number }),
    gains: reveals.map(({ points }) => points),
    isFresh: view.phase === "betting" || view.phase === "lot",
  };
}

function keyInWords(key: string): string {
  const [kind, die, pips] = key.split(" ");
  if (kind === "roll") return `${colourName(die)}\u00a0${pips}`;
  return die ? stepInWords(key) : key === THROWN ? t("uitbrekers.key.thrown") : colourName(key);
}

function question({ view, legal, seat }: Wanted<UitbrekersView>, typed: string[], names: string[]): string {
  const whose = seat === view.seat ? "own" : "other";
  const blanks = { name: names[seat ?? 0], boat: BOAT_OF_BERTH[typed.length] + 1 };
  const asked = t(`uitbrekers.ask.${whose}.${keypad.panelFor(legal)}`, blanks);
  return legal[0].startsWith("show") ? `${interludeTitle(view)}. ${asked}` : asked;
}

function Picture({ children }: { children: ComponentChildren }) {
  return (
    <Illustration width={44} height={44}>
      <At x={22} y={22}>
        {children}
      </At>
    </Illustration>
  );
}

function Dice({ pad }: PanelProps) {
  const chosen = [...rollsIn(pad.typed).values()];
  return (
    <div class="keys dice">
      {DICE.flatMap((die) =>
        PIPS.map((pips) => {
          const key = `roll ${die} ${pips}`;
          return (
            <Key key={key} pad={pad} name={key} chosen={chosen.includes(key)}>
              <Picture>
                <g transform="translate(-2 0) scale(0.8)">
                  <Cube colour={die} size={40} pips={pips} />
                </g>
              </Picture>
            </Key>
          );
        }),
      )}
    </div>
  );
}

function Finish({ pad, panel }: PanelProps & { panel: string }) {
  const { turnTo, typed, isPossible, press } = pad;
  if (panel === "moves" && turnTo)
    return <Button name="next-throw" label={t("uitbrekers.key.nextThrow")} press={() => turnTo("dice")} primary />;
  if (panel !== "dice" || !rollsIn(typed).size) return null;
  const finish = () => press(THROWN);
  return (
    <Button name={`key ${THROWN}`} label={keyInWords(THROWN)} press={finish} disabled={!isPossible(THROWN)} primary />
  );
}

function Moves({ pad: given }: PanelProps) {
  const press = (key: string) => {
    // Whoever has come here through the menu, with a throw still open, has entered all of its dice.
    if (rollsIn(given.typed).size) given.press(THROWN);
    given.press(key);
  };
  const pad = { ...given, press };
  const pipsOf = (die: Die) => pad.wanted?.view.dice.find((rolled) => rolled.die === die && !rolled.played)?.pips;
  return (
    <div class="keys moves">
      {COLOURS.map((colour) => (
        <Key key={colour} pad={pad} name={`move ${colour}`}>
          <Picture>
            <g transform="translate(-2 0) scale(0.8)">
              <Cube colour={colour} size={40} pips={pipsOf(colour)} />
            </g>
          </Picture>
        </Key>
      ))}
      {COLOURS.map((colour) => (
        <Key key={`back ${colour}`} pad={pad} name={`back ${colour}`}>
          <Picture>
            <At x={5} y={6}>
              <Convict colour={colour} radius={16} mood="startled" />
            </At>
            <At x={-12} y={12}>
              <Token colour={WHITE} radius={8.5} />
            </At>
          </Picture>
        </Key>
      ))}
    </div>
  );
}

function Bet({ pad }: PanelProps) {
  const aboard = (boat: number) => BOAT_OF_BERTH.flatMap((of, berth) => (of === boat ? [berth] : []));
  return (
    <div>
      <ol class="crews">
        {BOATS.map((boat) => (
          <li key={boat}>
            {t("uitbrekers.boat", { boat: boat + 1 })}
            <span>
              {aboard(boat).map((berth) => {
                const colour = COLOURS.find((each) => each === pad.typed[berth]);
                return colour ? (
                  <InlineToken key={berth} colour={colour} label={colourName(colour)} />
                ) : (
                  <i key={berth} class={pad.wanted && berth === pad.typed.length ? "next" : undefined} />
                );
              })}
            </span>
          </li>
        ))}
      </ol>
      <div class="keys moves">
        {COLOURS.map((colour) => (
          <Key key={colour} pad={pad} name={colour}>
            <Picture>
              <At y={7}>
                <Convict colour={colour} radius={16.5} />
              </At>
            </Picture>
          </Key>
        ))}
      </div>
    </div>
  );
}
