// The stars of each level of a ladder. Each level has a key of its own, so that tabs cannot clash.

import { remember, setting } from "./settings.js";

/** @type {(game: Kind, level: number) => string} */
const keyOf = (game, level) => `stars:${game}:${level}`;

/** @param {string} name a setting's */
export const isStars = (name) => name.startsWith("stars:");

/** Stores a level's stars, unless it has more already. @type {(key: string, stars: number) => void} */
export function keepBest(key, stars) {
  if ([0, 1, 2, 3].includes(stars) && stars > Number(setting(key) ?? -1)) remember(key, `${stars}`);
}

/** @type {(game: Kind, achievement: Achievement) => void} */
export const award = (game, { level, stars }) => keepBest(keyOf(game, level), stars);

/** The stars of each level that is passed, up to the first that is not. @param {Kind} game */
export function starsIn(game) {
  /** @type {number[]} */
  const stars = [];
  while (setting(keyOf(game, stars.length + 1)) !== null) stars.push(Number(setting(keyOf(game, stars.length + 1))));
  return stars;
}

/** @param {Kind} game */
export const nextLevel = (game) => starsIn(game).length + 1;
