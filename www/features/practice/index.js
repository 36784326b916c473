// Practice: today's, and how much of the course is won.

import { openDialog } from "../../base/dialog.js";
import { byId, element, setText } from "../../base/dom.js";
import { focusBoard } from "../../base/input.js";
import { say } from "../../base/language.js";
import { boardOf } from "../../boards/index.js";
import { controller } from "../../shell/controller.js";
import { resumeAtAddress } from "../../shell/router.js";
import { recordAgainst } from "../../shell/skills.js";
import { overviewOf } from "../../storage/progress.js";
import { gameBetween } from "../versus/index.js";

/** @type {(routine: Routine) => () => Action} */
const practising = (routine) => () => ({ start: { practice: routine } });

/** @type {(game: Kind, routine: Routine) => void} */
export function practise(game, routine) {
  controller.start(game, practising(routine));
  focusBoard();
}

/** @param {Kind} game */
export function askForPractice(game) {
  const overview = overviewOf(game);
  const { due, isDayDone, side, parts } = overview;
  /** @param {(view: View) => Action} first */
  const starting = (first) => () => {
    controller.start(game, first);
    focusBoard();
  };
  /** @param {PartOverview} part */
  const row = ({ number, title, won, exercises }) => {
    const bar = element("progress", { max: exercises, value: won, ariaHidden: "true" });
    const count = element("small", {}, say("practice-part-won", { won, exercises }));
    const onclick = starting(practising({ part: number }));
    return element("li", {}, element("button", { onclick }, element("span", {}, title), " ", count, bar));
  };
  byId("practise-today").onclick = starting(practising("today"));
  byId("practise-whole").onclick = starting(practising("start"));
  byId("practice-final").onclick = starting(
    gameBetween(side === "first" ? ["person", "perfect"] : ["perfect", "person"]),
  );
  byId("practice-final-won").hidden = !recordAgainst(overview, "perfect")?.won;
  setText(byId("practice-agenda"), isDayDone ? say("practice-today-done") : say("practice-today-note", { due }));
  byId("course").replaceChildren(...parts.map(row));
  openDialog("practice-dialog", say("practice"));
}

/** What follows `practice` in a route, which is nothing for today's. @type {(text?: string) => Routine} */
function routineNamed(text = "") {
  if (text === "start") return text;
  if (/^\d\d?$/.test(text)) return { part: Number(text) };
  return /^[a-z]+$/.test(text) ? { idea: text } : "today";
}

/** @type {Feature} */
export const practice = {
  commands: {
    "start.practice": { inGame: ({ game }) => askForPractice(game) },
  },

  routeOf({ modes }) {
    if (!modes.practice) return undefined;
    const { routine } = modes.practice;
    if (routine === "today") return ["practice"];
    if (routine === "start") return ["practice", routine];
    return ["practice", "part" in routine ? `${routine.part}` : routine.idea];
  },

  followRoute(game, word, [routine]) {
    if (word !== "practice" || boardOf(game).isForOne) return undefined;
    return resumeAtAddress(game, "practice", () => controller.start(game, practising(routineNamed(routine))));
  },
};
