// The Levels dialog: each level that is passed, with its stars, and the next.

import { openDialog } from "../../base/dialog.js";
import { button, byId, element, setText } from "../../base/dom.js";
import { say } from "../../base/language.js";
import { controller } from "../../shell/controller.js";
import { isUnderWay, latestTagged } from "../../storage/entries.js";
import { overviewOf, progress } from "../../storage/progress.js";
import { starsPicture } from "./stars.js";

/** How many levels are shown at a time, so that thousands cost no more than a few. */
const PAGE = 100;

export const GAME = "ball-sort";

/** @param {boolean} isMystery */
export const nextLevel = (isMystery) => overviewOf(GAME)[isMystery ? "nextMysteryLevel" : "nextLevel"];

/** Goes on with a numbered level, or has it made. @type {(number: number, isMystery: boolean) => Promise<void>} */
export function openLevel(number, isMystery) {
  const make = () => controller.start(GAME, () => ({ start: { level: { number, isMystery } } }));
  const attempt = latestTagged(`${isMystery ? "mystery" : "level"} ${number}`, GAME);
  return controller.afterFinding(attempt, (entry) => (isUnderWay(entry) && controller.reopen(entry)) || make());
}

/** @param {boolean} isMystery */
export function askForLevel(isMystery) {
  for (const radio of byId("ladder-track").querySelectorAll("input")) {
    radio.checked = (radio.value === "mystery") === isMystery;
    radio.onchange = () => showTrack(radio.value === "mystery");
  }
  showTrack(isMystery);
  openDialog("ladder-dialog", say("levels"));
}

/** @param {boolean} isMystery */
function showTrack(isMystery) {
  const [next, harder] = [nextLevel(isMystery), byId("ladder-number", HTMLInputElement)];
  setText(byId("ladder-note"), say(isMystery ? "mystery-note" : "ladder-note"));
  harder.value = "";
  byId("ladder-jump").onsubmit = () => openLevel(harder.valueAsNumber, isMystery);
  /** @param {number} level */
  function choice(level) {
    const [stars, isNext] = [progress.stars(GAME, level, isMystery), level === next];
    return element(
      "button",
      { onclick: () => openLevel(level, isMystery), className: isNext ? "primary" : "", autofocus: isNext },
      element("span", { className: "unseen" }, say(isMystery ? "title-mystery" : "title-level", { level: `${level}` })),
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
