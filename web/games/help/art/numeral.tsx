/** The numbers on the cards. They are strokes, because a browser lays text out again in every frame in which it grows. */

import { circles, NIGHT } from "./ink.tsx";

/** From 1 to 11. Each is 20 high, around the origin. */
const NUMBERS = [
  "M-3.5-6.5 1.5-10V10",
  "M-5.5-5.5C-5-12 6-11.5 5.5-4.5 5 0-4 4-5.5 10H6",
  "M-5-7.5C-2-12 6-10.5 5-4.5Q4-1-.5-.7 6-.3 5.7 5C5 11-3 11.5-5.5 7",
  "M4 10V-10M-3.5-10-6.5 3H6",
  "M5-10H-3.5L-5-1C1-4 6-1 6 4 5.5 11-3 11.5-5.5 7.5",
  "M4-9C-3-12-6-5-6 4a6 6 0 1 0 0-.1",
  "M-6-10H6L-2 10",
  circles([0, -5.3, 4.8], [0, 4.7, 5.4]),
  "M-4 9C3 12 6 5 6-4a6 6 0 1 0 0 .1",
  "M-12.5-6.5-8-10V10M5-10c7.5 0 7.5 20 0 20s-7.5-20 0-20",
  "M-11-6.5-6-10V10M2-6.5 7-10V10",
];

/** White with a dark edge, so that it can be read on sky and on water. */
export function Numeral({ value, x, y }: { value: number; x: number; y: number }) {
  const d = NUMBERS[value - 1];
  const place = `translate(${x} ${y}) scale(${value > 9 ? 0.9 : 1})`;
  return (
    <g transform={place} fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d={d} stroke={NIGHT} stroke-width={9.6} />
      <path d={d} stroke="#fff" stroke-width={5} />
    </g>
  );
}
