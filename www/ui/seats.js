// The two sides: who plays each, whose turn it is, and the score.

import { boardOf } from "../boards/index.js";
import { byId, element, fill, setText } from "../dom.js";
import { focusBoard } from "../input.js";
import { say } from "../language.js";
import { piecePicture } from "../stage/pictures.js";
import { rememberSkill, SKILLS, skillKey } from "./skills.js";

/** @type {(view: View, seat: SeatView, act: Act) => HTMLSelectElement} */
function playerChoice({ game, board }, { side, name }, act) {
  const select = element(
    "select",
    { ariaLabel: say("played-by", { name }) },
    new Option(say("person"), "person"),
    ...SKILLS.map((skill) => new Option(say("computer", { skill: skillKey(skill, game, board) }), skill)),
  );
  // Arrow keys change a closed list's value at every step, so they leave the focus where it is.
  let isStepping = false;
  select.onkeydown = ({ key }) => {
    isStepping = key.startsWith("Arrow");
  };
  select.onpointerdown = () => {
    isStepping = false;
  };
  select.onchange = () => {
    const player = /** @type {Player} */ (select.value);
    rememberSkill(game, player);
    act({ seat: [side, player] });
    if (!isStepping) focusBoard();
  };
  return select;
}

/** @type {(view: View, act: Act) => void} */
export function showSeats(view, act) {
  const { game, seats, board, allowed } = view;
  fill(byId("seats"), [game, board.columns, board.rows], () =>
    seats.map((seat) => {
      const piece = /** @type {Piece} */ (board.pieces.find(({ symbol }) => symbol === seat.symbol));
      const parts = [element("b"), element("span"), element("i", { role: "img" }), playerChoice(view, seat, act)];
      return element("div", { className: "seat" }, piecePicture(game, piece), ...parts);
    }),
  );
  for (const [index, select] of byId("seats").querySelectorAll("select").entries()) {
    const { who, name, goal, player, score, isToMove } = seats[index];
    const seat = /** @type {HTMLElement} */ (select.parentElement);
    const [, title, note, wins] = seat.children;
    setText(title, who);
    setText(note, boardOf(game).hasTwoGoals ? goal : who === name || player !== "person" ? "" : name);
    setText(wins, `${score ?? ""}`);
    Object.assign(wins, { hidden: score === null, ariaLabel: say("seat-score", { score: score ?? 0 }) });
    // Setting it needlessly would close the list under the player's finger.
    if (select.value !== player) select.value = player;
    select.hidden = !allowed.includes("seat");
    seat.classList.toggle("to-move", isToMove);
  }
}
