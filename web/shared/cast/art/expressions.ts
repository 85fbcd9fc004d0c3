/** The eyes and the mouth, which every portrait shares. A bot's eyes are lamps behind a dark visor. */

import { oval } from "../../geometry.ts";
import { type Drawing, type Layer, line, NIGHT, PAPER, pair, patch, STEEL, shape } from "./shapes.ts";

export type Mood = "calm" | "glad" | "sly" | "worried" | "sad" | "surprised";

const [LAMP, WATER, TONGUE] = ["#8ffcff", "#7fd6ff", "#ff7d8c"];

export function expression({ eye: [x, y], mouth }: Drawing, mood: Mood, isBot: boolean): Layer[] {
  return [
    ...(isBot ? [...visor(x, y), lamps(x, y)[mood]] : eyes(x, y)[mood]),
    ...(mouth === undefined ? [] : lips(mouth)[mood]),
    ...(mood === "worried" ? [drop(Math.min(x + 15, 36), y - 25)] : []),
    ...(mood === "sad" ? [drop(-x - 4, y + 6)] : []),
  ];
}

function eyes(x: number, y: number): Record<Mood, Layer[]> {
  const glint = (at: number) => line(`M${at - 1.5},${y - 2}v0`, 3.4, "#fff");
  const open = [patch(NIGHT, pair(oval(x, y, 4.7, 5.7))), { ...glint(x), d: glint(x).d + glint(-x).d }];
  const brows = line(pair(`M${x - 5},${y - 12}q4,4 10,4`), 2.6);
  return {
    calm: open,
    glad: [line(pair(`M${x - 5},${y + 2}q5,-9 10,0`), 3.4)],
    sly: [
      patch(NIGHT, oval(-x, y, 4.7, 5.7)),
      glint(-x),
      line(`M${x + 4},${y - 3.5}l-8,3.5l8,3.5M${-x - 5},${y - 11}l10,3`, 3),
    ],
    worried: [...open, brows],
    sad: [line(pair(`M${x - 5},${y - 1}q4,6 10,3`), 3.4), brows],
    surprised: [{ ...shape(PAPER, pair(oval(x, y, 7, 8))), "stroke-width": 2 }, line(pair(`M${x},${y}v0`), 6.5)],
  };
}

function visor(x: number, y: number): Layer[] {
  // Eyes that lie far apart get a glass each.
  const glass = (r: number) =>
    x > 20
      ? pair(oval(x - 1, y, r))
      : `M${-x},${y - r}h${2 * x}a${r} ${r} 0 0 1 0 ${2 * r}q${-x},-3 ${-2 * x},0a${r} ${r} 0 0 1 0 ${-2 * r}z`;
  return [{ ...shape(STEEL, glass(12)), "stroke-width": 2.2 }, patch(NIGHT, glass(9))];
}

function lamps(x: number, y: number): Record<Mood, Layer> {
  return {
    calm: patch(LAMP, pair(oval(x - 1, y, 4.4, 5.8))),
    glad: line(pair(`M${x - 6},${y + 2.5}q5,-10 10,0`), 3.8, LAMP),
    sly: patch(LAMP, pair(`M${x - 7},${y + 1}l12,-5c2,12 -11,11 -12,5`)),
    worried: patch(LAMP, pair(`M${x - 5},${y - 6}l10,6c-1,9 -15,7 -10,-6`)),
    sad: line(pair(`M${x - 6},${y - 2}q4,6 10,4`), 3.6, LAMP),
    surprised: line(pair(oval(x - 1, y, 5)), 3, LAMP),
  };
}

function lips(y: number): Record<Mood, Layer[]> {
  return {
    calm: [line(`M-6,${y}q6,6 12,0`, 2.8)],
    glad: [shape(NIGHT, `M-7,${y - 1}h14c0,11 -14,11 -14,0z`), patch(TONGUE, oval(0, y + 4.6, 4, 2.6))],
    sly: [line(`M-6,${y + 2}q9,4 14,-4`, 2.8)],
    worried: [line(`M-7,${y + 3}q2.3,-4 4.7,-1t4.7,0t4.7,1`, 2.6)],
    sad: [line(`M-6,${y + 5}q6,-7 12,0`, 2.8)],
    surprised: [patch(NIGHT, oval(0, y + 3, 4, 5))],
  };
}

function drop(x: number, y: number): Layer {
  return { ...shape(WATER, `M${x},${y}c12,15 -12,15 0,0z`), "stroke-width": 1.6 };
}
