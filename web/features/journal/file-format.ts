/** The file with all of a person's games and notes. docs/research/records.md describes it. */

import * as v from "valibot";
import { Refused } from "../../shared/refused.ts";
import type { Catalogue, Offered, Option } from "../../shared/wire.ts";
import { isDay } from "../daily/days.ts";
import type { FinishedGame, Study } from "./played.ts";

export interface Contents {
  games: (FinishedGame & { study?: Study | null })[];
  notes: { kind: string; key: string; value: unknown }[];
}

const [FORMAT, MOST_MEGABYTES, UNFIT] = [1, 100, 422];
const [LONGEST_NOTE, DEEPEST, MOST_STEPS] = [16_000, 12, 100_000];

const text = (longest: number) => v.pipe(v.string(), v.regex(new RegExp(`^[^\\p{Cc}\\p{Cs}]{1,${longest}}$`, "u")));
const whole = (low: number, high: number) => v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const look = v.nullable(v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,24}$/)));
const time = whole(0, Date.UTC(9999, 0));
const step = text(200);
const small = v.pipe(
  v.custom<Record<string, unknown>>((value) => typeof value === "object" && value !== null),
  v.check((value) => isShallow(value, DEEPEST) && JSON.stringify(value).length <= LONGEST_NOTE),
);

/** Its `landings` are left out, since only the engine could tell whether they are on the board. */
const MISTAKE = v.object({
  steps: whole(0, MOST_STEPS),
  taken: step,
  cost: share,
  step,
  reason: text(60),
  facts: small,
  chance: v.nullish(share),
  other: v.nullish(v.object({ step, chance: share, plan: v.nullish(v.array(step)) })),
  plan: v.nullish(v.array(step)),
});

const STUDY = v.pipe(
  v.object({
    quality: v.object({
      choices: whole(0, MOST_STEPS),
      mistakes: whole(0, MOST_STEPS),
      cost: v.pipe(v.number(), v.minValue(0), v.maxValue(MOST_STEPS)),
    }),
    costly: v.pipe(v.array(MISTAKE), v.maxLength(3)),
  }),
  v.check(({ quality }) => quality.mistakes <= quality.choices),
);

const NOTE = v.object({
  kind: v.pipe(v.string(), v.regex(/^(?!game$|study$)[a-z_]{1,32}$/)),
  key: text(300),
  value: small,
});

export function fileOf({ games, notes }: Contents): Blob {
  const lines = (items: unknown[]) => items.map((item, place) => `${place ? "," : ""}\n${JSON.stringify(item)}`);
  const start = `{"spieltisch": "journal", "format": ${FORMAT},\n"games": [`;
  return new Blob([start, ...lines(games), '\n],\n"notes": [', ...lines(notes), "\n]}\n"], {
    type: "application/json",
  });
}

/** Gives only what the screens can show. `skipped` counts the games and notes that are damaged or unknown. */
export async function contentsOf(file: Blob, catalogue: Catalogue): Promise<Contents & { skipped: number }> {
  const found = await parsed(file);
  const game = v.union(catalogue.games.map((offered) => gameOf(offered, catalogue.bots)));
  const [games, notes] = [valid(game, found.games), valid(NOTE, found.notes)];
  return { games, notes, skipped: found.games.length + found.notes.length - games.length - notes.length };
}

async function parsed(file: Blob): Promise<{ games: unknown[]; notes: unknown[] }> {
  if (file.size > MOST_MEGABYTES * 1e6) throw refusal("journal_too_large", { most: MOST_MEGABYTES });
  const textOf = (part: Blob) => part.text().catch(() => Promise.reject(refusal("journal_unreadable")));
  const start = await textOf(file.slice(0, 4096));
  const found = /^\s*\{/.test(start) && jsonIn(await textOf(file)); // a film is not read to its end
  if (!found) throw refusal(start.includes('"spieltisch"') ? "journal_damaged" : "journal_foreign");
  if (found.spieltisch !== "journal") throw refusal(found.steps ? "journal_one_game" : "journal_foreign");
  if (found.format > FORMAT) throw refusal("journal_newer");
  if (found.format !== FORMAT || ![found.games, found.notes].every(Array.isArray)) throw refusal("journal_damaged");
  return found;
}

function jsonIn(whole: string) {
  try {
    return JSON.parse(whole);
  } catch {
    return null;
  }
}

function gameOf({ name, options }: Offered, bots: string[]) {
  const seats = v.array(whole(0, 99));
  return v.pipe(
    v.object({
      game: v.literal(name),
      id: v.pipe(v.string(), v.regex(/^(?!file$)[\w-]{1,64}$/)),
      options: v.strictObject(Object.fromEntries(options.map((option) => [option.name, settingOf(option)]))),
      seats: v.array(v.object({ name: text(60), bot: v.nullable(v.picklist(bots)), portrait: look, colour: look })),
      own: v.pipe(seats, v.nonEmpty()),
      scores: v.array(whole(-1e6, 1e6)),
      winners: seats,
      ending: v.nullable(v.picklist(["closed", "abandoned"])),
      opened_at: time,
      finished_at: time,
      luck: v.nullable(text(200)),
      daily: v.nullable(v.pipe(v.string(), v.check(isDay))),
      starts_at: whole(0, MOST_STEPS),
      marks: v.array(v.picklist(["stand_in", "takebacks", "hints", "brought_luck", "unchecked"])),
      steps: v.pipe(v.array(step), v.maxLength(MOST_STEPS)),
      study: v.fallback(v.nullable(STUDY), null), // it can be worked out again
    }),
    v.check(({ seats, own, winners, scores, options, starts_at, steps }) => {
      const areSeats = (some: number[]) => new Set(some).size === some.length && some.every((seat) => seats[seat]);
      const isWhole = scores.length === seats.length && options.players === seats.length && starts_at <= steps.length;
      return isWhole && areSeats(own) && areSeats(winners) && own.every((seat) => !seats[seat].bot);
    }),
  );
}

/** A house rule that was added after the file was written is at its default. */
function settingOf(option: Option): v.GenericSchema {
  if (option.type === "choice") return v.optional(v.picklist(option.choices), option.default);
  const number = whole(option.low, option.high);
  if (option.type === "number") return v.optional(number, option.default);
  return v.optional(v.pipe(v.array(number), v.length(option.default.length)), option.default);
}

function valid<Schema extends v.GenericSchema>(schema: Schema, items: unknown[]): v.InferOutput<Schema>[] {
  const results = items.map((item) => v.safeParse(schema, item, { abortEarly: true }));
  return results.flatMap((result) => (result.success ? [result.output] : []));
}

/** A browser cannot store a value that is nested very deeply. */
function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}

function refusal(code: string, facts = {}): Refused {
  return new Refused(UNFIT, { code, facts });
}
