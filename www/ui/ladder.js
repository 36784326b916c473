// The Levels dialog: each level that is passed, with its stars, and the next.

import { button, byId, element, setText } from "../dom.js";
import { say } from "../language.js";
import { nextLevel, starsOf } from "../storage/stars.js";
import { starsPicture } from "./stars.js";

/** How many levels are shown at a time, so that thousands cost no more than a few. */
const PAGE = 100;

/** @typedef {import("../storage/stars.js").Track} Track */
/** @typedef {import("../controller.js").Controller} Controller */

/** @type {(track: Track, controller: Controller) => void} */
export function askForLevel(track, controller) {
  for (const radio of byId("ladder-track").querySelectorAll("input")) {
    const isMystery = radio.value === "mystery";
    radio.checked = isMystery === Boolean(track.isMystery);
    radio.onchange = () => showTrack({ ...track, isMystery }, controller);
  }
  showTrack(track, controller);
  byId("ladder-dialog", HTMLDialogElement).showModal();
}

/** @type {(track: Track, controller: Controller) => void} */
function showTrack(track, controller) {
  const [next, harder] = [nextLevel(track), byId("ladder-number", HTMLInputElement)];
  setText(byId("ladder-note"), say(track.isMystery ? "mystery-note" : "ladder-note"));
  harder.value = "";
  byId("ladder-jump").onsubmit = () => controller.climb(track, harder.valueAsNumber);
  /** @param {number} level */
  function choice(level) {
    const [stars, isNext] = [starsOf(track, level), level === next];
    return element(
      "button",
      { onclick: () => controller.climb(track, level), className: isNext ? "primary" : "", autofocus: isNext },
      element(
        "span",
        { className: "unseen" },
        say(track.isMystery ? "title-mystery" : "title-level", { level: `${level}` }),
      ),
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
}
