/** The portraits that people choose from: land animals on a day at the sea. */

import { oval } from "../../geometry.ts";
import {
  ball,
  type Drawing,
  line,
  NIGHT,
  PAPER,
  PINK,
  pair,
  patch,
  RED,
  scallops,
  shade,
  shape,
  shine,
  symmetric,
} from "./shapes.ts";

const [NAVY, TEAL, YELLOW, CREAM] = ["#33498c", "#1a8ca3", "#ffd84d", "#fbe3b8"];

/** The shoulders end on the portrait's rim. */
const shirt = (colour: string) => shape(colour, "M-30,40Q-26,24 0,24Q26,24 30,40A50 50 0 0 1-30,40Z");
const stripes = (colour: string) => [shirt(PAPER), line("M-25,36Q0,43 25,36M-17,44Q0,48 17,44", 3, colour)];
const nose = (y: number, fill = NIGHT) => patch(fill, symmetric(`M0,${y - 3}C8,${y - 3} 6,${y + 3} 0,${y + 4}`));
const cheeks = (x: number, y: number) => ({ ...patch("#ff6f7d", pair(oval(x, y, 5.5, 3.8))), "fill-opacity": 0.5 });
const bow = (colour: string) => shape(colour, `${pair("M0,38L12,32L12,45Z")}`);

