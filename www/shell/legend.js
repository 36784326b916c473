// What the marks mean. It lists only those that are on the board.

import { byId, element, fill } from "../base/dom.js";
import { say } from "../base/language.js";
import { features } from "./features.js";

/** @param {View} view */
export function showLegend(view) {
  const { threats, hasMarks } = view.drawing;
  /** @type {LegendItem[]} */
  const all = [
    ...features.flatMap((feature) => feature.legend?.(view) ?? []),
    { isShown: threats.some(({ row }) => row % 2 === 1), sign: "odd", label: "legend-odd-threat" },
    { isShown: threats.some(({ row }) => row % 2 === 0), sign: "even-row", label: "legend-even-threat" },
  ];
  const shown = all.filter(({ isShown }) => isShown);
  const signsFirst = [...shown.filter(({ sign }) => sign), ...shown.filter(({ sign }) => !sign)];
  byId("legend").hidden = !hasMarks && threats.length === 0;
  fill(byId("legend"), signsFirst, () =>
    signsFirst.map(({ sign = "", label }) => element("span", { className: sign }, say(label))),
  );
}
