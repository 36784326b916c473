// The Puzzles dialog.

import { byId } from "../dom.js";

/** The player's own calendar date. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** @type {(game: Kind, controller: import("../controller.js").Controller) => void} */
export function askForPuzzle(game, controller) {
  const dialog = byId("puzzles-dialog", HTMLDialogElement);
  dialog.onsubmit = ({ submitter }) => {
    const choice = submitter?.getAttribute("value");
    if (choice === "daily") controller.daily(game, today());
    else if (choice) controller.act({ newPuzzle: { endless: /** @type {Difficulty} */ (choice) } });
  };
  dialog.showModal();
}
