/** Faces react to what happens in the open, and now and then a bot makes a remark. */

import "./reactions.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Area, placeBubble } from "../shared/cast/bubble-place.ts";
import type { Mood } from "../shared/cast/portrait.tsx";
import { lastWord, type Remark, remarksIn } from "../shared/cast/remarks.ts";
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

function Bubble({ seat, words }: { seat: number; words: string }) {
  const bubble = useRef<HTMLParagraphElement>(null);
  // After every drawing, since a control may have come up under it.
  useEffect(() => {
    if (bubble.current) moveBeside(bubble.current, seat);
  });
  return (
    <p ref={bubble} class="remark" data-speaker={seat}>
      {words}
    </p>
  );
}

/** Where it finds no free place, the bubble is not seen. */
function moveBeside(bubble: HTMLElement, seat: number): void {
  const layer = bubble.parentElement as HTMLElement;
  const board = layer.getBoundingClientRect();
  const zoom = board.width / layer.offsetWidth;
  const areas = (selector: string): Area[] =>
    [...(layer.parentElement?.querySelectorAll(`.board :is(${selector})`) ?? [])].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: (x - board.x) / zoom, y: (y - board.y) / zoom, width: width / zoom, height: height / zoom };
    });
  const own = `.face[data-seat="${seat}"]`;
  const [face] = areas(own);
  bubble.classList.remove("placed");
  if (!face) return;
  const around = {
    board: { width: layer.offsetWidth, height: layer.offsetHeight },
    face,
    obstacles: areas(`.control, .keep-clear, .face:not(${own})`),
    words: areas("text"),
  };
  // The words grow with the faces, so that they can be read on a television.
  const fontSize = Math.max(14, 0.3 * face.width);
  bubble.style.fontSize = `${fontSize}px`;
  // One line if there is room for it, and else two.
  for (const widest of ["14em", "7.5em"]) {
    bubble.style.maxWidth = widest;
    const place = placeBubble({ width: bubble.offsetWidth, height: bubble.offsetHeight }, 0.45 * fontSize, around);
    if (!place) continue;
    Object.assign(bubble.style, { left: `${place.x}px`, top: `${place.y}px` });
    bubble.style.setProperty("--tail", `${place.tail}px`);
    bubble.dataset.side = place.side;
    bubble.classList.add("placed");
    return;
  }
}
