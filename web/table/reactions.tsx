/** Faces react to what happens in the open, and now and then a bot makes a remark. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Look } from "../shared/cast/looks.ts";
import { InlinePortrait, type Mood } from "../shared/cast/portrait.tsx";
import { Bubble } from "../shared/cast/remarks/bubble.tsx";
import { lastWord, type Remark, remarksIn } from "../shared/cast/remarks/remarks.ts";
import { paced, settings } from "../shared/settings.ts";
import { t } from "../shared/texts.ts";
import type { GameEvent, View } from "../shared/wire.ts";
import { passingMoods, useLooks } from "./faces.tsx";
import type { GamePage } from "./game.ts";
import { newsIn, type Picture } from "./model/playback.ts";

const MOODS: Record<Remark["about"], Mood> = {
  pleased: "glad",
  relieved: "glad",
  mischievous: "sly",
  dismayed: "sad",
  won: "glad",
  lost: "sad",
};
/** Reading takes as long at any speed. */
const SHOWN_FOR = 2800;
/** A face reacts this long after an event's last sound, which is when the board shows how it came out. */
const REACTION_TIME = 300;

interface ReactionsProps {
  game: GamePage;
  picture: Picture;
}

/** It lies over the board. */
export function Reactions(props: ReactionsProps) {
  return settings.value.reactions ? <Reacting {...props} /> : null;
}

function Reacting({ game, picture }: ReactionsProps) {
  const looks = useLooks();
  const [remark, setRemark] = useState<Remark | null>(null);
  const timers = useRef(new Map<string, ReturnType<typeof setTimeout>>()).current;
  const later = (name: string, milliseconds: number, then: () => void) => {
    clearTimeout(timers.get(name));
    timers.set(name, setTimeout(then, milliseconds));
  };
  const setMood = (seat: number, mood: Mood) => {
    passingMoods.value = { ...passingMoods.peek(), [seat]: mood };
  };
  const react = (seat: number, about: Remark["about"], said?: Remark) => {
    setMood(seat, MOODS[about]);
    later(`calm ${seat}`, SHOWN_FOR, () => setMood(seat, "calm"));
    if (!said) return;
    setRemark(said);
    later("silence", SHOWN_FOR, () => setRemark(null));
  };
  const calmDown = () => {
    for (const timer of timers.values()) clearTimeout(timer);
    passingMoods.value = {};
    setRemark(null);
  };
  useLayoutEffect(() => calmDown, []);

  useEffect(() => {
    const { view, before } = picture;
    // After a jump, as in a replay or at a takeback, the remark is about something that is no longer there.
    if (!before) return calmDown();
    const news: GameEvent[] = newsIn(picture);
    if (view.is_over || !news.some((event) => game.feelings(event).length)) return;
    const remarks = remarksIn<GameEvent>(view.history, game, looks);
    for (const [index, event] of news.entries()) {
      const said = remarks.get(before.history.length + index);
      const lastSound = Math.max(0, ...(game.beat(event, view).sounds ?? []).map(([, delay = 0]) => delay));
      for (const { seat, is } of game.feelings(event)) {
        const words = said?.seat === seat ? said : undefined;
        later(`${words ? "say" : "feel"} ${seat}`, paced(lastSound + REACTION_TIME), () => react(seat, is, words));
      }
    }
  }, [picture]);

  return (
    // The log tells a screen reader all that happens, and a remark adds nothing to it.
    <div class="reactions" aria-hidden="true">
      {remark && looks[remark.seat]?.isBot && <Spoken key={remark} {...remark} />}
    </div>
  );
}

function Spoken(remark: Remark) {
  const look = useLooks()[remark.seat];
  return <Bubble seat={remark.seat} look={look} mood={MOODS[remark.about]} words={wordsOf(remark, look)} />;
}

/** What a bot says at the end. It belongs in the result, since the last picture leaves no room on the board. */
export function LastWord({ view, names }: { view: View; names: string[] }) {
  const looks = useLooks();
  const remark = settings.value.reactions && lastWord(view, looks);
  if (!remark) return null;
  const look = looks[remark.seat];
  return (
    <div class="last-word">
      <InlinePortrait look={look} size={32} mood={MOODS[remark.about]} />
      <span class="unseen">{names[remark.seat]}:</span>
      <span class="remark placed" data-side="right">
        {wordsOf(remark, look)}
      </span>
    </div>
  );
}

function wordsOf({ about, wording }: Remark, { portrait }: Look): string {
  const lines = t(`cast.says.${portrait}.${about}`).split("|");
  return lines[wording % lines.length];
}
