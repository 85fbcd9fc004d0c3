/** Each sound, from its voices. A phone's loudspeaker plays nothing below about 300 Hz, so none relies on its bass. */

import { range } from "../../shared/lists.ts";
import type { SoundName } from "../model/playback.ts";
import { bell, brass, bubble, knock, marimba, noise, tone, type Voice } from "./instruments.ts";

/** Besides a game's sounds, there is one for a question that waits for this person's answer. */
export type Sound = SoundName | "question";

interface Recipe {
  volume: number;
  voices: (Voice | Voice[])[];
  /** By how many semitones its pitch varies by chance, so that it does not sound like a machine. */
  varies?: number;
  /** By how many semitones each repeat within one show lies above the one before. */
  climbs?: number;
}

const [G4, C5, D5, E5, G5, A5, C6, E6, G6] = [392, 523, 587, 659, 784, 880, 1047, 1319, 1568];

const slap = (at: number, volume = 1) => [
  noise(at, 0.09, 2 * volume, [1700, 900]),
  tone(at, 0.09, volume * 0.6, [330, 170]),
];

export const RECIPES: Record<Sound, Recipe> = {
  // The card slides through the air and lands.
  card: { volume: 0.36, varies: 1.5, voices: [noise(0, 0.11, 0.3, [2200, 5000], 0.045), slap(0.055)] },
  // A riffle that speeds up, and two taps that square the pile.
  shuffle: {
    volume: 0.32,
    varies: 1,
    voices: [
      range(18).map((card) => noise(0.04 * card ** 0.85, 0.04, 0.6 + 0.04 * card, [2400 + ((card * 710) % 1900)])),
      slap(0.56, 0.6),
      slap(0.68, 0.8),
    ],
  },
  // Two cards pass each other.
  switch: {
    volume: 0.15,
    voices: [
      noise(0, 0.25, 1, [900, 4500], 0.08),
      tone(0.02, 0.24, 0.7, [G4, G5], { wave: "triangle", attack: 0.03, hold: 0.08 }),
      noise(0.18, 0.25, 1, [4500, 900], 0.06),
      tone(0.2, 0.24, 0.7, [C6, C5], { wave: "triangle", attack: 0.03, hold: 0.08 }),
      slap(0.4),
    ],
  },
  zap: {
    volume: 0.15,
    voices: [
      tone(0, 0.34, 0.8, [2600, 500, 170], { wave: "sawtooth", hold: 0.12, brightness: 3600, vibrato: 150 }),
      [0, 0.04, 0.1, 0.13, 0.21, 0.3].map((at) => noise(at, 0.05, 1.6 - 4 * at, [4200])),
      noise(0.02, 0.55, 1.2, [1400, 300]),
    ],
  },
  // A stamp, and a voice that says "uh-uh".
  no: {
    volume: 0.13,
    voices: [
      slap(0),
      tone(0.01, 0.15, 0.7, [349, 340], { wave: "square", attack: 0.01, hold: 0.07, brightness: 1100 }),
      tone(0.17, 0.3, 0.8, [277, 247], { wave: "square", attack: 0.01, hold: 0.12, brightness: 950 }),
    ],
  },
  splash: {
    volume: 0.2,
    varies: 1.5,
    voices: [
      tone(0, 0.16, 0.8, [620, 190]),
      noise(0.02, 0.8, 2, [2600, 1500, 700], 0.03),
      noise(0.08, 0.6, 0.5, [6000, 4000], 0.08),
      [0.2, 0.29, 0.42, 0.5].map((at, index) => bubble(at, 640 + ((index * 370) % 600), 0.5 - 0.6 * at)),
    ],
  },
  // A cry of "He-elp!" over a ship's bell.
  call: {
    volume: 0.15,
    voices: [
      tone(0, 0.3, 1, [D5, A5, A5], { wave: "triangle", attack: 0.03, hold: 0.17, vibrato: 25 }),
      tone(0.24, 0.66, 1, [A5, 740, 698], { wave: "triangle", attack: 0.04, hold: 0.3, vibrato: 55 }),
      bell(0, 1175, 0.7, 0.35),
      bell(0.24, 1175, 0.9, 0.35),
    ],
  },
  // The lifebuoy flies, and all is well.
  rescue: {
    volume: 0.17,
    voices: [
      noise(0, 0.3, 0.8, [700, 3500], 0.1),
      [C5, E5, G5].flatMap((note, index) => marimba(0.08 + 0.08 * index, note)),
      bell(0.33, C6, 0.8),
    ],
  },
  // Glug, glug, glug.
  sink: {
    volume: 0.2,
    voices: [
      tone(0, 1.1, 0.5, [620, 170], { wave: "triangle", attack: 0.04, hold: 0.5, vibrato: 70 }),
      noise(0, 1.2, 1.2, [1200, 250], 0.1),
      range(6).map((index) => bubble(0.12 + 0.16 * index, 560 - 55 * index, 1 - 0.06 * index)),
    ],
  },
  // Dice bounce ever more quickly and quietly.
  dice: {
    volume: 0.28,
    varies: 1.5,
    voices: [0, 0.03, 0.11, 0.15, 0.22, 0.27, 0.31, 0.36, 0.39, 0.415].flatMap((at, index) => [
      noise(at, 0.035, 1.6 - 2.4 * at, [2300 + ((index * 830) % 1500)]),
      tone(at, 0.065, 0.7 - 1.2 * at, [950 + ((index * 470) % 800)]),
    ]),
  },
  step: { volume: 0.22, varies: 0.4, climbs: 1, voices: [knock(0, 560)] },
  // A rope is hauled in.
  pull: {
    volume: 0.17,
    varies: 0.6,
    voices: [
      noise(0, 0.24, 1, [2600, 700], 0.03),
      tone(0, 0.22, 0.7, [700, 330], { wave: "triangle", attack: 0.015, hold: 0.08 }),
      knock(0.15, 360, 0.8),
    ],
  },
  // A jump into a hollow boat, which rocks.
  aboard: {
    volume: 0.17,
    voices: [knock(0, 310, 1.3), noise(0.04, 0.45, 0.8, [1800, 700], 0.05), marimba(0.12, G5, 0.8), marimba(0.22, C6)],
  },
  horn: { volume: 0.19, climbs: 2, voices: [brass(0, [196], 0.75), brass(0, [247], 0.75), brass(0, [294], 0.75, 0.6)] },
  point: { volume: 0.13, climbs: 1, voices: [bell(0, C6, 0.35)] },
  turn: { volume: 0.16, voices: [marimba(0, D5, 0.8), marimba(0.11, A5)] },
  question: { volume: 0.16, voices: [marimba(0, E5, 0.8), marimba(0.13, C5, 0.7), marimba(0.29, A5)] },
  // A fanfare that ends on a bright chord.
  win: {
    volume: 0.22,
    voices: [
      [G4, C5, E5].flatMap((note, index) => brass(0.12 * index, [note], 0.17)),
      brass(0.36, [G5], 0.34),
      brass(0.64, [E5], 0.17),
      [C5, E5, G5, C6].flatMap((note) => brass(0.78, [note], 1.2, 0.55)),
      [C6, E6, G6, 2 * C6].flatMap((note, index) => bell(0.8 + 0.1 * index, note, 0.9, 0.35)),
      noise(0.78, 1.1, 0.5, [7000]),
    ],
  },
  // A gentle sigh, since the game was still fun.
  loss: {
    volume: 0.14,
    voices: [
      [G4, 370, 349].flatMap((note, index) => brass(0.3 * index, [note, note * 0.98], 0.36)),
      brass(0.9, [330, 330, 311], 0.85),
    ],
  },
};
