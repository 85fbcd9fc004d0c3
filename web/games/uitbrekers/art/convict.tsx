/** The seven convicts. Each has his own build, head and hat, and wears his symbol on his chest. */

import { oval } from "../../../shared/geometry.ts";
import { memo } from "../../../table/memo.tsx";
import type { Disc } from "../types.ts";
import { Mark } from "./tokens.tsx";

export type Mood = "sly" | "glad" | "startled";

const [INK, WHITE, OWN] = ["var(--night)", "var(--paper)", "var(--body)"];

/** An outline and its fill. Without a fill it is only a line. */
type Shape = [outline: string, fill?: string];

interface Character {
  /** Half the width of his shoulders. */
  build: number;
  skin: string;
  head: string;
  /** What lies under his eyes and mouth, and what lies over them. */
  under?: Shape[];
  over: Shape[];
  /** Glasses or a mask, which take the place of the whites of his eyes. */
  hasEyeholes?: boolean;
}

const CHARACTERS: Record<Disc, Character> = {
  // The bruiser, with a bandana and a jaw.
  red: {
    build: 15,
    skin: "#f2b48c",
    head: "M-11-19H11L14-6Q14 2 0 2T-14-6Z",
    under: [["M-9-4v.5M-6.5-1.5v.5M-10.5-6.5v.5M9-4v.5M6.5-1.5v.5M10.5-6.5v.5"]],
    over: [
      ["M10-21l8-6v6l4 4-11 0Z", OWN],
      ["M-12.5-16Q-12-28 0-28T12.5-16Q0-19-12.5-16Z", OWN],
    ],
  },
  // The dandy, with a pointed hat and a moustache.
  orange: {
    build: 12,
    skin: "#ffd2ac",
    head: oval(0, -11, 11.5, 12),
    over: [
      ["M0-7Q-5-9-9-6-13-4-16-9-16 0-7-2-2-3 0-5 2-3 7-2 16 0 16-9 13-4 9-6 5-9 0-7Z", "#a8481c"],
      ["M-12.5-16 0-32 12.5-16Q0-20-12.5-16Z", OWN],
      [oval(0, -32, 3), WHITE],
    ],
  },
  // The kid, all ears and hair.
  yellow: {
    build: 11,
    skin: "#ffc9a8",
    head: oval(-12, -9, 4) + oval(12, -9, 4),
    under: [[oval(0, -10, 11.5, 11), "#ffc9a8"]],
    over: [["M-11-13-17-22-10-22-10-30-3-25 2-33 6-25 14-28 12-21 17-18 11-13 7-18 2-16-3-19Z", OWN]],
  },
  // The brains, with a bowler and glasses.
  green: {
    build: 12,
    skin: "#cf9468",
    head: oval(0, -11, 11.5, 12.5),
    under: [[oval(-5.4, -11, 5.2) + oval(5.4, -11, 5.2), "#eafcfa"]],
    hasEyeholes: true,
    over: [
      ["M-10-19Q-11-32 0-32T10-19Z", OWN],
      ["M-15-21Q0-19 15-21 15-16 0-16.5T-15-21Z", OWN],
    ],
  },
  // The sailor, with a square head and an eyepatch.
  blue: {
    build: 14,
    skin: "#dd9c6c",
    head: "M-12-20H12V-3Q12 1.5 7 1.5H-7Q-12 1.5-12-3Z",
    over: [
      [`${oval(-4.8, -11, 3.4)}M-12-9 8-18`, INK],
      ["M-12-18-15-27Q0-32 15-27L12-18Z", OWN],
      ["M-13-21H13v4H-13Z", WHITE],
    ],
  },
  // The old lag, with a nightcap and a beard.
  purple: {
    build: 13,
    skin: "#f6c5ae",
    head: oval(0, -11, 11.5),
    under: [["M-11.5-12Q-8-6 0-7.5 8-6 11.5-12 16-6 12-3 11 2 6 1 0 5-6 1-11 2-12-3-16-6-11.5-12Z", WHITE]],
    over: [
      ["M12.5-16Q12-31-1-31-14-31-18-17L-11-21-12.5-16Q0-20 12.5-16Z", OWN],
      [oval(-18, -15, 3), WHITE],
    ],
  },
  // The burglar, with a mask and the prison's own cap.
  black: {
    build: 13,
    skin: "#f0c9a0",
    head: oval(0, -11, 12),
    under: [
      ["M-14-16.5H14L12-6.5Q5-5 0-7.5-5-5-12-6.5Z", OWN],
      [oval(-5.2, -11, 4.4, 4) + oval(5.2, -11, 4.4, 4), WHITE],
    ],
    hasEyeholes: true,
    over: [
      ["M-11-18-12-28Q0-31 12-28L11-18Q0-20-11-18Z", WHITE],
      ["M-7-28.5v9h2v-9ZM-1-29v9.5h2V-29ZM5-28.5v9h2v-9Z", INK],
    ],
  },
};

