/** Has the coach go through a game's choices, once. Each part is stored, so nothing is worked out twice. */

import { ask } from "../../shared/api.ts";
import { store } from "../../shared/device/engine.ts";
import { isOnDevice } from "../../shared/edition.ts";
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

/** By game. A caller without a signal wants the study until it is done, also once its screen has been left. */
const underWay = new Map<string, { callers: (AbortSignal | undefined)[]; done: Promise<Played | undefined> }>();
/** One part is worked out at a time, however many games are asked for. */
let latestPart: Promise<unknown> = Promise.resolve();

/** The game with its `quality` and `costly` choices. They stay empty unless it `canBeStudied`, or if nobody waits. */
export function studied(id: string, wanted?: AbortSignal): Promise<Played | undefined> {
  const callers = underWay.get(id)?.callers ?? [];
  callers.push(wanted);
  const isWanted = () => callers.some((caller) => !caller?.aborted);
  const done = underWay.get(id)?.done ?? study(id, isWanted).finally(() => underWay.delete(id));
  underWay.set(id, { callers, done });
  return done;
}

async function study(id: string, isWanted: () => boolean): Promise<Played | undefined> {
  for (let failures = 0; ; ) {
    const [known, game] = await Promise.all([findGame(id), wholeGame(id)]);
    if (!known || !game || known.quality || !canBeStudied(known) || !isWanted()) return known;
    const turn = latestPart.then(async () => {
      while (isWanted() && (await isPlayingHere())) await pause(PAUSE);
      if (isWanted()) await studySome(game);
    });
    latestPart = turn.catch(() => {});
    try {
      await turn;
      failures = 0;
    } catch (error) {
      if (!asRefusal(error).isPassing || ++failures === MOST_FAILURES) throw error;
      await pause(failures * PAUSE);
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

/** The engine on a device does one thing at a time, and a game goes first. */
async function isPlayingHere(): Promise<boolean> {
  const [, screen, id = ""] = location.hash.split("/");
  const table = screen === "table" && isOnDevice(id) ? await store.find(id).catch(() => undefined) : undefined;
  return table?.head.listed.is_over === false;
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((wake) => setTimeout(wake, milliseconds));
}