export const PEOPLE = {
  fox: {
    ground: "sky",
    layers: [
      shirt("#2f8f6b"),
      shape("#f2802e", pair("M33,-4Q43,-27 36,-45Q17,-41 6,-22Z")),
      patch("#6b3323", pair("M30,-15Q36,-27 32,-37Q22,-33 16,-24Z")),
      shape("#f2802e", symmetric("M0,-27C20,-27 31,-17 34,-3Q37,6 44,10Q31,33 0,35")),
      patch(PAPER, symmetric("M0,16Q7,16 11,10Q24,3 41,11Q29,31 0,33")),
      shade("M34,-3Q37,6 44,10Q31,33 0,35Q32,26 34,-3"),
      shine("M-25,-11Q-21,-19 -12,-21"),
      nose(14),
    ],
    eye: [15, -1],
    mouth: 22,
  },
  cat: {
    ground: "apricot",
    layers: [
      ...stripes(RED),
      shape("#a7adc4", pair("M34,-4Q39,-26 33,-42Q18,-38 8,-22Z")),
      patch(PINK, pair("M30,-16Q33,-26 30,-34Q22,-31 18,-24Z")),
      ...ball("#a7adc4", 0, 4, 37, 30),
      line(`M0,-23v10${pair("M9,-22l-1,7")}`, 3.5, "#5d6585"),
      patch(PAPER, oval(0, 19, 15, 11)),
      nose(11, "#e85d75"),
      line(pair("M27,12l16,-3M27,18l15,3")),
    ],
    eye: [16, 2],
    mouth: 19,
  },
  bear: {
    ground: "mint",
    layers: [
      shirt(NAVY),
      shape("#b0733f", pair(oval(30, -19, 11))),
      patch(CREAM, pair(oval(31, -20, 5))),
      ...ball("#b0733f", 0, 6, 35, 30),
      patch(CREAM, oval(0, 20, 16, 13)),
      nose(13),
      shape(PAPER, symmetric("M0,-46Q22,-45 27,-35Q26,-28 20,-23L0,-23")),
      shape(NAVY, symmetric("M0,-27L21,-25L23,-17Q12,-12 0,-12")),
      shape(YELLOW, oval(0, -33, 4.5)),
    ],
    eye: [16, 2],
    mouth: 22,
  },
  rabbit: {
    ground: "lilac",
    layers: [
      shirt(TEAL),
      shape(
        PAPER,
        "M-21,-8C-36,-38 -25,-51 -15,-47C-5,-43 -2,-25 -4,-10ZM4,-10C1,-30 7,-46 20,-45Q37,-42 40,-22Q29,-20 24,-28L21,-8Z",
      ),
      line("M-13,-19Q-19,-29 -18,-38M13,-19Q12,-28 16,-35", 6, PINK),
      ...ball(PAPER, 0, 11, 32, 26),
      cheeks(21, 18),
      nose(15, "#e85d75"),
    ],
    eye: [14, 6],
    mouth: 23,
  },
  owl: {
    ground: "lime",
    layers: [
      shirt(CREAM),
      shape("#8d5f8f", symmetric("M0,-29Q14,-29 22,-32Q30,-34 36,-41Q41,-28 34,-18C46,10 34,36 0,36")),
      shade("M34,-18C46,10 34,36 0,36C28,28 38,10 34,-18"),
      shape(PAPER, pair(oval(16, 0, 16))),
      line("M-8,-22l8,5l8,-5", 2.5, CREAM),
      shape("#ffab2e", symmetric("M0,8Q6,8 7,13Q5,21 0,26")),
      bow(RED),
    ],
    eye: [16, 0],
  },
  frog: {
    ground: "rose",
    layers: [
      shirt(YELLOW),
      shape("#5fb84a", symmetric("M0,-17L4,-17C6,-40 38,-40 36,-12Q43,-2 42,10C40,28 20,33 0,33")),
      patch("#d5f0a0", symmetric("M0,16Q24,16 38,14C34,28 16,31 0,31")),
      shade("M36,-12Q43,-2 42,10C40,28 20,33 0,33Q42,24 36,-12"),
      patch(PAPER, pair(oval(20, -17, 11))),
      patch(PINK, pair(oval(29, 5, 5.5, 3.8))),
      line(pair("M4,0v1"), 2.5),
      shape(YELLOW, pair("M0,36L20,30L15,44Z")),
    ],
    eye: [20, -17],
    mouth: 10,
  },
  panda: {
    ground: "lime",
    layers: [
      shirt(RED),
      shape("#343a55", pair(oval(27, -24, 12))),
      ...ball(PAPER, 0, 3, 37, 32),
      patch("#343a55", pair("M7,-4C10,-16 26,-11 30,3C32,17 16,17 10,8Q6,2 7,-4")),
      patch(PAPER, pair(oval(16.5, -0.5, 6.6, 7.4))),
      cheeks(25, 19),
      nose(14),
    ],
    eye: [16, 0],
    mouth: 22,
  },
  dog: {
    ground: "coral",
    layers: [
      ...stripes(NAVY),
      ...ball("#f0c27d", 0, 4, 31, 31),
      patch(PAPER, symmetric("M0,-25Q5,-25 5,-4Q6,5 14,11C22,22 12,33 0,33")),
      shape("#8a512c", pair("M19,-23C38,-29 49,-4 45,12C41,23 29,17 28,5Q28,-12 19,-23Z")),
      shape(PAPER, symmetric("M0,-44Q12,-44 15,-35L22,-37L18,-23Q9,-25 0,-25")),
      line("M-15,-31Q0,-35 15,-31", 3, TEAL),
      nose(13),
    ],
    eye: [14, -1],
    mouth: 22,
  },
  koala: {
    ground: "mint",
    layers: [
      shirt("#f58a9d"),
      shape("#a9b4cc", pair(oval(31, -15, 16, 17))),
      patch(PAPER, pair(oval(33, -15, 9, 10))),
      ...ball("#a9b4cc", 0, 5, 33, 29),
      shape("#343a55", symmetric("M0,-3C7,-3 11,16 0,16")),
      cheeks(22, 13),
      { ...shape("#ff6f7d", scallops(5, 6.5, -15, -25)), "stroke-width": 2 },
      patch(YELLOW, oval(-15, -25, 3.4)),
    ],
    eye: [17, 1],
    mouth: 22,
  },
  mouse: {
    ground: "sky",
    layers: [
      shirt("#7a55c4"),
      shape("#cdb8a6", pair(oval(28, -22, 20))),
      patch(PINK, pair(oval(29, -23, 12.5))),
      ...ball("#cdb8a6", 0, 9, 30, 26),
      patch("#e85d75", oval(0, 15, 4.5, 3.8)),
      line(pair("M20,16l17,-2M20,21l15,5")),
      bow(YELLOW),
    ],
    eye: [12, 4],
    mouth: 23,
  },
  lion: {
    ground: "lilac",
    layers: [
      shirt(TEAL),
      shape("#b8542a", scallops(11, 35)),
      shape("#ffc95e", pair(oval(22, -21, 8))),
      ...ball("#ffc95e", 0, 3, 30, 28),
      patch(PAPER, oval(0, 18, 14, 10.5)),
      nose(10, "#6b3323"),
    ],
    eye: [13, -2],
    mouth: 19,
  },
  raccoon: {
    ground: "apricot",
    layers: [
      shirt("#f2802e"),
      shape("#6f7896", pair("M34,-6Q44,-24 35,-35Q22,-35 14,-22Z")),
      shape("#98a1b8", symmetric("M0,-25C20,-25 31,-16 34,-3Q37,6 43,12Q28,34 0,34")),
      patch("#343a55", symmetric("M0,0Q8,-10 20,-9Q32,-6 38,11Q22,19 0,10")),
      patch(PAPER, `${pair(oval(17, 2, 7, 7.5))}${symmetric("M0,7C10,7 18,18 14,26Q8,32 0,32")}`),
      nose(14),
      shape(TEAL, symmetric("M0,-43C14,-43 22,-33 23,-20Q12,-23 0,-23")),
      shape(YELLOW, `${symmetric("M0,-27Q14,-27 25,-23L25,-16Q14,-19 0,-19")}${oval(0, -45, 5)}`),
    ],
    eye: [17, 2],
    mouth: 22,
  },
} satisfies Record<string, Drawing>;
