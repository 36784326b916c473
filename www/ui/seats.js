// The two sides: who plays each, whose turn it is, and the score.

import { boardOf } from "../boards/index.js";
import { byId, element, fill, onChoice, setText } from "../dom.js";
import { focusBoard } from "../input.js";
import { say } from "../language.js";
import { piecePicture, pieceWith } from "../stage/pictures.js";
import { SKILLS } from "../storage/progress.js";
import { note } from "../storage/settings.js";
import { rememberSkill, skillKey } from "./skills.js";

/** @type {(view: View, seat: SeatView, act: Act) => HTMLSelectElement} */
function playerChoice({ game, board }, { side, name }, act) {
  const select = element(
    "select",
    { ariaLabel: say("played-by", { name }) },
    new Option(say("person"), "person"),
    ...SKILLS.map((skill) => new Option(say("computer", { skill: skillKey(skill, game, board) }), skill)),
  );
  onChoice(select, (value) => {
    const player = /** @type {Player} */ (value);
    rememberSkill(game, player);
    act({ seat: [side, player] });
    if (document.activeElement === select) focusBoard();
  });
  return select;
}

/** A player with no name can give one in their own seat, with no dialog in the way. @type {(field: HTMLInputElement, index: number, friend: FriendView | undefined, act: Act) => void} */
function askName(field, index, friend, act) {
  const isUnnamed = friend?.side === ["first", "second"][index] && friend.names[index] === "";
  field.hidden = !isUnnamed || !(friend.asksName || document.activeElement === field);
  if (field.hidden) field.value = "";
  field.onkeydown = ({ key }) => {
    if (key === "Enter") focusBoard();
  };
  field.onblur = () => {
    const name = field.value.trim();
    if (!friend || !name) return;
    note("name:0", name);
    act({ name: index ? [friend.names[0], name] : [name, friend.names[1]] });
  };
}

const nameField = () =>
  element("input", { type: "text", maxLength: 16, ariaLabel: say("name-yours"), placeholder: say("name-invitation") });

/** @type {(view: View, act: Act) => void} */
export function showSeats(view, act) {
  const [{ game, seats, board, allowed }, friend] = [view, view.play?.friend ?? undefined];
  fill(byId("seats"), [game, board.columns, board.rows], () =>
    seats.map((seat) => {
      const parts = [element("b"), element("span"), element("i", { role: "img" }), playerChoice(view, seat, act)];
      const picture = piecePicture(game, pieceWith(view, seat.symbol));
      return element("div", { className: "seat" }, picture, ...parts, nameField());
    }),
  );
  for (const [index, select] of byId("seats").querySelectorAll("select").entries()) {
    const { side, who, name, goal, player, score, isToMove } = seats[index];
    const seat = /** @type {HTMLElement} */ (select.parentElement);
    const [, title, role, wins, , field] = seat.children;
    // The computer's seat has a picture of one, which leaves room for its difficulty.
    setText(title, player === "person" ? who : say("skill", { skill: skillKey(player, game, board) }));
    setText(role, boardOf(game).goals ? goal : who === name ? "" : name);
    seat.classList.toggle("computer", player !== "person");
    setText(wins, `${score ?? ""}`);
    Object.assign(wins, { hidden: score === null, ariaLabel: say("seat-score", { score: score ?? 0 }) });
    // Setting it needlessly would close the list under the player's finger.
    if (select.value !== player && !("stepping" in select.dataset)) select.value = player;
    select.hidden = !allowed.includes("seat");
    seat.classList.toggle("to-move", isToMove);
    seat.classList.toggle("here", Boolean(friend?.connection?.isFriendHere && friend.side !== side));
    askName(/** @type {HTMLInputElement} */ (field), index, friend, act);
  }
}
