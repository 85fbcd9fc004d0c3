/** The bots' portraits: clockwork sea animals. They leave the bottom free for the badge. */

import { oval } from "../../geometry.ts";
import {
  ball,
  type Drawing,
  line,
  PAPER,
  pair,
  patch,
  RED,
  STEEL,
  shade,
  shape,
  shine,
  symmetric,
  tube,
  wheel,
} from "./shapes.ts";

const [BRASS, LIGHT] = ["#e9b04a", "#ffe14d"];

/** A rivet's head at each point. */
function rivets(points: string) {
  const heads = points.split(" ").map((point) => oval(...(point.split(",").map(Number) as [number, number]), 2));
  return { ...shape(PAPER, heads.join("")), "stroke-width": 1.2 };
}
const seam = (d: string) => ({ ...line(d, 1.6), "stroke-opacity": 0.6 });
const antenna = (d: string, x: number, y: number) => [line(d, 3), shape(RED, oval(x, y, 4.5))];
const band = (half: number, y: number) => shape(BRASS, `M${-half},${y}H${half}a4 4 0 0 1 0 9H${-half}a4 4 0 0 1 0-9Z`);

/** A wind-up key whose bows are at this height. */
const key = (x: number, y: number) => [
  shape(BRASS, `M${x - 2.5},${y + 22}v-19c-18,13 -18,-19 0,-6h5c18,-13 18,19 0,6v19z`),
  line(`M${x - 10},${y}v0M${x + 10},${y}v0`, 4),
];

