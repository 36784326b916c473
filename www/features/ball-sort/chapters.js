// The levels come in chapters, whose looks go round. They change nothing about a level.

import { say } from "../../base/language.js";

const LOOKS = ["meadow", "shore", "forest", "desert", "orchard", "glacier", "volcano", "night"];

/** @param {boolean} isMystery */
export const levelsInChapter = (isMystery) => (isMystery ? 4 : 10);

/** Chapters count from 1, as levels do. @type {(level: number, isMystery: boolean) => number} */
export const chapterOf = (level, isMystery) => Math.ceil(level / levelsInChapter(isMystery));

/** @type {(chapter: number, isMystery: boolean) => number[]} */
export function levelsOf(chapter, isMystery) {
  const length = levelsInChapter(isMystery);
  return Array.from({ length }, (_, index) => (chapter - 1) * length + index + 1);
}

/** @param {number} chapter */
export const lookOf = (chapter) => LOOKS[(chapter - 1) % LOOKS.length];

/** @param {number} chapter */
export const nameOf = (chapter) => say("chapter-name", { look: lookOf(chapter) });
