// The choice between balls and water.

import { showButtons } from "../../shell/buttons.js";
import { redrawAfresh } from "../../stage/surface.js";
import { isOn, turn } from "../../storage/settings.js";
import { GAME } from "./levels.js";

/** @type {(isWanted: boolean, view: View) => void} */
function showWater(isWanted, view) {
  turn("water", isWanted);
  showButtons(view);
  redrawAfresh();
}

/** @type {Handler} */
export const waterSwitch = {
  keepsFocus: true,
  inGame: (view) => showWater(!isOn("water"), view),
  isAllowed: ({ game }) => game === GAME,
  isInBar: ({ board }) => !board.isDraft,
  isPressed: () => isOn("water"),
};

/** A screenshot of a water game opens as water. @param {Change} change */
export function followPicture({ view, effect }) {
  if (effect.isAnotherBoard && view.modes.editor?.showsLiquid) turn("water", true);
}
