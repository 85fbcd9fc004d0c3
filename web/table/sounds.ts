/** Plays the sounds. Each is made once, after the first touch, and no audio file is loaded. */

import { paced, settings, whenSwitched } from "../shared/settings.ts";
import { render } from "./sounds/instruments.ts";
import { RECIPES, type Sound } from "./sounds/recipes.ts";
import { unlock, wake } from "./sounds/speaker.ts";

/** A sound with its delay in milliseconds at the normal speed. */
type Cue = [Sound, number?];

/** A sound of a show, by the page's clock. */
interface Planned {
  name: Sound;
  start: number;
  source?: AudioBufferSourceNode;
}

/** What cannot be played within this time is dropped, or a silenced page would play it all at once when it wakes. */
const TOO_LATE = 400;
/** A signal is still worth hearing when the speaker was slow to start. */
const TOO_LATE_FOR_A_SIGNAL = 5000;
const LONGEST_SOUND = 2000;
/** The ear takes two of the same sound for one if they are closer than this. */
const LEAST_GAP = 40;
/** Within a fifth of a second, no more than four sounds begin. */
const [CROWD_TIME, CROWD] = [200, 4];
const HIGHEST_CLIMB = 12;

const buffers = new Map<Sound, Promise<AudioBuffer>>();
let planned: Planned[] = [];

// A drag ends without a click.
for (const type of ["click", "touchend", "keydown"]) addEventListener(type, prepare, { capture: true, passive: true });

whenSwitched("sound", (isOn) => {
  if (!isOn) return hush();
  prepare();
  sound("turn");
});

function prepare(): void {
  unlock();
  if (buffers.size || !settings.peek().sound) return;
  // One at a time, and only after the touch has been answered.
  setTimeout(async () => {
    for (const name of Object.keys(RECIPES)) await bufferOf(name as Sound);
  }, 250);
}

export function bufferOf(name: Sound): Promise<AudioBuffer> {
  const buffer = buffers.get(name) ?? render(RECIPES[name].voices.flat(), RECIPES[name].volume);
  buffers.set(name, buffer);
  return buffer;
}

/** A signal for this person. Nothing cuts it off. */
export function sound(name: Sound, milliseconds = 0): void {
  play({ name, start: performance.now() + milliseconds }, 0, (late) => late < TOO_LATE_FOR_A_SIGNAL);
}

/** The sounds of one picture. They replace those of the picture before that have not begun. */
export function playShow(cues: Cue[]): void {
  hush();
  const now = performance.now();
  const isInstant = paced(1) === 0;
  const inOrder = [...cues].sort(([, one = 0], [, other = 0]) => one - other);
  const repeats: Partial<Record<Sound, number>> = {};
  for (const [name, delay = 0] of isInstant ? inOrder.slice(-1) : inOrder) {
    const cue = { name, start: now + paced(delay) };
    const justBefore = planned.filter(({ start }) => cue.start - start < CROWD_TIME);
    const isEcho = justBefore.some((other) => other.name === name && cue.start - other.start < LEAST_GAP);
    if (isEcho || justBefore.length >= (isInstant ? 1 : CROWD)) continue;
    const repeat = repeats[name] ?? 0;
    repeats[name] = repeat + 1;
    planned.push(cue);
    const semitones = Math.min(repeat * (RECIPES[name].climbs ?? 0), HIGHEST_CLIMB);
    play(cue, semitones, (late) => late < TOO_LATE && planned.includes(cue));
  }
}

/** Drops the sounds of a show that have not begun. One that has begun rings out, as it would click if it were cut. */
export function hush(): void {
  const now = performance.now();
  for (const { start, source } of planned) if (start > now) source?.stop();
  planned = planned.filter(({ start }) => start <= now && start > now - TOO_LATE);
}

async function play(cue: Planned, semitones: number, isWanted: (late: number) => boolean): Promise<void> {
  if (!settings.peek().sound) return;
  const audio = await wake(cue.start - performance.now() + LONGEST_SOUND);
  if (!audio) return;
  const buffer = await bufferOf(cue.name);
  const wait = cue.start - performance.now();
  if (!isWanted(-wait)) return;
  const pitch = semitones + (RECIPES[cue.name].varies ?? 0) * (2 * Math.random() - 1);
  cue.source = new AudioBufferSourceNode(audio, { buffer, playbackRate: 2 ** (pitch / 12) });
  cue.source.connect(audio.destination);
  cue.source.start(audio.currentTime + Math.max(0, wait) / 1000);
}
