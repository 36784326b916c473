// What the marks mean. It lists only those that are on the board.

import { byId, element, fill } from "../dom.js";
import { say } from "../language.js";

/** For a bad move, a middling and a good one. @type {Record<"forOne" | "forTwo", Label[]>} */
const GRADES = {
  forOne: ["legend-dead-end", "legend-wastes", "legend-best"],
  forTwo: ["legend-loses", "legend-draws", "legend-wins"],
};

/** @param {View} view */
export function showLegend({ play, seats }) {
  const [marks, threats] = [play?.marks ?? [], play?.threats ?? []];
  const grades = [1, 0, -1].filter((grade) => !play?.isUnanimous && marks.some((mark) => mark.grade === grade));
  const isNumbered = seats.length > 0 && marks.some(({ label }) => /\d/.test(label));
  /** @type {[isShown: boolean, className: string, label: Label][]} */
  const others = [
    [threats.some(({ row }) => row % 2 === 1), "odd", "legend-odd-threat"],
    [threats.some(({ row }) => row % 2 === 0), "even-row", "legend-even-threat"],
    [isNumbered && (!play?.isUnanimous || marks.some(({ isBest }) => isBest)), "", "legend-number"],
    [seats.length === 0 && grades.length > 0, "", "legend-sources"],
    [marks.some(({ grade, isProven }) => grade !== null && !isProven), "", "legend-estimates"],
  ];
  const labels = GRADES[seats.length ? "forTwo" : "forOne"];
  const entries = [
    ...grades.map((grade) => [["bad", "even", "good"][grade + 1], say(labels[grade + 1])]),
    ...others.filter(([isShown]) => isShown).map(([, className, label]) => [className, say(label)]),
  ];
  byId("legend").hidden = !play?.marks && threats.length === 0;
  fill(byId("legend"), entries, () => entries.map(([className, text]) => element("span", { className }, text)));
}
