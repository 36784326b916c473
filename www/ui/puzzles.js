// The Puzzles dialog.

import { byId, setText } from "../dom.js";
import { say } from "../language.js";
import { overviewOf } from "../storage/journal.js";
import { dateBefore } from "../storage/progress.js";

/** @type {(game: Kind, controller: import("../controller.js").Controller) => void} */
export function askForPuzzle(game, controller) {
  const [dialog, { rating, solved, difficulty }] = [byId("puzzles-dialog", HTMLDialogElement), overviewOf(game)];
  setText(byId("puzzle-rating"), say("puzzle-rating", { rating: `${rating}`, solved }));
  byId("puzzle-suited", HTMLButtonElement).value = difficulty;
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
