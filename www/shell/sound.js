// Short, quiet sounds, made on the spot, and a vibration to go with them.

import { reducedMotion } from "../stage/motion.js";
import { isOn } from "../storage/settings.js";

/** Each note's pitch in hertz, start in seconds and length in seconds. @type {Record<Cue, number[][]>} */
const TUNES = {
  move: [
    [420, 0, 0.07],
    [840, 0, 0.03],
  ],
  refusal: [
    [170, 0, 0.1],
    [140, 0.09, 0.14],
  ],
  win: [
    [523, 0, 0.25],
    [659, 0.1, 0.25],
    [784, 0.2, 0.25],
    [1047, 0.3, 0.5],
  ],
  end: [
    [392, 0, 0.25],
    [330, 0.16, 0.45],
  ],
};

/** In milliseconds, on and off by turns. @type {Record<Cue, number[]>} */
const VIBRATIONS = { move: [10], refusal: [25, 50, 25], win: [30, 60, 30, 60, 70], end: [10] };

/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {Cue} cue
 * @param {number} [delay] in milliseconds
 */
export function sound(cue, delay = 0) {
  if (!isOn("sound")) return;
  if (!reducedMotion.matches) navigator.vibrate?.([0, delay, ...VIBRATIONS[cue]]);
  if (!globalThis.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [frequency, offset, length] of TUNES[cue]) {
    const start = audio.currentTime + delay / 1000 + offset;
    const [tone, volume] = [
      new OscillatorNode(audio, { type: "triangle", frequency }),
      new GainNode(audio, { gain: 0 }),
    ];
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(0.09, start + 0.005)
      .exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
