/** Help! at a real table. */

import { At, Illustration } from "../../shared/drawing.tsx";
import { allOfType } from "../../shared/events.ts";
import { last } from "../../shared/lists.ts";
import { listed, t } from "../../shared/texts.ts";
import { type Ending, Key, type Keypad, type Pad, type Wanted } from "../../table/keypad.tsx";
import { tintsOf } from "./art/cards.tsx";
import { waves } from "./art/ink.tsx";
import { Numeral } from "./art/numeral.tsx";
import { Sign } from "./art/signs.tsx";
import { SPECIALS } from "./cards.ts";
import { coaching } from "./coaching.ts";
import { interludeTitle } from "./pacing.ts";
import { CALLS, entryLength, keysOf, NUMBERS, read, stepMeant } from "./spelling.ts";
import type { HelpView } from "./types.ts";
import { whyNot } from "./why-not-key.ts";
import { aCard, cardName } from "./words.ts";

export const keypad: Keypad<HelpView> = {
  panels: { cards: Cards },
  panelFor: () => "cards",
  guess: () => ({ panel: "cards", typed: [] }),
  secrets: ["deal", "draw", "give"],
  question,
  keysOf,
  read,
  entryLength,
  whyNot,
  stepMeant,
  lastEnding,
  entriesOf: (steps) => steps.map((step) => [step]),
  keyInWords: (key) => (CALLS.includes(key) ? t(`help.do.${key}`) : cardName(key)),

  entryInWords([step]) {
    const [kind, ...rest] = step.split(" ");
    if (kind === "tie") return t("companion.entry.tie");
    if (kind === "show") return t("companion.entry.show", { secret: listed(rest.slice(1).map(cardName)) });
    return kind === "draw" ? t("help.entry.draw", { card: aCard(rest[0]) }) : coaching.stepInWords(step);
  },
};

function lastEnding(view: HelpView): Ending | null {
  const endings = allOfType(view.history, "round_end");
  const ending = last(endings);
  if (!ending) return null;
  return {
    number: endings.length,
    title: interludeTitle({ ...view, round: endings.length }),
    gains: view.scores.map((_, seat) => Number(ending.scorers.includes(seat))),
    isFresh: view.phase === "deal" || view.phase === "lot",
  };
}

function question({ view, legal, seat }: Wanted<HelpView>, typed: string[], names: string[]): string {
  const [name, caller, helper] = [seat, view.caller, view.helper].map((each) => (each === null ? "" : names[each]));
  const count = view.options.hand_size - view.hand_sizes[view.seat ?? 0];
  const ask = (key: string) =>
    t(`help.ask.${key}`, { name, caller, helper, count, round: view.round, handed: aCard(view.handed ?? "") });
  if (typed.includes("joker")) return ask("value");
  if (typed.length) return ask(typed.length > 1 ? "in" : "out");
  if (legal[0].startsWith("draw")) return ask(view.phase === "deal" ? "deal" : "draw");
  const whose = seat === view.seat ? "own" : "other";
  if (legal[0] === "pass") return ask(`${whose}.pass`);
  return ask(`${whose}.${view.caller === null ? "turn" : view.phase}`);
}

function Cards({ pad }: { pad: Pad<HelpView> }) {
  return (
    <div class="keys card-keys">
      {NUMBERS.map((card) => (
        <Key key={card} pad={pad} name={card} class="number">
          <Illustration width={60} height={50}>
            <KeyFace value={Number(card)} />
          </Illustration>
        </Key>
      ))}
      {SPECIALS.map((card) => (
        <Key key={card} pad={pad} name={card} class={`special card-${card}`} chosen={pad.typed.includes(card)}>
          <Illustration width={54} height={54}>
            <At x={27} y={27}>
              <Sign card={card} />
            </At>
          </Illustration>
          {cardName(card)}
        </Key>
      ))}
      {CALLS.map((call) => (
        <Key key={call} pad={pad} name={call} class="call" isWorded>
          {t(`help.key.${call}`)}
        </Key>
      ))}
    </div>
  );
}

/** As on the cards, the water rises with the value. It reaches beyond the picture, so that it fills a key of any shape. */
function KeyFace({ value }: { value: number }) {
  const { sky, water } = tintsOf(value);
  return (
    <>
      <rect x={-90} y={-50} width={240} height={150} fill={sky} />
      <path d={`M-90 ${47 - value * 4}${waves(16, 15, 2.6)}V100H-90Z`} fill={water} />
      <Numeral value={value} x={30} y={25} />
    </>
  );
}
