/** What the sounds are made of: tones and noise, each with a filter and an envelope. Times are in seconds. */

export interface Voice {
  wave: OscillatorType | "noise";
  at: number;
  length: number;
  volume: number;
  /** The pitches that it glides through. For noise, they are the middle of its band. */
  hertz: number[];
  attack?: number;
  /** How long it keeps its volume before it dies away. */
  hold?: number;
  /** For a tone, what lies above this pitch is filtered out. */
  brightness?: number;
  /** In cents. */
  vibrato?: number;
}

type Shaping = Pick<Voice, "attack" | "hold" | "brightness" | "vibrato"> & { wave?: OscillatorType };

export function tone(at: number, length: number, volume: number, hertz: number[], shaping: Shaping = {}): Voice {
  return { wave: "sine", at, length, volume, hertz, ...shaping };
}

export function noise(at: number, length: number, volume: number, hertz: number[], attack?: number): Voice {
  return { wave: "noise", at, length, volume, hertz, attack };
}

/** Wood on wood. */
export function knock(at: number, hertz: number, volume = 1): Voice[] {
  return [
    tone(at, 0.14, volume, [hertz * 1.04, hertz]),
    tone(at, 0.04, volume * 0.4, [hertz * 2.7]),
    noise(at, 0.02, volume * 0.6, [hertz * 3]),
  ];
}

export function marimba(at: number, hertz: number, volume = 1): Voice[] {
  return [tone(at, 0.45, volume, [hertz]), tone(at, 0.1, volume * 0.25, [hertz * 4])];
}

export function bell(at: number, hertz: number, length: number, volume = 1): Voice[] {
  return [1, 2, 3.01, 4.2].map((ratio) => tone(at, length / ratio ** 0.7, volume / ratio ** 1.5, [hertz * ratio]));
}

export function bubble(at: number, hertz: number, volume = 1): Voice {
  return tone(at, 0.09, volume, [hertz, hertz * 2.2], { attack: 0.008 });
}

/** Two reeds that are slightly out of tune with each other. */
export function brass(at: number, hertz: number[], length: number, volume = 1): Voice[] {
  const shaping: Shaping = {
    wave: "sawtooth",
    attack: 0.025,
    hold: length * 0.5,
    brightness: hertz[0] * 4,
    vibrato: 9,
  };
  const sharp = hertz.map((pitch) => pitch * 1.004);
  return [tone(at, length, volume * 0.7, hertz, shaping), tone(at, length, volume * 0.3, sharp, shaping)];
}

const SAMPLE_RATE = 44_100;
const INAUDIBLE = 0.002;

export function render(voices: Voice[], volume: number): Promise<AudioBuffer> {
  const length = Math.max(...voices.map(({ at, length }) => at + length));
  const audio = new OfflineAudioContext(1, Math.ceil(length * SAMPLE_RATE), SAMPLE_RATE);
  for (const voice of voices) {
    const { at, attack = 0.002, hold = 0 } = voice;
    const peak = voice.volume * volume;
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(peak, at + attack);
    envelope.gain
      .setValueAtTime(peak, at + attack + hold)
      .exponentialRampToValueAtTime(peak * INAUDIBLE, at + voice.length);
    const source = voice.wave === "noise" ? noiseSource(audio, voice) : toneSource(audio, voice, voice.wave);
    source.connect(envelope).connect(audio.destination);
  }
  return audio.startRendering();
}

function toneSource(audio: BaseAudioContext, voice: Voice, type: OscillatorType): AudioNode {
  const oscillator = lasting(new OscillatorNode(audio, { type }), voice);
  glide(oscillator.frequency, voice);
  if (voice.vibrato)
    lasting(new OscillatorNode(audio, { frequency: 6.5 }), voice)
      .connect(new GainNode(audio, { gain: voice.vibrato }))
      .connect(oscillator.detune);
  return voice.brightness
    ? oscillator.connect(new BiquadFilterNode(audio, { frequency: voice.brightness }))
    : oscillator;
}

function noiseSource(audio: BaseAudioContext, voice: Voice): AudioNode {
  const band = new BiquadFilterNode(audio, { type: "bandpass", Q: 1.1 });
  glide(band.frequency, voice);
  const source = new AudioBufferSourceNode(audio, { buffer: whiteNoise(), loop: true });
  source.start(voice.at, voice.at); // so that no two bursts are the same
  source.stop(voice.at + voice.length);
  return source.connect(band);
}

function lasting(oscillator: OscillatorNode, { at, length }: Voice): OscillatorNode {
  oscillator.start(at);
  oscillator.stop(at + length);
  return oscillator;
}

/** The glide ends early, since the last third of a voice is too quiet to hear. */
function glide(pitch: AudioParam, { at, length, hertz: [first, ...later] }: Voice): void {
  pitch.setValueAtTime(first, at);
  for (const [index, hertz] of later.entries())
    pitch.exponentialRampToValueAtTime(hertz, at + (0.7 * length * (index + 1)) / later.length);
}

let white: AudioBuffer | undefined;

/** It is the same every time, so that a sound's loudness is too. */
function whiteNoise(): AudioBuffer {
  if (white) return white;
  white = new AudioBuffer({ length: SAMPLE_RATE, sampleRate: SAMPLE_RATE });
  const samples = white.getChannelData(0);
  for (let index = 0, seed = 1; index < samples.length; index++) {
    seed = (seed * 48_271) % 0x7fffffff;
    samples[index] = seed / 0x40000000 - 1;
  }
  return white;
}
