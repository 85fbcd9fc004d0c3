/** The eyes and the mouth, which every portrait shares. A bot looks through portholes. */

import { BRASS } from "./bots.ts";
import { type Drawing, type Layer, line, NIGHT, oval, PAPER, pair, patch, shape } from "./shapes.ts";

export type Mood = "calm" | "glad" | "sly" | "worried" | "sad" | "surprised";

const [GLASS, WATER, TONGUE] = ["#e4ffff", "#7fd6ff", "#ff7d8c"];

export function expression({ eye: [x, y], mouth }: Drawing, mood: Mood, isBot: boolean): Layer[] {
  return [
    ...(isBot ? lenses(x, y) : []),
    ...eyes(x, y, mood),
    ...(mouth === undefined ? [] : lips(mouth, mood)),
    ...(mood === "worried" ? [drop(x + 14, y - 22)] : []),
    ...(mood === "sad" ? [drop(-x - 4, y + 7)] : []),
  ];
}

function lenses(x: number, y: number): Layer[] {
  return [{ ...shape(BRASS, pair(oval(x, y, 11.5))), "stroke-width": 2.2 }, patch(GLASS, pair(oval(x, y, 8.2)))];
}

function eyes(x: number, y: number, mood: Mood): Layer[] {
  const open = [
    patch(NIGHT, pair(oval(x, y, 4.4, 5.4))),
    line(`M${x - 1.4},${y - 2}v0M${-x - 1.4},${y - 2}v0`, 3.2, "#fff"),
  ];
  switch (mood) {
    case "calm":
      return open;
    case "glad":
      return [line(pair(`M${x - 5},${y + 2}q5,-9 10,0`), 3.4)];
    case "sly":
      return [patch(NIGHT, oval(-x, y, 4.4, 5.4)), line(`M${x + 5},${y - 3}l-9,3l9,3M${-x - 5},${y - 11}l11,3`, 3)];
    case "worried":
      return [...open, line(pair(`M${x - 5},${y - 12}q4,4 10,4`), 2.6)];
    case "sad":
      return [line(pair(`M${x - 5},${y - 1}q4,6 10,3`), 3.4), line(pair(`M${x - 5},${y - 11}q4,4 10,4`), 2.6)];
    case "surprised":
      return [{ ...shape(PAPER, pair(oval(x, y, 7, 8))), "stroke-width": 2 }, line(pair(`M${x},${y}v0`), 6)];
  }
}

function lips(y: number, mood: Mood): Layer[] {
  switch (mood) {
    case "calm":
      return [line(`M-6,${y}q6,6 12,0`, 2.8)];
    case "glad":
      return [shape(NIGHT, `M-7,${y - 1}h14c0,11 -14,11 -14,0z`), patch(TONGUE, oval(0, y + 4.6, 4, 2.6))];
    case "sly":
      return [line(`M-6,${y + 2}q9,4 14,-4`, 2.8)];
    case "worried":
      return [line(`M-7,${y + 3}q2.3,-4 4.7,-1t4.7,0t4.7,1`, 2.6)];
    case "sad":
      return [line(`M-6,${y + 5}q6,-7 12,0`, 2.8)];
    case "surprised":
      return [patch(NIGHT, oval(0, y + 3, 4, 5))];
  }
}

function drop(x: number, y: number): Layer {
  return { ...shape(WATER, `M${x},${y}c10,13 -10,13 0,0z`), "stroke-width": 1.6 };
}
