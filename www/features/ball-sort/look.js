// The choice between balls and water.

import { showButtons } from "../../shell/buttons.js";
import { controller } from "../../shell/controller.js";
import { redrawAfresh } from "../../stage/surface.js";
import { isOn, turn } from "../../storage/settings.js";
import { GAME } from "./levels.js";

/** @param {View} view */
function showLook(view) {
  showButtons(view);
  redrawAfresh();
}

// Another tab may choose.
addEventListener("storage", ({ key }) => {
  if (key?.endsWith(":water") && controller.view) showLook(controller.view);
});

/** @type {Handler} */
export const waterSwitch = {
  keepsFocus: true,
  inGame(view) {
    turn("water", !isOn("water"));
    showLook(view);
  },
  isAllowed: ({ game }) => game === GAME,
  isInBar: ({ board }) => !board.isDraft,
  isPressed: () => isOn("water"),
};

/** A screenshot of a water game opens as water. @param {Change} change */
export function followPicture({ view, effect }) {
  if (effect.isAnotherBoard && view.modes.editor?.showsLiquid) turn("water", true);
}
