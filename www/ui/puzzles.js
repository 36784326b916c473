// The Puzzles dialog.

import { byId } from "../dom.js";

/** The puzzle of the player's own calendar date. @returns {PuzzleSource} */
export function today() {
  const now = new Date();
  return { daily: new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10) };
}

/** @param {Act} act */
export function askForPuzzle(act) {
  const dialog = byId("puzzles-dialog", HTMLDialogElement);
  dialog.onsubmit = ({ submitter }) => {
    const choice = submitter?.getAttribute("value");
    if (choice) act({ newPuzzle: choice === "daily" ? today() : { endless: /** @type {Difficulty} */ (choice) } });
  };
  dialog.showModal();
}
