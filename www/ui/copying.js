// What a player needs beside another app: the moves to copy, the answers to give, and a solution's speed.

import { paintOf } from "../boards/paint.js";
import { byId, element, fill } from "../dom.js";
import { say } from "../language.js";
import { piecePicture, pieceWith } from "../stage/pictures.js";
import { remember, setting } from "../storage/settings.js";

/** In milliseconds. @type {Record<string, number>} */
const PAUSES = { slow: 2500, steady: 1100, fast: 320 };

const speed = () => (Object.hasOwn(PAUSES, setting("speed") ?? "") ? `${setting("speed")}` : "fast");

export const pauseBetweenSteps = () => PAUSES[speed()];

/**
 * The other app's stacks have no numbers, so a step shows where its two stand.
 * @type {(step: StepView, piece: Piece | undefined, spots: Rect[]) => HTMLElement}
 */
function plan({ from, to }, piece, spots) {
  const rows = [...new Set(spots.map(({ y }) => y))].map((y) => {
    const mark = (/** @type {Rect} */ spot, /** @type {number} */ index) =>
      spot.y === y ? [element("i", { className: index === from ? "from" : index === to ? "to" : "" })] : [];
    return element("span", {}, ...spots.flatMap(mark));
  });
  const map = element("span", { className: "plan" }, ...rows);
  if (piece) map.style.setProperty("--paint", paintOf(piece));
  return map;
}

/** It needs the board's spots, so it comes after the board is laid out. @type {(view: View, spots: Rect[]) => void} */
export function showSteps(view, spots) {
  const steps = view.play?.copying.steps ?? [];
  fill(byId("steps"), [steps, view.board.pieces, spots.map(({ y }) => y)], () =>
    steps.map((step) => {
      const piece = step.symbol ? pieceWith(view, step.symbol) : undefined;
      const move = element("b", {}, ...(piece ? [piecePicture(view.game, piece)] : []), step.brief);
      const shown = element("span", { ariaHidden: "true" }, move, plan(step, piece, spots));
      return element("li", {}, element("span", { className: "unseen" }, step.text), shown);
    }),
  );
}

/** @type {(view: View, act: Act) => void} */
export function showCopying({ game, play, allowed }, act) {
  const { steps = [], known = [], new: unused = [] } = play?.copying ?? {};
  byId("steps").hidden = steps.length === 0;
  byId("speed").hidden = !allowed.includes("pause");
  for (const radio of byId("speed").querySelectorAll("input"))
    Object.assign(radio, { checked: radio.value === speed(), onchange: () => remember("speed", radio.value) });

  /** @param {Piece} piece */
  function answer(piece) {
    const onclick = () => {
      byId("other-answers-dialog", HTMLDialogElement).close();
      act({ saw: piece.symbol });
    };
    return element("button", { ariaLabel: piece.name, title: piece.name, onclick }, piecePicture(game, piece));
  }
  const onclick = () => byId("other-answers-dialog", HTMLDialogElement).showModal();
  const another = element(
    "button",
    { ariaLabel: say("survey-something-else"), title: say("survey-something-else"), onclick },
    "+",
  );
  byId("answers").hidden = known.length === 0;
  const rare = [...byId("rare-answers").querySelectorAll("button")];
  for (const button of rare) button.hidden = !allowed.some((command) => command === button.dataset.command);
  const hasOthers = unused.length > 0 || rare.some(({ hidden }) => !hidden);
  fill(byId("answers"), [known, hasOthers], () => [...known.map(answer), ...(hasOthers ? [another] : [])]);
  fill(byId("new-colours"), unused, () =>
    unused.map((piece) => {
      const button = answer(piece);
      button.append(piece.name);
      return button;
    }),
  );
}
