// The two sides: who plays each, whose turn it is, and the score.

import { byId, element, fill, onChoice, setText } from "../base/dom.js";
import { focusBoard } from "../base/input.js";
import { say } from "../base/language.js";
import { boardOf } from "../boards/index.js";
import { piecePicture, pieceWith } from "../stage/pictures.js";
import { act } from "./controller.js";
import { rememberSkill, SKILLS, skillKey } from "./skills.js";

/** @type {(view: View, seat: SeatView) => HTMLSelectElement} */
function playerChoice({ game, board }, { side, name }) {
  const select = element(
    "select",
    { ariaLabel: say("played-by", { name }) },
    new Option(say("person"), "person"),
    ...SKILLS.map((skill) => new Option(say("computer", { skill: skillKey(skill, game, board) }), skill)),
  );
  onChoice(select, (value) => {
    const player = /** @type {Player} */ (value);
    rememberSkill(game, player);
    act({ table: { seat: { side, player } } });
    if (document.activeElement === select) focusBoard();
  });
  return select;
}

/** @type {(view: View) => void} */
export function showSeats(view) {
  const { game, seats, board, allowed } = view;
  fill(byId("seats"), [game, board.columns, board.rows], () =>
    seats.map((seat) => {
      const parts = [element("b"), element("span"), element("i", { role: "img" }), playerChoice(view, seat)];
      const picture = piecePicture(game, pieceWith(view, seat.symbol));
      return element("div", { className: "seat" }, picture, ...parts);
    }),
  );
  for (const [index, select] of byId("seats").querySelectorAll("select").entries()) {
    const { who, name, goal, player, score, isToMove } = seats[index];
    const seat = /** @type {HTMLElement} */ (select.parentElement);
    const [, title, role, wins] = seat.children;
    // The computer's seat has a picture of one, which leaves room for its difficulty.
    setText(title, player === "person" ? who : say("skill", { skill: skillKey(player, game, board) }));
    setText(role, boardOf(game).goals ? goal : who === name ? "" : name);
    seat.classList.toggle("computer", player !== "person");
    setText(wins, `${score ?? ""}`);
    Object.assign(wins, { hidden: score === null, ariaLabel: say("seat-score", { score: score ?? 0 }) });
    // Setting it needlessly would close the list under the player's finger.
    if (select.value !== player && !("stepping" in select.dataset)) select.value = player;
    select.hidden = !allowed.includes("table.seat");
    seat.classList.toggle("to-move", isToMove);
  }
}
