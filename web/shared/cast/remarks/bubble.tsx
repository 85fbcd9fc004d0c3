/** A speech bubble at a seat's face. Its parent lies exactly over the `.board`, and is its sibling. */

import "./bubble.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { InlinePortrait, type PortraitProps } from "../portrait.tsx";
import { type Area, distanceBetween, type Place, placesApart, placesNear, type Size } from "./bubble-place.ts";

/** A bubble stays where it is unless another place is better by this much, so that it does not hop about. */
const COST_OF_MOVING = 1500;

export function Bubble({ seat, words, look, mood }: { seat: number; words: string } & Omit<PortraitProps, "size">) {
  const bubble = useRef<HTMLParagraphElement>(null);
  const move = () => bubble.current && moveBeside(bubble.current, seat);
  useLayoutEffect(() => void move());
  // A control may come up under it, or the phone may be turned.
  useLayoutEffect(() => {
    const board = boardUnder(bubble.current as HTMLElement);
    const [changes, resizes] = [new MutationObserver(move), new ResizeObserver(move)];
    changes.observe(board, { subtree: true, childList: true, attributeFilter: ["viewBox"] });
    resizes.observe(board);
    return () => {
      changes.disconnect();
      resizes.disconnect();
    };
  }, []);
  return (
    <p ref={bubble} class="remark" data-speaker={seat}>
      <InlinePortrait look={look} mood={mood} size={30} />
      {words}
    </p>
  );
}

function boardUnder(bubble: HTMLElement): Element {
  return bubble.parentElement?.parentElement?.querySelector(".board") as Element;
}

/**
 * The bubble has one line or two. Without room at the face it is signed with the portrait, and may lie anywhere.
 * Where no place at all is free, it is not seen.
 */
function moveBeside(bubble: HTMLElement, seat: number): void {
  const layer = bubble.parentElement as HTMLElement;
  const board = boardUnder(bubble);
  const around = atRest(board, () => surroundings(layer, board, seat));
  bubble.classList.remove("placed");
  if (!around) return;
  const { style } = bubble;
  // The words grow with the faces, so that they can be read on a television.
  const fontSize = Math.max(14, 0.29 * around.face.width, layer.offsetHeight / 32);
  style.fontSize = `${fontSize}px`;
  const measured = (shape: string, find: (size: Size) => Place[]) => {
    bubble.dataset.shape = shape;
    return find({ width: bubble.offsetWidth, height: bubble.offsetHeight }).map((place) => ({ ...place, shape }));
  };
  const near = ["line", "lines"].flatMap((shape) =>
    measured(shape, (size) => placesNear(size, 0.45 * fontSize, around)),
  );
  const places = near.length ? near : measured("signed", (size) => placesApart(size, around));
  const isThere = ({ x, y }: Place) => Math.hypot(x - parseFloat(style.left), y - parseFloat(style.top)) < 1;
  const costOf = (place: Place) => place.cost + (isThere(place) ? 0 : COST_OF_MOVING);
  const [best] = places.sort((one, other) => costOf(one) - costOf(other));
  if (!best) return;
  Object.assign(style, { left: `${best.x}px`, top: `${best.y}px` });
  style.setProperty("--tail", `${best.tail}px`);
  Object.assign(bubble.dataset, { side: best.side, shape: best.shape });
  bubble.classList.add("placed");
}

/** A board gives the class `keep-clear` to what must stay in sight. Of the seats' plates, only its own may be covered. */
function surroundings(layer: HTMLElement, board: Element, seat: number) {
  const origin = layer.getBoundingClientRect();
  const areas = (selector: string): Area[] =>
    [...board.querySelectorAll(selector)].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x - origin.x, y: y - origin.y, width, height };
    });
  const own = `.face[data-seat="${seat}"]`;
  const [face] = areas(own);
  if (!face) return null;
  const plates = areas(".plate").sort((one, other) => distanceBetween(one, face) - distanceBetween(other, face));
  return {
    board: { width: origin.width, height: origin.height },
    face,
    obstacles: [...areas(`.control, .keep-clear:not(.plate), .face:not(${own})`), ...plates.slice(1)],
    words: [...areas("text"), ...plates.slice(0, 1)],
  };
}

/** Measures the board as it will be when its pieces have landed. */
function atRest<Measured>(board: Element, measure: () => Measured): Measured {
  const running = board
    .getAnimations({ subtree: true })
    .map((animation) => ({ animation, time: animation.currentTime }));
  for (const { animation } of running) animation.currentTime = Number(animation.effect?.getComputedTiming().endTime);
  const measured = measure();
  for (const { animation, time } of running) animation.currentTime = time;
  return measured;
}
