// The moves to copy into another app, and the speed at which a solution plays.

import { byId, element, fill } from "../../base/dom.js";
import { paintOf } from "../../boards/paint.js";
import { piecePicture, pieceWith } from "../../stage/pictures.js";
import { remember, setting } from "../../storage/settings.js";

/** In milliseconds. @type {Record<string, number>} */
const PAUSES = { slow: 2500, steady: 1100, fast: 320 };

const speed = () => (Object.hasOwn(PAUSES, setting("speed") ?? "") ? `${setting("speed")}` : "fast");

export const pauseBetweenSteps = () => PAUSES[speed()];

/** @param {View} view */
export function showSpeed({ allowed }) {
  byId("speed").hidden = !allowed.includes("solution.pause");
  for (const radio of byId("speed").querySelectorAll("input"))
    Object.assign(radio, { checked: radio.value === speed(), onchange: () => remember("speed", radio.value) });
}

/** @param {View} view */
export const stepsOf = ({ modes }) => (modes.solution ?? modes.survey)?.steps ?? [];

/**
 * The other app's tubes have no numbers, so a step shows where its two stand.
 * @type {(step: Step, ball: Piece | undefined, tubes: Rect[]) => HTMLElement}
 */
function plan({ from, to }, ball, tubes) {
  const rows = [...new Set(tubes.map(({ y }) => y))].map((y) => {
    const mark = (/** @type {Rect} */ tube, /** @type {number} */ index) =>
      tube.y === y ? [element("i", { className: index === from ? "from" : index === to ? "to" : "" })] : [];
    return element("span", {}, ...tubes.flatMap(mark));
  });
  const map = element("span", { className: "plan" }, ...rows);
  if (ball) map.style.setProperty("--paint", paintOf(ball));
  return map;
}

/** @type {(view: View, tubes: Rect[]) => void} */
export function showSteps(view, tubes) {
  const steps = stepsOf(view);
  fill(byId("steps"), [steps, view.board.pieces, tubes.map(({ y }) => y)], () =>
    steps.map((step) => {
      const ball = step.symbol ? pieceWith(view, step.symbol) : undefined;
      const move = element("b", {}, ...(ball ? [piecePicture(view.game, ball)] : []), step.brief);
      const shown = element("span", { ariaHidden: "true" }, move, plan(step, ball, tubes));
      return element("li", {}, element("span", { className: "unseen" }, step.text), shown);
    }),
  );
}
