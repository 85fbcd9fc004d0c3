/** Has the coach go through a game's choices, once. Each part is stored, so nothing is worked out twice. */

import { ask } from "../../shared/api.ts";
import { asRefusal } from "../../shared/refused.ts";
import type { Schemas } from "../../shared/wire.ts";
import { announceChange, read, STUDY, write } from "./database.ts";
import { findGame, wholeGame } from "./games.ts";
import { canBeStudied, type FinishedGame, type Played, type Study } from "./played.ts";
import { recordOf } from "./record-of.ts";
import { put } from "./writing.ts";

type Part = Schemas["JudgedChoices"];
type Progress = Study & Pick<Part, "next">;

const COSTLIEST = 3;
const [PAUSE, MOST_FAILURES] = [1000, 4];

/** By game. */
const underWay = new Map<string, { callers: AbortSignal[]; done: Promise<Played | undefined> }>();

/**
 * The game with its `quality` and `costly` choices. They stay empty unless it `canBeStudied`.
 * A screen aborts `wanted` when it is left. The study then rests, so it never holds up a game on this device, whose
 * engine does one thing at a time. The next call goes on where it stopped.
 */
export function studied(id: string, wanted: AbortSignal): Promise<Played | undefined> {
  const callers = underWay.get(id)?.callers ?? [];
  callers.push(wanted);
  const isWanted = () => callers.some((caller) => !caller.aborted);
  const done = underWay.get(id)?.done ?? study(id, isWanted).finally(() => underWay.delete(id));
  underWay.set(id, { callers, done });
  return done;
}

async function study(id: string, isWanted: () => boolean): Promise<Played | undefined> {
  for (let failures = 0; ; ) {
    const [known, game] = await Promise.all([findGame(id), wholeGame(id)]);
    if (!known || !game || known.quality || !canBeStudied(known) || !isWanted()) return known;
    try {
      await studySome(game);
      failures = 0;
    } catch (error) {
      if (!asRefusal(error).isPassing || ++failures === MOST_FAILURES) throw error;
      await new Promise((wake) => setTimeout(wake, failures * PAUSE));
    }
  }
}

async function studySome(game: FinishedGame): Promise<void> {
  const name = `study ${game.id}`;
  const start = { quality: { choices: 0, mistakes: 0, cost: 0 }, costly: [], next: game.starts_at };
  const before = ((await read((all) => all.get("cache", name), undefined)) ?? start) as Progress;
  const body = { record: recordOf(game), seat: game.own[0], start: before.next };
  const { next, ...found } = withPart(before, await ask<Part>("api/records/choices", { body }));
  await write(async (writing) => {
    const [cache, head] = [writing.objectStore("cache"), await writing.objectStore("heads").get(game.id)];
    const isOpen = head && !head.quality; // it may have been deleted meanwhile, or studied on another device
    if (isOpen && next !== null) return void (await cache.put({ ...found, next }, name));
    await cache.delete(name);
    if (isOpen) await put(writing, [{ kind: STUDY, key: game.id, value: found, unsent: "changed" }]);
  });
  if (next === null) announceChange();
}

function withPart({ quality, costly }: Progress, { choices, mistakes, next }: Part): Progress {
  return {
    quality: {
      choices: quality.choices + choices,
      mistakes: quality.mistakes + mistakes.length,
      cost: mistakes.reduce((sum, { cost }) => sum + cost, quality.cost),
    },
    costly: [...costly, ...mistakes].sort((one, other) => other.cost - one.cost).slice(0, COSTLIEST),
    next,
  };
}
