// What each sound is made of. Nothing is recorded: every one is a few tones and puffs of noise.

/**
 * One part of a sound. Times are in seconds, and pitches in hertz.
 * @typedef {object} Voice
 * @property {OscillatorType | "noise"} wave noise is heard through a narrow band at the pitch
 * @property {number} pitch
 * @property {number} [glidesTo]
 * @property {number} [at]
 * @property {number} lasts
 * @property {number} loudness
 * @property {number} [swells] how long it takes to come up
 */

/** @type {(pitch: number, at: number, loudness: number) => Voice[]} */
const knock = (pitch, at, loudness) => [
  { wave: "sine", pitch, glidesTo: pitch * 0.6, at, lasts: 0.09, loudness },
  { wave: "noise", pitch: pitch * 7, at, lasts: 0.035, loudness: loudness * 1.5 },
];

/** @type {(pitches: number[], gap: number) => Voice[]} */
const tune = (pitches, gap) =>
  pitches.map((pitch, index) => {
    const lasts = index === pitches.length - 1 ? 0.5 : 0.25;
    return { wave: "triangle", pitch, at: index * gap, lasts, loudness: 0.09 };
  });

/** The air above the water shortens as a bottle fills, so its note rises. @param {number} fullness */
function stream(fullness) {
  const [pitch, lasts] = [380 + 520 * fullness, 0.42];
  /** @type {Voice[]} */
  const bubbles = [0, 1, 2, 3, 4].map((index) => {
    const own = pitch * (0.9 + 0.13 * index + 0.08 * Math.random());
    return { wave: "sine", pitch: own, glidesTo: own * 1.4, at: index * 0.075, lasts: 0.07, loudness: 0.05 };
  });
  return bubbles.concat({ wave: "noise", pitch, glidesTo: pitch * 1.7, lasts, loudness: 0.3, swells: 0.12 });
}

/** A sound's voices, by how full the place is that a piece has come to, from 0 to 1. @type {Record<Sound["name"], (fullness: number) => Voice[]>} */
export const VOICES = {
  move: () => knock(300, 0, 0.14),
  capture: () => [...knock(520, 0, 0.16), ...knock(190, 0.07, 0.2)],
  // It bounces twice.
  disc: (fullness) => [0, 0.1, 0.16].flatMap((at, bounce) => knock(240 + 160 * fullness, at, 0.18 / 3 ** bounce)),
  ball: (fullness) => [
    { wave: "sine", pitch: 700 + 600 * fullness, lasts: 0.16, loudness: 0.08 },
    { wave: "noise", pitch: 4000, lasts: 0.02, loudness: 0.1 },
  ],
  stream,
  cork: () => [
    { wave: "sine", pitch: 260, glidesTo: 900, lasts: 0.08, loudness: 0.2 },
    { wave: "noise", pitch: 1400, lasts: 0.03, loudness: 0.2 },
  ],
  refusal: () => tune([170, 140], 0.09).map((voice) => ({ ...voice, lasts: 0.12 })),
  win: () => tune([523, 659, 784, 1047], 0.1),
  end: () => tune([392, 330], 0.16),
};
