// The Practice dialog: today's practice, and how much of the course is won.

import { byId, element, setText } from "../dom.js";
import { focusBoard } from "../input.js";
import { say } from "../language.js";
import { overviewOf } from "../storage/journal.js";
import { recordAgainst } from "../storage/progress.js";
import { usualOptions } from "./new-game.js";

/** @typedef {import("../controller.js").Controller} Controller */

/** @type {(game: Kind, controller: Controller) => void} */
export function askForPractice(game, controller) {
  const { due, isDayDone, side, parts } = overviewOf(game);
  /** @param {(fresh: View) => Action} first */
  const starting = (first) => () => {
    controller.start(game, first);
    focusBoard();
  };
  /** @param {PartOverview} part */
  const row = ({ number, title, won, exercises }) => {
    const bar = element("progress", { max: exercises, value: won, ariaHidden: "true" });
    const count = element("small", {}, say("practice-part-won", { won, exercises }));
    const onclick = starting(() => ({ practise: { part: number } }));
    return element("li", {}, element("button", { onclick }, element("span", {}, title), " ", count, bar));
  };
  /** @type {[Player, Player]} */
  const players = side === "first" ? ["person", "perfect"] : ["perfect", "person"];
  byId("practise-today").onclick = starting(() => ({ practise: "today" }));
  byId("practise-whole").onclick = starting(() => ({ practise: "start" }));
  byId("practice-final").onclick = starting((fresh) => ({ newGame: [usualOptions(fresh), players, null] }));
  byId("practice-final-won").hidden = !recordAgainst(game, "perfect")?.win;
  setText(byId("practice-agenda"), isDayDone ? say("practice-today-done") : say("practice-today-note", { due }));
  byId("course").replaceChildren(...parts.map(row));
  byId("practice-dialog", HTMLDialogElement).showModal();
}

/** What follows `practice` in a route, which is nothing for today's. @type {(text?: string) => Plan} */
export const planNamed = (text) =>
  text === "start" ? text : /^\d\d?$/.test(text ?? "") ? { part: Number(text) } : "today";

/** @param {Plan} plan */
export const routeOfPlan = (plan) => `/practice${plan === "today" ? "" : `/${plan === "start" ? plan : plan.part}`}`;