const eyes = (radius: number, x = 0) => oval(x - 4.8, -11, radius) + oval(x + 4.8, -11, radius);

/** `hand` is how far out and down a hand is from its shoulder, and `whites` how wide the eyes are open. */
const MOODS: Record<Mood, { hand: [number, number]; whites: number; face: Shape[] }> = {
  sly: { hand: [4, 9], whites: 3.5, face: [[eyes(1, 1.1), INK], ["M-3-3.2Q1-1.5 4.5-4.5"]] },
  glad: {
    hand: [8, -12],
    whites: 0,
    face: [
      ["M-7.6-10q2.6-4.5 5.2 0-2.6-3.3-5.2 0M2.4-10q2.6-4.5 5.2 0-2.6-3.3-5.2 0", INK],
      ["M-5-5.5H5Q4.5-.5 0-.5T-5-5.5Z", WHITE],
    ],
  },
  startled: {
    hand: [9, -5],
    whites: 4.4,
    face: [
      [eyes(0.5), INK],
      [oval(0, -2.8, 1.7, 2), INK],
      ["M17-27q5 7 0 7t0-7", "var(--foam)"],
    ],
  },
};

function Shapes({ of = [] }: { of?: Shape[] }) {
  return of.map(([outline, fill = "none"]) => <path key={outline} d={outline} fill={fill} />);
}

/** How far below a convict's origin his body ends, at a radius of 20. */
export const WAIST = 15;

interface ConvictProps {
  colour: Disc;
  /** Half his width. He is about two and a half times as tall. */
  radius: number;
  mood?: Mood;
  /** On the ground he stands on a disc. In a cell or a boat he shows from the waist up. */
  stands?: boolean;
}

export const Convict = memo(({ colour, radius, mood = "sly", stands }: ConvictProps) => {
  const { build, skin, head, under, over, hasEyeholes } = CHARACTERS[colour];
  const { hand, whites, face } = MOODS[mood];
  const [shoulder, reach] = [build - 2, build - 2 + hand[0]];
  const arms = [-1, 1].map((side) => `M${side * shoulder} 1Q${side * reach} 1 ${side * reach} ${1 + hand[1]}`).join("");
  return (
    <g class={`piece ${colour} inked`} transform={`scale(${radius / 20})`}>
      {stands && <path class="shade" d={oval(0, 19, 20, 8)} />}
      {stands && <path class="body" d={oval(0, 15, 19, 7.5)} />}
      <path d={arms} fill="none" stroke-width={7.5} />
      <path class="sleeves" d={arms} />
      <path d={oval(-reach, 2 + hand[1], 3) + oval(reach, 2 + hand[1], 3)} fill={skin} stroke-width={1.5} />
      <path class="body" d={`M${-build} ${WAIST}V4Q${-build}-5 0-5T${build} 4V${WAIST}Q0 18 ${-build} ${WAIST}Z`} />
      <path class="stripes" d={`M${1 - build} 5.5H${build - 1}M${1 - build} 11.5H${build - 1}`} />
      <Mark colour={colour} size={6.6} y={9} />
      <path d={head} fill={skin} />
      <g stroke-width={1.3}>
        <Shapes of={under} />
        {whites > 0 && !hasEyeholes && <path d={eyes(whites)} fill={WHITE} />}
        <Shapes of={face} />
      </g>
      <g stroke-width={1.7}>
        <Shapes of={over} />
      </g>
    </g>
  );
});

/** A convict with another on top of him. His face and his symbol still show. */
export const FlatConvict = memo(({ colour, radius }: { colour: Disc; radius: number }) => {
  const { skin } = CHARACTERS[colour];
  return (
    <g class={`piece ${colour} inked`} transform={`scale(${radius / 20})`}>
      <path d={oval(-23, 4, 3.2) + oval(23, 4, 3.2)} fill={skin} stroke-width={1.5} />
      <rect class="body" x={-22} y={-9} width={44} height={18} rx={9} />
      <path d={oval(-8, 1, 10.5, 6.5)} fill={skin} stroke-width={1.3} />
      <path d="m-15-2 3.5 1.7-3.5 1.7m14-3.4-3.5 1.7 3.5 1.7M-10.5 4.5q2.5-2 5 0" fill="none" stroke-width={1.3} />
      <Mark colour={colour} size={6.2} x={11} y={1} />
    </g>
  );
});
