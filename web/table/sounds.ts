/** Quiet sounds, made on the spot from a few notes each. */

import { settings } from "../shared/settings.ts";
import type { SoundName } from "./model/playback.ts";

/** In seconds and hertz. */
const SOUNDS: Record<string, { wave: OscillatorType; length: number; notes: number[] }> = {
  tap: { wave: "triangle", length: 0.07, notes: [330] },
  sweep: { wave: "triangle", length: 0.045, notes: [660, 560, 470, 390, 330] },
  rattle: { wave: "triangle", length: 0.04, notes: [520, 380, 610, 430, 560] },
  call: { wave: "sine", length: 0.16, notes: [784, 622, 784] },
  down: { wave: "sine", length: 0.16, notes: [392, 294] },
  up: { wave: "sine", length: 0.1, notes: [523, 659, 784] },
  turn: { wave: "sine", length: 0.12, notes: [587, 880] },
  end: { wave: "triangle", length: 0.16, notes: [523, 659, 784, 1047] },
};
const VOLUME = 0.07;

let audio: AudioContext | undefined;

/** Safari lets sound start, and go on after a call or a locked screen, only during a touch or a key. */
function wake(): void {
  if (!settings.peek().sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {}); // it is blocked, or the page is being left
}
for (const type of ["click", "keydown"]) addEventListener(type, wake, true);

export function sound(name: SoundName, milliseconds = 0): void {
  const delay = milliseconds / 1000;
  // Tones given to a silenced page would wait, and all sound at once when it wakes.
  if (!settings.peek().sound || audio?.state !== "running") return;
  const { wave, length, notes } = SOUNDS[name] ?? SOUNDS.tap;
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + delay + index * length;
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + 1.6 * length);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1.6 * length);
  }
}

export function hush(): void {}
