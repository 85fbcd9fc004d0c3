/** The pictures on the special cards. Each is about 48 wide and high. */

import type { ComponentType } from "preact";
import { Fish } from "./creatures.tsx";
import { BUOY, circles, Eye, GOLD, Ink, LIGHT, Mirrored, NIGHT, PAPER, SHADE } from "./ink.tsx";
import { BOLT, CLOUD } from "./props.tsx";

/** A seal in a jester's cap. */
function Joker() {
  return (
    <>
      <path fill={PAPER} d="M-12 14-19 21l8 1 2 6 9-4 9 4 2-6 8-1-7-7Z" />
      <ellipse cy={7} rx={14.5} ry={13} fill="#c9d6e6" />
      <path {...SHADE} d="M-8 18Q10 17 13 1a14.5 13 0 0 1-21 17" />
      <path fill="#62e0c4" d="M-7-4Q-8-15 0-23 8-15 7-4Z" />
      <Mirrored>
        <path fill="#ff8a73" d="M0-4Q6-19 16-16q6 2 6 9-8-4-8 7Z" />
        <path d="M6 5h0" stroke-width={3.6} />
        <path fill={PAPER} d="M0 10q8-2 7 3-2 4-7 0Z" stroke-width={1} />
        <path d="M9 11l8-1M9 13l7 2" stroke-width={0.8} />
      </Mirrored>
      <path fill={PAPER} d="M-15 1Q0-5 15 1l-1-5Q0-10-14-4Z" />
      <path fill={GOLD} d={circles([-22, -5, 3], [22, -5, 3], [0, -23, 3])} />
      <ellipse cy={9.5} rx={2} ry={1.2} fill={NIGHT} />
    </>
  );
}

/** Two fish that change places. */
function Switch() {
  return [0, 180].map((turn) => (
    <g key={turn} transform={`rotate(${turn})`}>
      <path fill={PAPER} d="M-25 2Q-27-17-15-22l-2-4 12 2-6 10-2-4Q-21-13-20 2Z" />
      <g transform={`translate(5 -12) rotate(22) scale(0.82 ${turn ? -0.78 : 0.78})`} stroke-width={1.8}>
        <Fish colour={turn ? "#6cc4ff" : undefined} />
      </g>
    </g>
  ));
}

/** An angry cloud. */
function Zap() {
  return (
    <>
      <path fill="#fff06b" d={BOLT} transform="translate(0 6)" />
      <g transform="translate(0 -10) scale(0.85)">
        <path fill="#66739c" d={CLOUD} stroke-width={1.8} />
        <path {...LIGHT} d="M-18-7q2-10 13-9-7 3-8 10Z" />
        <Eye x={-6} y={-2} size={3.8} />
        <Eye x={6} y={-2} size={3.8} />
        <path d="M-11-8l8 3M11-8 3-5M-3 5.5q3-2.5 6 0" stroke-width={1.8} />
      </g>
    </>
  );
}

/** A raised hand on a stop sign. */
function No() {
  return (
    <>
      <path fill={PAPER} d="M-9.5-23h19L23-9.5v19L9.5 23h-19L-23 9.5v-19Z" />
      <path fill={BUOY} stroke="none" d="M-8-19.5H8L19.5-8V8L8 19.5H-8L-19.5 8V-8Z" />
      <path
        fill={PAPER}
        stroke-width={1.3}
        d="M-7 2V-11a2.3 2.3 0 0 1 4.6 0V-2-14a2.3 2.3 0 0 1 4.6 0V-2-12a2.3 2.3 0 0 1 4.6 0V-1-7a2.3 2.3 0 0 1 4.6 0V5Q11 15 2 15-4 15-8 9l-6-8q2-4 7 1Z"
      />
    </>
  );
}

export const SIGNS: Record<string, { Picture: ComponentType; colour: string }> = {
  joker: { Picture: Joker, colour: "#7a48c4" },
  switch: { Picture: Switch, colour: "#197547" },
  zap: { Picture: Zap, colour: "#f58a1f" },
  no: { Picture: No, colour: "#b3261e" },
};

export function Sign({ card }: { card: string }) {
  const { Picture } = SIGNS[card];
  return (
    <Ink width={1.5}>
      <Picture />
    </Ink>
  );
}