export const BOTS = {
  Wobble: {
    ground: "mint",
    layers: [
      ...antenna("M0,-31q-7,-5 0,-7q7,-1 9,-5", 11, -44),
      ...tube("#ffd0ee", 4, pair("M25,17q-5,6 2,9q7,3 4,8M9,17q-6,6 0,10q6,4 0,9")),
      shape("#f48fd0", symmetric("M0,-32C24,-32 36,-14 34,14L0,14")),
      shade("M18,-27Q37,-14 34,14H27Q30,-12 18,-27"),
      shine("M-24,-20Q-19,-26 -11,-27"),
      band(33, 13),
      rivets("-30,17.5 -15,17.5 0,17.5 15,17.5 30,17.5"),
    ],
    eye: [13, -11],
    mouth: 4.5,
  },
  Rusty: {
    ground: "sky",
    layers: [
      ...key(0, -30),
      ...tube(STEEL, 3.5, pair("M28,18l11,2l3,6M22,26l9,3l1,6M28,6q9,-2 8,-14")),
      shape("#ea6236", pair("M35,-7C19,-10 20,-29 28,-36L33,-22L43,-33C52,-24 48,-8 35,-7Z")),
      ...ball("#ea6236", 0, 10, 34, 24),
      patch("#93401f", `${oval(19, 22, 5, 3.5)}${oval(12, 28, 2)}${oval(-17, 25, 2.5)}`),
      rivets("-26,17 27,15 -35,-13 35,-13"),
    ],
    eye: [12, 2],
    mouth: 19,
  },
  Pixel: {
    ground: "lime",
    layers: [
      ...key(-7, -41),
      ...ball("#4d5f9c", -7, 2, 35, 34),
      shape(PAPER, oval(-4, 0, 29, 26)),
      shape("#4d5f9c", "M-34,10Q-48,14 -47,30Q-30,33 -21,22Q-24,12 -34,10Z"),
      shape("#ff6a33", "M14,-13C32,-14 46,2 49,14C42,25 22,29 6,23Q16,8 14,-13Z"),
      patch(LIGHT, "M15.5,-11.5l8,1.5Q27,10 18,24.5l-9.5,-2.3Q17.5,8 15.5,-11.5"),
      seam("M33,-6q5,14 -3,29"),
      line("M10,11Q22,19 48,14", 2.4),
      rivets("-7,-29 -33,19 -12,16 -3,19"),
    ],
    eye: [10, -6],
    shift: -8,
  },
  Blip: {
    ground: "lilac",
    layers: [
      ...antenna("M0,-30v-12", 0, -45),
      shape(
        STEEL,
        wheel(10, [
          [0.2, 30],
          [0.5, 44],
          [0.8, 30],
        ]),
      ),
      shape("#ff7a2e", pair("M30,1L45,-7Q51,2 45,11Z")),
      ...ball("#ffd84d", 0, 0, 33),
      patch(PAPER, "M-30.3,9Q0,4 30.3,9A31.6 31.6 0 0 1-30.3,9"),
      seam("M-31,9Q0,4 31,9"),
      rivets("-23,13 23,13 -16,22 16,22 0,-26"),
    ],
    eye: [13, -9],
    mouth: 14,
  },
  Bolt: {
    ground: "mint",
    layers: [
      ...key(26, -31),
      shape(
        "#ff9440",
        symmetric(
          "M0,-45C9,-45 12,-28 18,-20C30,-20 46,-19 46,-11C46,-4 33,4 28,11C29,20 36,35 30,39C23,43 10,31 0,30",
        ),
      ),
      shade("M46,-11C46,-4 33,4 28,11C29,20 36,35 30,39Q24,22 22,9Q36,-3 46,-11"),
      shine("M-10,-24Q-8,-33 -4,-38"),
      seam(pair("M27,-19q4,10 2,26M27,17q-4,10 -15,14")),
      rivets("2,-33 2,-24 37,-11 -37,-11 25,30 -25,30"),
    ],
    eye: [12, -4],
    mouth: 14,
  },
  Nimbus: {
    ground: "rose",
    layers: [
      line("M6,-22C10,-46 -12,-48 -19,-39", 3),
      shape(LIGHT, oval(-22, -32, 8.5)),
      shape("#22a89a", pair("M30,6L46,-2Q50,10 43,21Z")),
      ...ball("#6675b8", 0, 6, 36, 30),
      shape(STEEL, symmetric("M0,17Q22,17 37,11C36,29 17,37 0,37")),
      { ...shape(PAPER, pair("M11,16.5l4,-8l5,7M22,15l5,-10l4,8")), "stroke-width": 1.6 },
      rivets("-29,20 29,20 -18,26 18,26"),
    ],
    eye: [13, -6],
    mouth: 22,
  },
  Turbo: {
    ground: "coral",
    layers: [
      ...key(0, -42),
      shape("#6fd08a", pair("M24,14Q44,12 47,27Q36,35 22,27Z")),
      shape("#1f7d6b", symmetric("M0,-33C27,-33 41,-12 41,10L0,10")),
      line(pair("M0,-22l12,0l6,-6M12,-22l9,10l13,-3"), 2, BRASS),
      band(40, 6),
      ...ball("#6fd08a", 0, 10, 28, 24),
      rivets("-39,10.5 39,10.5 -36,23 36,23"),
    ],
    eye: [11, 4],
    mouth: 21,
  },
  Morse: {
    ground: "sky",
    layers: [
      ...antenna("M36,-12l2,-20", 38, -35),
      ...tube(STEEL, 3.5, "M-35,-8C-36,-49 36,-49 35,-8"),
      ...ball("#c08a5e", 0, 0, 33, 34),
      shape(RED, pair("M32,-17q11,0 11,12q0,12 -11,12z")),
      shape(PAPER, pair("M12,16Q16,34 30,40Q26,28 24,14Z")),
      shape("#f2dab4", symmetric("M0,4C14,-1 29,4 27,14C24,23 6,22 0,15")),
      shape("#343a55", oval(0, 4.5, 5, 3)),
      line(pair("M11,11v0M19,9v0M17,15v0"), 2.6),
      rivets("0,-29 -38,-5 38,-5"),
    ],
    eye: [12, -12],
    mouth: 22,
  },
  Radar: {
    ground: "apricot",
    layers: [
      line("M0,-24v-10l9,-9", 3),
      shape(PAPER, "M-8,-47Q-14,-26 12,-31Z"),
      shape(RED, oval(10, -44, 3)),
      shape("#5d8fc9", pair("M18,10Q37,13 43,29Q29,32 16,26Z")),
      shape("#7fb0e3", symmetric("M0,-27Q18,-24 32,-26C54,-26 54,6 32,6Q25,4 24,8C26,26 15,38 0,38")),
      patch(PAPER, symmetric("M0,8Q14,8 22,12C22,26 12,36 0,36")),
      seam(pair("M22,17l-6,1M21,22l-5,1")),
      seam(pair("M16,-26q-4,14 2,29")),
      rivets("-9,-18 9,-18 -9,-2 9,-2"),
    ],
    eye: [34, -10],
    mouth: 16,
  },
  Sonar: {
    ground: "coral",
    layers: [
      ...tube("#d6f0f5", 3, "M-10,-30q-2,-13 -12,-8M-10,-30q2,-15 13,-10"),
      shape(BRASS, "M-15,-20v-11h10v11z"),
      shape(
        "#4580e0",
        "M-8,-25C14,-25 20,-8 26,-4Q32,-5 31,-15Q20,-19 20,-32Q30,-32 35,-24Q39,-32 48,-30Q49,-18 41,-14C44,18 22,35 -8,35C-54,35 -54,-25 -8,-25Z",
      ),
      patch("#d6f0f5", "M-38,19Q-8,28 29,19Q16,33.5 -8,33.5Q-29,33.5 -38,19"),
      seam("M-39,19Q-8,28 30,19M-24,23l3,8M6,23l-2,10M18,22l-4,7M20,-9q5,14 1,29"),
      shine("M-30,-15Q-25,-19 -19,-20"),
      rivets("28,3 27,12 36,-9"),
    ],
    eye: [12, -3],
    mouth: 13,
    shift: -10,
  },
  Volta: {
    ground: "rose",
    layers: [
      shape(LIGHT, "M-10,-26l-9,-12h7l-2,-12l16,16h-8l4,8z"),
      shape(LIGHT, "M36,-6Q20,-18 31,-37Q51,-25 36,-6Z"),
      ...tube("#22b3a3", 14, "M-14,0C-34,30 0,34 16,26C34,16 39,4 35,-10"),
      line("M-25,21l13,-4M-5,23l-1,13M12,21l5,11M25,11l9,9M30,0l12,1", 3, LIGHT),
      ...ball("#22b3a3", -8, -7, 31, 24),
      rivets("-30,5 14,5"),
    ],
    eye: [11, -11],
    mouth: 6,
    shift: -8,
  },
  Okto: {
    ground: "lime",
    layers: [
      ...key(0, -43),
      ...tube("#a074e8", 7, pair("M20,10C34,22 47,10 40,-3M15,18C22,32 35,35 38,26M6,18q0,12 6,18")),
      ...ball("#a074e8", 0, -5, 31, 28),
      seam("M-23,-22Q0,-27 23,-22"),
      rivets("-33,15 33,15 -42,5 42,5 -27,30 27,30 0,-28"),
    ],
    eye: [12, -7],
    mouth: 11,
  },
} satisfies Record<string, Drawing>;
