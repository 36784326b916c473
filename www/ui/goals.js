// How each side wins, in pictures, for a player who is new to the game and may not read yet.

import { boardOf } from "../boards/index.js";
import { byId, element, fill } from "../dom.js";
import { boardPicture, piecePicture, pieceWith } from "../stage/pictures.js";
import { tableFromFile } from "../storage/games.js";

/** @type {(view: View, seat: SeatView, position: string) => HTMLElement} */
function goalPicture(view, { name, goal, symbol }, position) {
  const table = tableFromFile(position);
  const won = boardPicture(table.nearView());
  table.free();
  const winner = element("span", {}, piecePicture(view.game, pieceWith(view, symbol)));
  return element("div", { role: "img", ariaLabel: `${name}. ${goal}` }, winner, element("figure", {}, won));
}

/** @param {View} view */
export function showGoals(view) {
  const { goals } = boardOf(view.game);
  byId("goals").hidden = !goals || !view.play?.showsGoals || view.status.tone === "bad";
  if (!goals || byId("goals").hidden) return;
  fill(byId("goals"), view.game, () => view.seats.map((seat, index) => goalPicture(view, seat, goals[index])));
}
