// The map of levels, and the way into one.

import { openDialog } from "../../base/dialog.js";
import { button, byId, setText } from "../../base/dom.js";
import { say } from "../../base/language.js";
import { controller } from "../../shell/controller.js";
import { isUnderWay, latestTagged } from "../../storage/entries.js";
import { overviewOf, progress } from "../../storage/progress.js";
import { chapterOf } from "./chapters.js";
import { chapterMap } from "./map.js";

/** So that thousands of levels cost no more than a few. */
const CHAPTERS_AT_A_TIME = 5;

export const GAME = "ball-sort";

/** @param {boolean} isMystery */
export const nextLevel = (isMystery) => overviewOf(GAME)[isMystery ? "nextMysteryLevel" : "nextLevel"];

/** Goes on with a numbered level, or has it made. @type {(number: number, isMystery: boolean) => Promise<void>} */
export function openLevel(number, isMystery) {
  const make = () => controller.start(GAME, () => ({ start: { level: { number, isMystery } } }));
  const attempt = latestTagged(`${isMystery ? "mystery" : "level"} ${number}`, GAME);
  return controller.afterFinding(attempt, (entry) => (isUnderWay(entry) && controller.reopen(entry)) || make());
}

const trackRadios = () => byId("ladder-track").querySelectorAll("input");

/** Fills in the form for skipping ahead. @type {(number: number | "", isMystery: boolean) => void} */
function prepareJump(number, isMystery) {
  const field = byId("ladder-number", HTMLInputElement);
  for (const radio of trackRadios()) radio.checked = (radio.value === "mystery") === isMystery;
  setText(byId("ladder-note"), say(isMystery ? "mystery-note" : "ladder-note"));
  field.value = `${number}`;
  byId("ladder-jump").onsubmit = () => openLevel(field.valueAsNumber, isMystery);
}

/** @type {(number: number, isMystery: boolean) => void} */
function offerJump(number, isMystery) {
  prepareJump(number, isMystery);
  byId("ladder-more", HTMLDetailsElement).open = true;
  byId("ladder-jump").querySelector("button")?.focus();
}

/** @param {boolean} isMystery */
export function askForLevel(isMystery) {
  for (const radio of trackRadios()) radio.onchange = () => showMap(radio.value === "mystery");
  byId("ladder-more", HTMLDetailsElement).open = false;
  openDialog("ladder-dialog", say("levels"));
  showMap(isMystery)?.focus({ preventScroll: true });
}

/** Shows the chapters around a track's next level, and gives that level's button. @param {boolean} isMystery */
function showMap(isMystery) {
  const map = byId("ladder");
  prepareJump("", isMystery);
  const next = [nextLevel(false), nextLevel(true)];
  /** @type {import("./map.js").Standing} */
  const known = {
    stars: (level, track) => progress.stars(GAME, level, track),
    next: (track) => next[Number(track)],
    open: openLevel,
    offerJump,
  };
  const here = chapterOf(known.next(isMystery), isMystery);
  /** Adds some chapters above those on show. @param {number} last */
  function showUpTo(last) {
    const first = Math.max(last - CHAPTERS_AT_A_TIME + 1, 1);
    const chapters = Array.from({ length: last - first + 1 }, (_, index) => chapterMap(first + index, known));
    const showEarlier = () => {
      earlier.remove();
      showUpTo(first - 1)?.focus();
    };
    const earlier = button(say("ladder-earlier"), showEarlier, "earlier");
    map.prepend(...(first > 1 ? [earlier] : []), ...chapters);
    return chapters.at(-1)?.querySelector("button");
  }
  map.replaceChildren();
  showUpTo(here + 1);
  const stop = map.querySelector(isMystery ? ".primary.mystery" : ".primary:not(.mystery)");
  stop?.scrollIntoView({ block: "center" });
  return stop instanceof HTMLElement ? stop : undefined;
}
