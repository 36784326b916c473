// The stars of each level of a ladder. Each level has a key of its own, so that tabs cannot clash.

import { namesUnder, remember, setting } from "./settings.js";

/** @typedef {{ game: Kind, isMystery?: boolean }} Track */

/** @type {(track: Track, level: number | "") => string} */
const keyOf = ({ game, isMystery }, level) => `stars:${game}:${isMystery ? "mystery:" : ""}${level}`;

/** @param {string} name a setting's */
export const isStars = (name) => name.startsWith("stars:");

/** Whether a level can have earned this. @type {(name: string, value: string) => boolean} */
export const areSoundStars = (name, value) => /:[1-9]\d{0,8}$/.test(name) && /^[0-3]$/.test(value);

/** Stores a level's stars unless it has as many already, and says whether it did. @type {(key: string, stars: number) => boolean} */
export function keepBest(key, stars) {
  const isBetter = stars > Number(setting(key) ?? -1);
  if (isBetter) remember(key, `${stars}`);
  return isBetter;
}

/** @type {(game: Kind, achievement: Achievement) => boolean} */
export const award = (game, { level, stars, isMystery }) => keepBest(keyOf({ game, isMystery }, level), stars);

/** There are none unless the level is passed. @type {(track: Track, level: number) => number | undefined} */
export function starsOf(track, level) {
  const stars = setting(keyOf(track, level));
  return stars === null ? undefined : Number(stars);
}

/** The one after the highest that is passed. @param {Track} track */
export const nextLevel = (track) =>
  namesUnder(keyOf(track, "")).reduce((highest, level) => Math.max(highest, Number(level) || 0), 0) + 1;
