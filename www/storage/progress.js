// What the player has achieved. Each fact has a key of its own, so that neither two tabs nor a backup
// that is merged twice can count one twice.

import { boardOf } from "../boards/index.js";
import { addToJournal, journalOf } from "./journal.js";
import { allSettings, namesUnder, note, remember, setting } from "./settings.js";

/** @type {Skill[]} */
export const SKILLS = ["gentle", "beginner", "easy", "medium", "hard", "perfect"];

/** @type {(key: string, value: string) => void} */
function keepFirst(key, value) {
  if (setting(key) === null) remember(key, value);
}

/** @param {string} name a setting's */
export const isProgress = (name) => /^(result|daily|lesson|journal):/.test(name);

/** Each difficulty has a record on each board. @type {(game: Kind, skill: Skill, size?: Size) => string} */
const recordKey = (game, skill, size) => `result:${game}${size ? `@${size.columns}x${size.rows}` : ""}:${skill}:`;

/** The player's own calendar date, so many days ago. */
export function dateBefore(days = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - days)).toISOString().slice(0, 10);
}

/** Notes whatever a change has achieved. @type {(view: View, effect: Effect, gameId: string) => void} */
export function noteProgress({ game, play }, { result, winsRunning, cue, facts }, gameId) {
  addToJournal(game, facts);
  // Another tab's line of the same game has the same id up to its mark.
  if (result) keepFirst(recordKey(game, result.skill, result.size) + gameId.split("+")[0], result.ending);
  if (winsRunning) note(`wins:${game}`, `${winsRunning.wins} ${winsRunning.skill}`);
  if (play?.isGuided && cue === "win") note(`hasWon:${game}`, "true");
  if (play?.solvedDaily) keepFirst(`daily:${play.solvedDaily}:${game}`, "solved");
  if (play?.lesson?.isPassed) keepFirst(`lesson:${game}:${play.lesson.id}`, "done");
}

/** What a table should know of the player's earlier games. @type {(game: Kind) => Action[]} */
export function experienceOf(game) {
  const hasWon = setting(`hasWon:${game}`) !== null || Object.values(allSettings(`result:${game}:`)).includes("win");
  const [, wins, name] = /^(\d{1,4}) (.+)$/.exec(setting(`wins:${game}`) ?? "") ?? [];
  const skill = SKILLS.find((skill) => skill === name);
  // Only a game whose sides want different things needs showing.
  const guide = boardOf(game).goals !== undefined && !hasWon;
  return [{ guide }, { journal: journalOf(game) }, ...(skill ? [{ winsRunning: { skill, wins: Number(wins) } }] : [])];
}

/** @type {(game: Kind, id: string) => boolean} */
export const isLessonDone = (game, id) => setting(`lesson:${game}:${id}`) !== null;

/** @param {Kind} game */
export const lessonsDone = (game) => LESSON_IDS[game].filter((id) => isLessonDone(game, id)).length;

/** @param {Kind} game */
export const isDailySolved = (game) => setting(`daily:${dateBefore()}:${game}`) !== null;

/** The days in a row with any daily puzzle solved. Today does not break them until it is over. */
export function streak() {
  const dates = new Set(namesUnder("daily:").map((name) => name.split(":")[0]));
  const first = dates.has(dateBefore()) ? 0 : 1;
  let days = 0;
  while (dates.has(dateBefore(first + days))) days++;
  return days;
}

/**
 * The games against a difficulty, unless there are none. A size is given unless it is the usual one.
 * @type {(game: Kind, skill: Skill, size?: Size) => Record<Ending, number> | undefined}
 */
export function recordAgainst(game, skill, size) {
  const endings = Object.values(allSettings(recordKey(game, skill, size)));
  const count = (/** @type {Ending} */ ending) => endings.filter((its) => its === ending).length;
  return endings.length ? { win: count("win"), draw: count("draw"), loss: count("loss") } : undefined;
}
