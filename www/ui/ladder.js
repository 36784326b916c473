// The Levels dialog: each level that is passed, with its stars, and the next.

import { byId, element } from "../dom.js";
import { say } from "../language.js";
import { starsIn } from "../storage/stars.js";
import { starsPicture } from "./stars.js";

/** @type {(game: Kind, controller: import("../controller.js").Controller) => void} */
export function askForLevel(game, controller) {
  /** @type {(level: number, ...marks: Node[]) => HTMLElement} */
  const choice = (level, ...marks) =>
    element(
      "button",
      { onclick: () => controller.climb(game, level) },
      element("span", { className: "unseen" }, say("title-level", { level: `${level}` })),
      element("span", { ariaHidden: "true" }, `${level}`),
      ...marks,
    );
  const passed = starsIn(game).map((stars, index) => choice(index + 1, starsPicture(stars)));
  const next = Object.assign(choice(passed.length + 1), { className: "primary", autofocus: true });
  byId("ladder").replaceChildren(...passed, next);
  byId("ladder-dialog", HTMLDialogElement).showModal();
}
