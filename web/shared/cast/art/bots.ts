/** The bots' portraits: clockwork sea animals. They leave the bottom free for the badge. */

import {
  ball,
  type Drawing,
  line,
  oval,
  PAPER,
  pair,
  patch,
  RED,
  shade,
  shape,
  shine,
  symmetric,
  tube,
  wheel,
} from "./shapes.ts";

export const [STEEL, BRASS] = ["#c6d2e0", "#e3a943"];

/** A dot at each point. */
const rivets = (points: string) => ({ ...line(points.replace(/(\S+) ?/g, "M$1v0"), 3), opacity: 0.55 });
const seam = (d: string) => ({ ...line(d, 1.6), opacity: 0.55 });
const antenna = (d: string, x: number, y: number) => [line(d, 3), shape(RED, oval(x, y, 4.5))];

/** A wind-up key whose bows are at this point. */
const key = (x: number, y: number) => [
  shape(BRASS, `M${x - 2.5},${y + 22}v-19c-18,13 -18,-19 0,-6h5c18,-13 18,19 0,6v19z`),
  line(`M${x - 9},${y}v0M${x + 9},${y}v0`, 4.5),
];

export const BOTS = {
  Wobble: {
    ground: "mint",
    layers: [
      ...antenna("M0,-28q-8,-6 0,-9q7,-2 8,-6", 9, -44),
      ...tube(STEEL, 3.5, `${pair("M24,12q-6,7 2,11q9,3 5,11")}${pair("M9,12q-6,6 0,11q6,5 0,11")}`),
      shape("#f48fd0", symmetric("M0,-31C22,-31 35,-14 34,10L0,10")),
      shade("M18,-26Q35,-14 34,10H26Q29,-12 18,-26"),
      shine("M-26,-13Q-22,-22 -12,-25"),
      shape(BRASS, "M-34,8H34a4 4 0 0 1 0 9H-34a4 4 0 0 1 0-9Z"),
      rivets("-30,12.5 -15,12.5 0,12.5 15,12.5 30,12.5"),
    ],
    eye: [14, -10],
    mouth: 0,
  },
  Rusty: {
    ground: "sky",
    layers: [
      ...key(0, -38),
      ...tube(STEEL, 3, pair("M26,18l13,2l3,7M22,25l9,4l1,7M26,6q11,-2 10,-14M12,-4v-8")),
      shape("#e2582f", pair("M36,-6C22,-10 23,-28 31,-33L35,-20L43,-31C51,-22 48,-8 36,-6Z")),
      line("M0,-18v12", 5),
      ...ball("#e2582f", 0, 13, 31, 21),
      patch("#8f3a1e", `${oval(20, 18, 4, 3)}${oval(14, 25, 2)}${oval(-21, 19, 2.5)}`),
      rivets("-25,12 25,10 -13,27 0,-2"),
    ],
    eye: [12, -12],
    mouth: 12,
  },
  Pixel: {
    ground: "lime",
    layers: [
      ...key(0, -41),
      shape("#46558c", pair("M26,6Q44,10 43,28Q32,29 24,22Z")),
      ...ball("#46558c", 0, 4, 34, 35),
      shape(PAPER, symmetric("M0,-8C6,-28 30,-22 29,2C28,20 14,30 0,30")),
      shape("#ff7a2e", symmetric("M0,-5C9,-2 13,8 12,15Q8,25 0,30")),
      line("M-8,5Q0,0 8,5", 3.5, "#ffd84d"),
      line("M-11,15Q0,21 11,15"),
      rivets("0,-18 0,-25 -22,15 22,15"),
    ],
    eye: [16, -5],
  },
  Blip: {
    ground: "lilac",
    layers: [
      ...antenna("M0,-30v-12", 0, -45),
      shape(
        STEEL,
        wheel(12, [
          [0.2, 30],
          [0.5, 42],
          [0.8, 30],
        ]),
      ),
      shape("#ff7a2e", pair("M30,5L45,-3Q50,7 44,17Z")),
      ...ball("#ffd84d", 0, 0, 33),
      patch(PAPER, "M-29,12Q0,2 29,12A31.5 31.5 0 0 1-29,12"),
      seam("M-30,12Q0,2 30,12"),
      rivets("-23,15 23,15 -8,-25 8,-25 0,-21"),
    ],
    eye: [15, -7],
    mouth: 15,
  },
  Bolt: {
    ground: "mint",
    layers: [
      ...key(25, -33),
      shape(
        "#ff9440",
        symmetric(
          "M0,-44C8,-44 10,-26 16,-19C28,-19 44,-19 44,-11C44,-5 30,4 25,11C27,20 36,36 29,39C22,42 10,29 0,27",
        ),
      ),
      shade("M44,-11C44,-5 30,4 25,11C27,20 36,36 29,39Q22,22 19,9Q34,-3 44,-11"),
      shine("M-8,-24Q-6,-32 -3,-37"),
      line("M1,-33v0M1,-25v0M35,-12v0M-35,-12v0M25,31v0M-25,31v0M20,23v0M-20,23v0", 4, PAPER),
    ],
    eye: [12, -4],
    mouth: 12,
  },
  Nimbus: {
    ground: "rose",
    layers: [
      line("M4,-22C6,-50 -20,-50 -24,-38", 3),
      shape("#ffe14d", oval(-25, -31, 8)),
      shape("#22a89a", pair("M30,8L46,0Q49,12 42,22Z")),
      ...ball("#566394", 0, 6, 35, 29),
      shape(STEEL, symmetric("M0,12L8,12L12,5L16,12L22,12L27,3L30,11L35,9C33,28 16,36 0,36")),
      rivets("-26,18 26,18 -17,26 17,26"),
    ],
    eye: [14, -7],
    mouth: 20,
  },
  Turbo: {
    ground: "coral",
    layers: [
      ...key(0, -42),
      shape("#5fc47e", pair("M24,14Q44,12 47,29Q34,35 22,26Z")),
      shape("#b9773a", symmetric("M0,-32C26,-32 40,-12 40,12L0,12")),
      seam(pair("M0,-22l11,0l6,-7M11,-22l9,11l14,-3")),
      shine("M-31,-11Q-27,-21 -20,-25"),
      shape(BRASS, "M-40,8H40a4 4 0 0 1 0 9H-40a4 4 0 0 1 0-9Z"),
      ...ball("#5fc47e", 0, 10, 26, 23),
      rivets("-39,12.5 -31,12.5 31,12.5 39,12.5 -26,-4 26,-4"),
    ],
    eye: [12, 4],
    mouth: 19,
  },
  Morse: {
    ground: "sky",
    layers: [
      ...antenna("M35,-10l3,-24", 38, -37),
      ...tube(STEEL, 3, "M-35,-6C-36,-48 36,-48 35,-6"),
      ...ball("#b98560", 0, 2, 33, 33),
      shape(RED, pair("M32,-14q11,0 11,12q0,12 -11,12z")),
      shape(PAPER, pair("M10,16Q12,34 22,42Q23,28 21,14Z")),
      shape("#ecd0a8", symmetric("M0,3C14,-2 27,4 25,13C22,22 6,21 0,14")),
      shape("#343a55", oval(0, 3, 5, 3)),
      rivets("-11,11 -18,9 -16,15 11,11 18,9 16,15 0,-25 0,-19"),
    ],
    eye: [14, -11],
    mouth: 22,
  },
  Radar: {
    ground: "apricot",
    layers: [
      line("M0,-22v-12l9,-11", 3),
      shape(PAPER, "M-10,-47Q-13,-27 11,-31Z"),
      shape("#5d8fc9", pair("M18,10Q36,14 42,30Q28,31 16,26Z")),
      shape("#7fb0e3", symmetric("M0,-25Q18,-25 33,-22C50,-22 50,2 33,2Q24,0 21,4C25,26 14,38 0,38")),
      patch(PAPER, symmetric("M0,3Q14,3 19,9C21,26 12,36 0,36")),
      shine("M-19,-18Q-10,-20 -3,-20"),
      seam(pair("M18,-23q-3,12 2,24")),
      rivets("-12,-12 -11,-4 12,-12 11,-4 12,-19"),
    ],
    eye: [33, -10],
    mouth: 14,
  },
  Sonar: {
    ground: "coral",
    layers: [
      line("M-21,-38q9,-7 18,0M-27,-44q15,-11 30,0", 3),
      shape(BRASS, "M-16,-20v-12h8v12z"),
      shape(
        "#3f74d1",
        "M-8,-25C14,-25 20,-8 26,-4Q32,-5 31,-15Q20,-19 20,-32Q30,-32 35,-24Q39,-32 48,-30Q49,-18 41,-14C44,18 22,35 -8,35C-54,35 -54,-25 -8,-25Z",
      ),
      patch("#d6f0f5", "M-39,16Q-8,26 30,17Q16,33 -8,33Q-31,33 -39,16"),
      seam("M-40,16Q-8,26 31,17M-24,21l3,10M6,22l-2,10M18,20l-4,8M20,-9q4,12 0,27"),
      shine("M-35,-9Q-30,-17 -21,-19"),
      rivets("26,3 26,11 35,-6"),
    ],
    eye: [14, -1],
    mouth: 11,
    shift: -10,
  },
  Volta: {
    ground: "rose",
    layers: [
      shape("#ffe14d", "M-3,-26l-9,-12h7l-3,-12l16,16h-8l4,8z"),
      ...tube("#22a89a", 14, "M-10,0C-26,34 6,32 18,24C34,12 40,4 35,-12"),
      shape("#ffe14d", "M35,-8Q22,-20 32,-35Q48,-25 35,-8Z"),
      line("M-20,18l13,-1M-4,22l-1,13M12,19l6,11M24,10l10,8M29,0l13,2", 3, "#ffe14d"),
      ...ball("#22a89a", -8, -7, 29, 22),
      rivets("-31,0 15,0 -8,-23"),
    ],
    eye: [12, -10],
    mouth: 4,
    shift: -8,
  },
  Okto: {
    ground: "lime",
    layers: [
      ...key(0, -43),
      ...tube("#9468dc", 6, pair("M20,10C34,20 46,10 40,-2M15,16C22,32 36,34 39,25M6,18q0,14 10,18")),
      ...ball("#9468dc", 0, -5, 30, 28),
      seam("M-25,-19Q0,-28 25,-19"),
      rivets("-10,-27 0,-28 10,-27 -33,14 33,14 -41,6 41,6 -27,28 27,28"),
    ],
    eye: [13, -5],
    mouth: 10,
  },
} satisfies Record<string, Drawing>;
