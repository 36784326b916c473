// "Analyse a game": the way in, and the ways to bring a game to its board.

import { openDialog } from "../../base/dialog.js";
import { byId } from "../../base/dom.js";
import { say } from "../../base/language.js";
import { boardOf } from "../../boards/index.js";
import { controller } from "../../shell/controller.js";
import { openText } from "../../shell/opening.js";

/** @type {(takesGame: boolean) => () => Action} */
export const studying = (takesGame) => () => ({ start: { study: { takesGame } } });

/** @param {Kind} game */
export const startStudy = (game) => controller.start(game, studying(false));

/** @param {View} view */
export function askForGame({ game }) {
  const field = byId("brought", HTMLTextAreaElement);
  const dialog = openDialog("bring-dialog", say("study-bring"));
  dialog.classList.toggle("takes-pictures", Boolean(boardOf(game).isReadFromPictures));
  // What was typed stays, in case it is refused and has to be mended.
  field.select();
  dialog.onsubmit = () => openText(field.value);
  field.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    field.form?.requestSubmit();
  };
}
