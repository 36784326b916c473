// The Levels dialog: each level that is passed, with its stars, and the next.

import { button, byId, element } from "../dom.js";
import { say } from "../language.js";
import { nextLevel, starsOf } from "../storage/stars.js";
import { starsPicture } from "./stars.js";

/** How many levels are shown at a time, so that thousands cost no more than a few. */
const PAGE = 100;

/** @type {(game: Kind, controller: import("../controller.js").Controller) => void} */
export function askForLevel(game, controller) {
  const next = nextLevel(game);
  /** @param {number} level */
  function choice(level) {
    const [stars, isNext] = [starsOf(game, level), level === next];
    return element(
      "button",
      { onclick: () => controller.climb(game, level), className: isNext ? "primary" : "", autofocus: isNext },
      element("span", { className: "unseen" }, say("title-level", { level: `${level}` })),
      element("span", { ariaHidden: "true" }, `${level}`),
      ...(stars === undefined ? [] : [starsPicture(stars)]),
    );
  }
  /** Adds a page of levels above those on show. @param {number} last */
  function showUpTo(last) {
    const first = Math.max(last - PAGE + 1, 1);
    const choices = Array.from({ length: last - first + 1 }, (_, index) => choice(first + index));
    const earlier = button(
      say("ladder-earlier"),
      () => {
        earlier.remove();
        showUpTo(first - 1)?.focus();
      },
      "earlier",
    );
    byId("ladder").prepend(...(first > 1 ? [earlier] : []), ...choices);
    return choices.at(-1);
  }
  byId("ladder").replaceChildren();
  showUpTo(next);
  byId("ladder-dialog", HTMLDialogElement).showModal();
}
