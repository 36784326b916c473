// Plays short, quiet sounds, with a vibration to go with them, and keeps the switch for both.

import { byId } from "../base/dom.js";
import { boardOf } from "../boards/index.js";
import { reducedMotion } from "../stage/motion.js";
import { isOn, turn } from "../storage/settings.js";
import { VOICES } from "./voices.js";

/** In milliseconds, on and off by turns. @type {Record<Cue, number[]>} */
const VIBRATIONS = { move: [10], refusal: [25, 50, 25], win: [30, 60, 30, 60, 70], end: [10] };
/** The tune of an ending waits so many milliseconds for the sound of its last move. */
const BEFORE_TUNE = 200;

/** @type {AudioContext | undefined} */
let audio;

/** @type {(context: AudioContext, seconds: number) => AudioBufferSourceNode} */
function noise(context, seconds) {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate), sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}

/** @type {(context: AudioContext, voice: import("./voices.js").Voice, from: number) => void} */
function sing(context, { wave, pitch, glidesTo = pitch, at = 0, lasts, loudness, swells = 0.004 }, from) {
  const [start, end] = [from + at, from + at + lasts];
  const source = wave === "noise" ? noise(context, lasts) : new OscillatorNode(context, { type: wave });
  const tuned = source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: "bandpass", Q: 4 });
  if (tuned !== source) source.connect(tuned);
  tuned.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(glidesTo, end);
  const volume = new GainNode(context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(loudness, start + swells)
    .exponentialRampToValueAtTime(0.001, end);
  tuned.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(end);
}

/** @type {(name: Sound["name"], delay?: number, fullness?: number) => void} */
function play(name, delay = 0, fullness = 0) {
  if (!globalThis.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const voice of VOICES[name](fullness)) sing(audio, voice, audio.currentTime + delay / 1000);
}

/** `flight` is how many milliseconds the pieces have yet to fly. @type {(change: Change, before: View | undefined, flight: number) => void} */
export function soundChange({ view, effect: { cue, isAnotherBoard } }, before, flight) {
  if (!cue || !isOn("sound")) return;
  if (!reducedMotion.matches) navigator.vibrate?.([0, cue === "refusal" ? 0 : flight * 0.7, ...VIBRATIONS[cue]]);
  if (cue === "refusal") return play(cue);
  const isOneMove = before && !isAnotherBoard && view.place === before.place + 1;
  /** @type {Sound[]} */
  const sounds = isOneMove ? boardOf(view.game).soundsOfMove(before.board, view) : [{ name: "move", at: 0.7 }];
  for (const { name, at, fullness } of sounds) play(name, flight * at, fullness);
  if (cue !== "move") play(cue, flight + BEFORE_TUNE);
}

export function showSoundSwitch() {
  byId("sound").ariaPressed = `${isOn("sound")}`;
}

/** @param {boolean} isWanted */
export function switchSound(isWanted) {
  turn("sound", isWanted);
  showSoundSwitch();
  if (isWanted) play("move");
}
