// The two sides: whose turn it is, what each is after, and who plays it.

import { byId, element, fill } from "../dom.js";
import { focusBoard } from "../input.js";
import { say } from "../language.js";
import { topSkill } from "../parlour.js";
import { piecePicture } from "../stage/pictures.js";

/** @type {Skill[]} */
export const SKILLS = ["beginner", "easy", "medium", "hard", "perfect"];

/** The top level is called Perfect only where that is proven. @type {(skill: Skill, game: Kind, size: Size) => string} */
export const skillKey = (skill, game, { columns, rows }) =>
  skill === "perfect" ? topSkill(game, columns, rows) : skill;

/** @type {(view: View, act: Act) => void} */
export function showSeats({ game, seats, board }, act) {
  const container = byId("seats");
  /** @param {Player} player */
  const describe = (player) =>
    player === "person" ? say("person") : say("computer", { skill: skillKey(player, game, board) });
  fill(container, [game, board.columns, board.rows], () =>
    seats.map(({ side, name, goal, symbol }) => {
      const piece = /** @type {Piece} */ (board.pieces.find((piece) => piece.symbol === symbol));
      const options = [/** @type {Player} */ ("person"), ...SKILLS].map(
        (player) => new Option(describe(player), player),
      );
      const select = element("select", { ariaLabel: say("played-by", { name }) }, ...options);
      // Arrow keys change a closed list's value at every step, so they leave the focus where it is.
      let isStepping = false;
      select.onkeydown = ({ key }) => {
        isStepping = key.startsWith("Arrow");
      };
      select.onpointerdown = () => {
        isStepping = false;
      };
      select.onchange = () => {
        act({ seat: [side, /** @type {Player} */ (select.value)] });
        if (!isStepping) focusBoard();
      };
      return element(
        "div",
        { className: "seat" },
        piecePicture(game, piece),
        element("b", {}, name),
        element("span", {}, goal),
        select,
      );
    }),
  );
  container.querySelectorAll("select").forEach((select, index) => {
    // Setting it needlessly would close the list under the player's finger.
    if (select.value !== seats[index].player) select.value = seats[index].player;
    select.parentElement?.classList.toggle("to-move", seats[index].isToMove);
  });
}
