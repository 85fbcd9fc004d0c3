/** The talk as this person has it: without those they have muted, with what they are sending, and what is new. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../shared/api.ts";
import { realClock } from "../../shared/clock.ts";
import { last, lastIndexWhere } from "../../shared/lists.ts";
import { me, refreshMe } from "../../shared/me.ts";
import { asRefusal } from "../../shared/refused.ts";
import { useNoReload } from "../../shared/release.ts";
import { recall, remember } from "../../shared/storage.ts";
import type { Said } from "../../shared/wire.ts";
import { isMuted, useMutesFromElsewhere } from "./muting.ts";
import { Outbox } from "./outbox.ts";

const BOOKMARKS_KEPT = 50;

export interface Speaker {
  name: string;
  token: () => string | Promise<string>;
}

/** Where the talk is held: at a table, or in a group. */
export interface Place {
  address: string;
  heard: Said[] | null;
  /** Those at this device. A spectator without a name is not among them yet. */
  speakers: Speaker[];
  isAmongSpectators?: boolean;
  /** Finds out anew whether the person has a seat here. */
  checkSeats?: () => void;
  /** For lines that were said with a seat's own token. */
  isOwn: (line: Said) => boolean;
}

export interface Talk extends Place {
  lines: Said[];
  /** Others' lines that have come since this screen was opened. */
  fresh: Said[];
  unread: number;
  /** Everyone else who has spoken, muted or not. */
  others: Pick<Said, "speaker" | "name">[];
  outbox: Outbox;
  say: (speaker: Speaker, words: Pick<Said, "phrase" | "text">) => void;
}

/** By address. They outlast their screens, so nothing is lost when a lobby's game starts. */
const outboxes = new Map<string, Outbox>();

export function hasDraft(address: string): boolean {
  return Boolean(outboxes.get(address)?.draft);
}

export function useTalk(place: Place, isReading: boolean): Talk {
  const { address, heard } = place;
  const outbox = useOutbox(address);
  const to = place.isAmongSpectators ? "spectators" : "players";
  useLayoutEffect(() => outbox.turnTo(to), [to]);
  const all = heard ?? [];
  useLayoutEffect(() => outbox.hear(all.map(({ id }) => id)), [heard]);

  const own = new Set([me.value?.id, ...all.filter(place.isOwn).map(({ speaker }) => speaker)]);
  const isOwn = ({ speaker }: Said) => own.has(speaker);
  const isNews = (line: Said) => !isOwn(line) && !isMuted(line.speaker);
  const fresh = useFresh(heard, isNews);
  const unread = useUnread(all, isReading).filter(isNews).length;

  const hasOthers = all.some((line) => !isOwn(line));
  useLayoutEffect(() => void (hasOthers && refreshMe()), [hasOthers]);
  useMutesFromElsewhere(hasOthers);

  const noteWhy = (error: unknown) => {
    if (asRefusal(error).problem.code === "wrong_audience") place.checkSeats?.();
    throw error;
  };
  const say: Talk["say"] = ({ name, token }, words) => {
    const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const post = async () =>
      ask(`${address}/talk`, { token: await token(), body: { id, to, ...words } }).catch(noteWhy);
    outbox.say({ id, name, ...words, post });
  };
  const others = [...new Map(all.filter((line) => !isOwn(line)).map((line) => [line.speaker, line])).values()];
  return { ...place, isOwn, lines: all.filter(({ speaker }) => !isMuted(speaker)), fresh, unread, others, outbox, say };
}

function useOutbox(address: string): Outbox {
  const outbox = outboxes.get(address) ?? new Outbox(realClock);
  outboxes.set(address, outbox);
  const [, setChanges] = useState(0);
  outbox.changed = () => setChanges((count) => count + 1);
  useNoReload(outbox.draft !== "" || outbox.lines.some(({ isStored }) => !isStored));
  return outbox;
}

/** Each line is judged as it comes, so that unmuting someone does not announce all that they have said. */
function useFresh(heard: Said[] | null, isNews: (line: Said) => boolean): Said[] {
  const verdicts = useRef<Map<string, boolean> | null>(null);
  if (!heard) return [];
  const earlier = verdicts.current;
  verdicts.current = new Map(heard.map((line) => [line.id, earlier ? (earlier.get(line.id) ?? isNews(line)) : false]));
  return heard.filter((line) => verdicts.current?.get(line.id) && isNews(line));
}

/** A bookmark is a line's id, so it holds at all of a group's tables. */
function useUnread(lines: Said[], isReading: boolean): Said[] {
  const bookmarks = recall<string[]>("talk.read", []);
  const newest = last(lines)?.id;
  useLayoutEffect(() => {
    if (!isReading || !newest || bookmarks.includes(newest)) return;
    const elsewhere = bookmarks.filter((bookmark) => !lines.some(({ id }) => id === bookmark));
    remember("talk.read", [newest, ...elsewhere].slice(0, BOOKMARKS_KEPT));
  }, [isReading, newest]);
  return isReading ? [] : lines.slice(lastIndexWhere(lines, ({ id }) => bookmarks.includes(id)) + 1);
}
