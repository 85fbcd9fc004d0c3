/** Faces react to what happens in the open, and now and then a bot makes a remark. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Mood } from "../shared/cast/portrait.tsx";
import { Bubble } from "../shared/cast/remarks/bubble.tsx";
import { lastWord, type Remark, remarksIn } from "../shared/cast/remarks/remarks.ts";
import { paced, settings } from "../shared/settings.ts";
import { t } from "../shared/texts.ts";
import type { GameEvent } from "../shared/wire.ts";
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
const [SHOWN_FOR, LAST_WORD_FOR] = [2800, 6000];
/** A face reacts this long after an event's last sound, which is when the board shows how it came out. */
const REACTION_TIME = 300;

interface ReactionsProps {
  game: GamePage;
  picture: Picture;
  /** Whether the result is on show. */
  hasEnded: boolean;
}

/** It lies over the board. */
export function Reactions(props: ReactionsProps) {
  return settings.value.reactions ? <Reacting {...props} /> : null;
}

function Reacting({ game, picture, hasEnded }: ReactionsProps) {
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
  const react = (seat: number, about: Remark["about"], said?: Remark, lasts = SHOWN_FOR) => {
    setMood(seat, MOODS[about]);
    later(`calm ${seat}`, lasts, () => setMood(seat, "calm"));
    if (!said) return;
    setRemark(said);
    later("silence", lasts, () => setRemark(null));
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

  useEffect(() => {
    const said = hasEnded && picture.before && lastWord(picture.view, looks);
    if (said) later("last word", paced(3 * REACTION_TIME), () => react(said.seat, said.about, said, LAST_WORD_FOR));
  }, [hasEnded]);

  const speaker = remark && looks[remark.seat];
  const lines = speaker?.isBot ? t(`cast.says.${speaker.portrait}.${remark?.about}`).split("|") : null;
  return (
    // The log tells a screen reader all that happens, and a remark adds nothing to it.
    <div class="reactions" aria-hidden="true">
      {remark && lines && <Bubble key={remark} seat={remark.seat} words={lines[remark.wording % lines.length]} />}
    </div>
  );
}
