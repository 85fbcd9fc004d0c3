/** The talk as this person has it: without those they have muted, with what they are sending, and what is new. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { ask } from "../../shared/api.ts";
import { ensureDevice, me, refreshMe } from "../../shared/me.ts";
import { asRefusal } from "../../shared/refused.ts";
import type { Said } from "../../shared/wire.ts";
import { isMuted, useMutesFromElsewhere } from "./muting.ts";
import type { Outbox } from "./outbox.ts";
import type { Place, Speaker } from "./places.ts";
import { useOutbox, type Written } from "./use-outbox.ts";
import { useUnread } from "./use-unread.ts";

export interface Talk extends Place {
  lines: Said[];
  /** Others' lines that have come since this screen was opened. */
  fresh: Said[];
  unread: number;
  /** The last line of everyone else who has spoken, muted or not. */
  others: Said[];
  outbox: Outbox;
  say: (speaker: Speaker, words: Pick<Said, "phrase" | "text">) => void;
}

export function useTalk(place: Place, isReading: boolean): Talk {
  const { address, heard, speakers } = place;
  const noteWhy = (error: unknown) => {
    if (asRefusal(error).problem.code === "wrong_audience") place.checkSeats?.();
    throw error;
  };
  const post = async ({ id, to, phrase, text }: Written, { token, member }: Speaker) =>
    ask(`${address}/talk`, { token: await token(), body: { id, to, phrase, text, member } }).catch(noteWhy);
  const authorOf = ({ name }: Written) =>
    speakers.find((speaker) => speaker.name === name) ?? speakers[0] ?? { name, token: () => ensureDevice(name) };
  const outbox = useOutbox(address, (line) => post(line, authorOf(line)));
  const to = place.isAmongSpectators ? "spectators" : "players";
  useLayoutEffect(() => outbox.turnTo(to), [to]);
  const all = heard ?? [];
  useLayoutEffect(() => outbox.hear(all.map(({ id }) => id)), [heard]);

  const own = new Set([me.value?.id, ...all.filter(place.isOwn).map(({ speaker }) => speaker)]);
  const isOwn = ({ speaker }: Said) => own.has(speaker);
  const isNews = (line: Said) => !isOwn(line) && !isMuted(line);
  const fresh = useFresh(heard, isNews);
  const markRead = async (line: string) =>
    ask(`${address}/talk/read`, { method: "PUT", token: await speakers[0].token(), body: { line } });
  const isMember = to === "players" && speakers.length > 0;
  const unread = useUnread(all, isReading, isMember ? markRead : undefined).filter(isNews).length;

  const theirs = all.filter((line) => !isOwn(line));
  const hasOthers = theirs.length > 0;
  useLayoutEffect(() => void (hasOthers && refreshMe()), [hasOthers]);
  useMutesFromElsewhere(hasOthers);

  const say: Talk["say"] = (speaker, words) => {
    const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const line: Written = { id, to, name: speaker.name, ...words };
    outbox.say({ ...line, post: () => post(line, speaker) });
  };
  const others = [...new Map(theirs.map((line) => [line.member ?? line.speaker, line])).values()];
  return { ...place, isOwn, lines: all.filter((line) => !isMuted(line)), fresh, unread, others, outbox, say };
}

/** Each line is judged as it comes, so that unmuting someone does not announce all that they have said. */
function useFresh(heard: Said[] | null, isNews: (line: Said) => boolean): Said[] {
  const verdicts = useRef<Map<string, boolean> | null>(null);
  if (!heard) return [];
  const earlier = verdicts.current;
  verdicts.current = new Map(heard.map((line) => [line.id, earlier ? (earlier.get(line.id) ?? isNews(line)) : false]));
  return heard.filter((line) => verdicts.current?.get(line.id) && isNews(line));
}
