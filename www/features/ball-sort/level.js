// What a numbered level changes on the page: its bar, its chapter's look, and its stars.

import { byId, fill, setText } from "../../base/dom.js";
import { say } from "../../base/language.js";
import { act } from "../../shell/controller.js";
import { chapterOf, lookOf, nameOf } from "./chapters.js";
import { askForLevel } from "./levels.js";
import { starsPicture } from "./stars.js";

/** The level that has the board, if one has. @param {View} view */
const numberOf = ({ top, modes }) => (top === "level" || top === "mystery" ? modes[top]?.number : null) ?? null;

/** @param {View} view */
export const isLevel = (view) => numberOf(view) !== null;

/** @type {Commands} */
export const levelCommands = {
  "start.level": {
    inGame: ({ modes }) => askForLevel(modes.mystery !== null),
    isInBar: isLevel,
    // A pack has a list of levels of its own.
    isInMenu: ({ pack }) => pack === null,
  },
  "table.restart": { isInBar: (view) => isLevel(view) && !isOffered(view, "table.restart") },
  "table.redo": { when: isLevel, isInBar: () => false },
  "page.addTube": {
    inGame: ({ top }) => act(top === "level" ? { level: "addTube" } : { mystery: "addTube" }),
    isAllowed: ({ allowed }) => allowed.includes("level.addTube") || allowed.includes("mystery.addTube"),
    isInBar: (view) => isLevel(view) && !isOffered(view, "level.addTube") && !isOffered(view, "mystery.addTube"),
  },
};

/** @type {(view: View, wanted: Command) => boolean} */
const isOffered = ({ status }, wanted) => status.offers.some(({ command }) => command === wanted);

/** @param {View} view */
export function showLevel(view) {
  const [{ modes, top }, number] = [view, numberOf(view)];
  const stars = (modes.solution ?? modes.level ?? modes.mystery)?.stars ?? null;
  fill(byId("earned"), stars, () => (stars === null ? [] : [starsPicture(stars)]));
  const chapter = number === null ? null : chapterOf(number, top === "mystery");
  if (chapter === null) delete byId("game").dataset.look;
  else byId("game").dataset.look = lookOf(chapter);

  const endsChapter = top === "level" && stars !== null && chapterOf((number ?? 0) + 1, false) !== chapter;
  byId("chapter-done").hidden = !endsChapter;
  if (chapter === null || !endsChapter) return;
  setText(byId("chapter-done"), say("chapter-done", { next: nameOf(chapter + 1) }));
}
