// Studying a game: the value of each move, variations and the review.

import { focusBoard } from "../../base/input.js";
import { say } from "../../base/language.js";
import { boardOf } from "../../boards/index.js";
import { act } from "../../shell/controller.js";
import { resumeAtAddress } from "../../shell/router.js";
import { drawMarks } from "./marks.js";
import { showReview } from "./review.js";
import { askForGame, startStudy, studying } from "./study.js";

/** @type {Record<"forOne" | "forTwo", Partial<Record<Grade, Label>>>} */
const GRADES = {
  forOne: { good: "legend-best", even: "legend-wastes", unknown: "legend-unknown", bad: "legend-dead-end" },
  forTwo: { good: "legend-wins", even: "legend-draws", bad: "legend-loses" },
};

/** @type {(view: View) => LegendItem[]} */
function legend({ modes, seats, drawing }) {
  if (drawing.plan?.march.length) return [];
  const [marks, isUnanimous] = [modes.analysis?.marks ?? [], modes.analysis?.isUnanimous];
  const hasBest = marks.some(({ isBest }) => isBest);
  const grades = Object.entries(GRADES[seats.length ? "forTwo" : "forOne"]).map(([sign, label]) => ({
    isShown: !(isUnanimous && hasBest) && marks.some(({ grade }) => grade === sign),
    sign,
    label,
  }));
  const isNumbered = seats.length > 0 && marks.some(({ label }) => /\d/.test(label));
  return [
    ...grades,
    { isShown: isNumbered, label: "legend-number" },
    { isShown: seats.length === 0 && grades.some(({ isShown }) => isShown), label: "legend-sources" },
    {
      isShown: marks.some(({ grade, isProven }) => grade !== null && grade !== "unknown" && !isProven),
      label: "legend-estimates",
    },
  ];
}

/** @param {View} view */
const isMarking = ({ modes }) => Boolean(modes.analysis?.marks);

/** @param {View} view */
const isStudying = (view) => isMarking(view) || Boolean(view.modes.review?.findings);

function closeReview() {
  act({ review: "close" });
  focusBoard();
}

/** @type {Feature} */
export const analysis = {
  commands: {
    "page.analysis": {
      key: "a",
      keepsFocus: true,
      inGame: (view) => act(isMarking(view) ? { analysis: "stop" } : { start: { analysis: null } }),
      isAllowed: (view) => view.allowed.includes(isMarking(view) ? "analysis.stop" : "start.analysis"),
      isInBar: isStudying,
      isPressed: isMarking,
    },
    "start.review": { isInMenu: ({ length, modes }) => length > 0 && !modes.review?.findings },
    "study.bring": { inGame: askForGame },
    "study.edit": { inGame: () => act({ start: { editor: null } }) },
    "review.close": { key: "escape", inGame: closeReview },
    "table.copyMoves": { when: isStudying, isInMenu: () => true },
  },

  show: ({ view }) => showReview(view),
  paint: drawMarks,
  legend,
  slips: ({ modes }) => modes.review?.findings?.slips.map(({ ply }) => ply + 1),

  routeOf: ({ modes }) => (modes.study ? ["analyse"] : undefined),
  onOpening: ({ modes }) => (modes.study ? studying(true) : undefined),

  followRoute(game, word) {
    if (word !== "analyse" || boardOf(game).isForOne) return undefined;
    return resumeAtAddress(game, "analyse", () => startStudy(game));
  },

  cardButtons: ({ name, isForOne }) =>
    isForOne ? [] : [{ row: "extras", order: 5, label: say("analyse-a-game"), open: () => startStudy(name) }],

  /** @type {Feature["goToLine"]} */
  goToLine: (index, place) =>
    index === null ? { variation: { leaveAt: { place } } } : { start: { variation: { index, place } } },
};
