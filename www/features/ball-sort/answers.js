// The buttons with which a player says what another app shows.

import { closeDialog, openDialog } from "../../base/dialog.js";
import { byId, element, fill } from "../../base/dom.js";
import { say } from "../../base/language.js";
import { act } from "../../shell/controller.js";
import { piecePicture } from "../../stage/pictures.js";

/** @type {(game: Kind, ball: Piece) => HTMLElement} */
function answer(game, ball) {
  const onclick = () => {
    closeDialog("other-answers-dialog");
    act({ survey: { saw: { symbol: ball.symbol } } });
  };
  return element("button", { ariaLabel: ball.name, title: ball.name, onclick }, piecePicture(game, ball));
}

function somethingElse() {
  const label = say("survey-something-else");
  const onclick = () => openDialog("other-answers-dialog", label);
  return element("button", { ariaLabel: label, title: label, onclick }, "+");
}

/** @param {View} view */
export function showAnswers({ game, top, modes, allowed }) {
  const { known = [], new: unused = [] } = (top === "survey" && modes.survey) || {};
  const hasOthers = unused.length > 0 || allowed.includes("survey.carried") || allowed.includes("survey.deeper");
  byId("answers").hidden = known.length === 0;
  fill(byId("answers"), [known, hasOthers], () => [
    ...known.map((ball) => answer(game, ball)),
    ...(hasOthers ? [somethingElse()] : []),
  ]);
  fill(byId("new-colours"), unused, () =>
    unused.map((ball) => {
      const button = answer(game, ball);
      button.append(ball.name);
      return button;
    }),
  );
}
