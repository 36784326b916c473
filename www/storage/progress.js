// What the player has achieved. Each fact has a key of its own, so that neither two tabs nor a backup
// that is merged twice can count one twice.

import { allSettings, remember, setting } from "./settings.js";

/** @type {(key: string, value: string) => void} */
function keepFirst(key, value) {
  if (setting(key) === null) remember(key, value);
}

/** @param {string} prefix */
const valuesUnder = (prefix) => Object.values(allSettings(prefix));

/** The player's own calendar date, so many days ago. */
export function dateBefore(days = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - days)).toISOString().slice(0, 10);
}

/** Notes whatever a change has achieved. @type {(view: View, effect: Effect, gameId: string) => void} */
export function noteProgress({ game, play }, { result }, gameId) {
  if (result) keepFirst(`result:${game}:${result.skill}:${gameId}`, result.ending);
  if (play?.solvedDaily) keepFirst(`daily:${play.solvedDaily}:${game}`, "solved");
  if (play?.lesson?.isPassed) keepFirst(`lesson:${game}:${play.lesson.id}`, "done");
}

/** @type {(game: Kind, id: string) => boolean} */
export const isLessonDone = (game, id) => setting(`lesson:${game}:${id}`) !== null;

/** @param {Kind} game */
export const lessonsDone = (game) => valuesUnder(`lesson:${game}:`).length;

/** @param {Kind} game */
export const isDailySolved = (game) => setting(`daily:${dateBefore()}:${game}`) !== null;

/** The days in a row with any daily puzzle solved. Today does not break them until it is over. */
export function streak() {
  const dates = new Set(Object.keys(allSettings("daily:")).map((key) => key.split(":")[1]));
  const first = dates.has(dateBefore()) ? 0 : 1;
  let days = 0;
  while (dates.has(dateBefore(first + days))) days++;
  return days;
}

/** The games against a level, unless there are none. @type {(game: Kind, skill: Skill) => Record<Ending, number> | undefined} */
export function recordAgainst(game, skill) {
  const endings = valuesUnder(`result:${game}:${skill}:`);
  const count = (/** @type {Ending} */ ending) => endings.filter((its) => its === ending).length;
  return endings.length ? { win: count("win"), draw: count("draw"), loss: count("loss") } : undefined;
}
