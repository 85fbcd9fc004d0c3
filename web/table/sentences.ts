/**
 * Chooses the sentences for events and for rules, by a game's `narration.json` and `rulebook.json`.
 * The terminal reads the same two files, in `parts/sentences.py`, which explains their form.
 */

import { search } from "jmespath";
import { present } from "../shared/lists.ts";
import { listed, t } from "../shared/texts.ts";
import type { Options, View } from "../shared/wire.ts";

type Condition = string | true;
type Choices = string | Record<string, Condition>;
type Fact = string | number | Fact[] | { seat: number } | { key: string | string[] };

interface Table {
  facts: Record<string, string>;
  events: Record<string, Choices>;
  chapters: Record<string, Record<string, Choices>>;
  only_if: Record<string, Condition>;
  labels: Record<string, unknown[]>;
}

const TABLES = import.meta.glob<Table>("../../src/spieltisch/games/*/*.json", { eager: true, import: "default" });
const tableOf = (game: string, name: string) => TABLES[`../../src/spieltisch/games/${game}/${name}.json`];

/** The line in the log for the event at this place of the history. Some events have none. */
export function tell({ game, history, options, seat }: View, place: number, names: string[]): string | undefined {
  const [{ events, facts }, event] = [tableOf(game, "narration"), history[place]];
  const endOfRun = (at: number): number =>
    at < history.length && history[at].type === history[at + 1]?.type ? endOfRun(at + 1) : at + 1;
  const next = history.slice(endOfRun(place), endOfRun(endOfRun(place)));
  const known = { ...event, options, viewer: seat, next };
  const key = choose(events[event.type] ?? {}, known);
  return key && say(game, `log.${key}`, facts, known, names);
}

export function tellFrom(view: View, first: number, names: string[]): string[] {
  return present(view.history.slice(first).map((_, index) => tell(view, first + index, names)));
}

/** The rules that hold. A `source` is D, P or A, as the docs of the rules explain, or O for a house rule. */
export function chapters(game: string, options: Options) {
  const table = tableOf(game, "rulebook");
  const labelled = Object.entries(table.labels).flatMap(([name, labels]) =>
    labels.map((label, place) => ({ label, value: (options[name] as number[])[place] })),
  );
  const known = { ...options, labelled };
  const shown = Object.keys(table.chapters).filter((chapter) => holds(table.only_if[chapter] ?? true, known));
  return shown.map((chapter) => ({
    chapter,
    rules: Object.entries(table.chapters[chapter]).flatMap(([rule, sources]) => {
      const source = choose(sources, known);
      return source ? [{ text: say(game, `rules.${chapter}.${rule}`, table.facts, known, []), source }] : [];
    }),
  }));
}

/** The first whose condition holds. */
function choose(choices: Choices, known: object): string | undefined {
  return typeof choices === "string" ? choices : Object.keys(choices).find((choice) => holds(choices[choice], known));
}

function holds(condition: Condition, known: object): boolean {
  return condition === true || search(known, condition) === true;
}

/** Works out only the facts that the text has blanks for. */
function say(game: string, key: string, facts: Table["facts"], known: object, names: string[]): string {
  const worded = (fact: Fact): string => {
    if (Array.isArray(fact)) return listed(fact.map(worded));
    if (typeof fact !== "object") return String(fact);
    return "seat" in fact ? names[fact.seat] : say(game, [fact.key].flat().join("."), {}, fact, names);
  };
  return t(
    `${game}.${key}`,
    new Proxy({}, { get: (_, blank: string) => worded(search(known, facts[blank] ?? blank)) }),
  );
}
