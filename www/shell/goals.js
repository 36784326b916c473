// How each side wins, in pictures, for a player who is new to the game and may not read yet.

import { byId, element, fill } from "../base/dom.js";
import { boardOf } from "../boards/index.js";
import { pictureOf, piecePicture, pieceWith } from "../stage/pictures.js";

/** @type {(view: View, seat: SeatView, position: string) => HTMLElement} */
function goalPicture(view, { name, goal, symbol }, position) {
  const winner = element("span", {}, piecePicture(view.game, pieceWith(view, symbol)));
  return element(
    "div",
    { role: "img", ariaLabel: `${name}. ${goal}` },
    winner,
    element("figure", {}, pictureOf(position)),
  );
}

/** @param {View} view */
export function showGoals(view) {
  const { goals } = boardOf(view.game);
  byId("goals").hidden = !goals || !view.drawing.showsGoals || view.status.tone === "bad";
  if (!goals || byId("goals").hidden) return;
  fill(byId("goals"), view.game, () => view.seats.map((seat, index) => goalPicture(view, seat, goals[index])));
}
