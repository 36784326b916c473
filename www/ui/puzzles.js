// The Puzzles dialog.

import { byId } from "../dom.js";
import { dateBefore } from "../storage/progress.js";

/** @type {(game: Kind, controller: import("../controller.js").Controller) => void} */
export function askForPuzzle(game, controller) {
  const dialog = byId("puzzles-dialog", HTMLDialogElement);
  dialog.onsubmit = ({ submitter }) => {
    const choice = submitter?.getAttribute("value");
    if (choice === "daily") controller.daily(game, dateBefore());
    else if (choice) {
      const action = { newPuzzle: { endless: /** @type {Difficulty} */ (choice) } };
      if (controller.view) controller.act(action);
      else controller.start(game, () => action);
    }
  };
  dialog.showModal();
}
