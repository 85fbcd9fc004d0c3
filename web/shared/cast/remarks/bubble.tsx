/** A speech bubble at a seat's face. Its parent lies exactly over the `.board`, and is its sibling. */

import "./bubble.css";
import { useEffect, useRef } from "preact/hooks";
import { afterPaint } from "../../after-paint.ts";
import { InlinePortrait, type PortraitProps } from "../portrait.tsx";
import {
  type Area,
  distanceBetween,
  type Place,
  placesApart,
  placesNear,
  type Size,
  type Surroundings,
} from "./bubble-place.ts";

/** A bubble stays where it is unless another place is better by this much, so that it does not hop about. */
const COST_OF_MOVING = 1500;

export function Bubble({ seat, words, look, mood }: { seat: number; words: string } & Omit<PortraitProps, "size">) {
  const bubble = useRef<HTMLParagraphElement>(null);
  useEffect(() => (bubble.current ? followBoard(bubble.current, seat) : undefined), []);
  return (
    <p ref={bubble} class="remark" data-speaker={seat}>
      <InlinePortrait look={look} mood={mood} size={30} />
      {words}
    </p>
  );
}

/** Places the bubble, and again whenever the board has changed: a control may come up under it, or the phone be turned. */
function followBoard(bubble: HTMLElement, seat: number): (() => void) | undefined {
  const layer = bubble.parentElement;
  const board = layer?.parentElement?.querySelector(".board");
  if (!layer || !board) return undefined;
  const move = () => moveBeside(bubble, surroundings(layer, board, seat));
  let latestChange = 0;
  // Pieces in flight are not where they belong, and measuring them would cost the move a frame.
  const moveWhenStill = async () => {
    const change = ++latestChange;
    await afterPaint();
    const finite = board
      .getAnimations({ subtree: true })
      .filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
    await Promise.allSettled(finite.map(({ finished }) => finished));
    if (change === latestChange && bubble.isConnected) move();
  };
  const [changes, resizes] = [new MutationObserver(moveWhenStill), new ResizeObserver(move)];
  changes.observe(board, { subtree: true, childList: true, attributeFilter: ["viewBox", "transform"] });
  resizes.observe(board); // which also places it for the first time
  moveWhenStill();
  return () => {
    changes.disconnect();
    resizes.disconnect();
  };
}

/**
 * The bubble has one line or two. Without room at the face it is signed with the portrait, and may lie anywhere.
 * Where no place at all is free, it is not seen.
 */
function moveBeside(bubble: HTMLElement, around: Surroundings | null): void {
  bubble.classList.remove("placed");
  if (!around) return;
  const { style } = bubble;
  // The words grow with the faces, so that they can be read on a television.
  const fontSize = Math.max(14, 0.29 * around.face.width, around.board.height / 32);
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
