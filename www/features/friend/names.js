// What a game with a friend adds to the seats: who is here, and a field for the player's name.

import { byId, element } from "../../base/dom.js";
import { focusBoard } from "../../base/input.js";
import { say } from "../../base/language.js";
import { act } from "../../shell/controller.js";
import { note, setting } from "../../storage/settings.js";

/** The player's own, and the other person's. @returns {[string, string]} */
export const lastNames = () => [setting("name:0") ?? "", setting("name:1") ?? ""];

/** @param {Element} seat */
function fieldIn(seat) {
  const words = { ariaLabel: say("name-yours"), placeholder: say("name-invitation") };
  return seat.querySelector("input") ?? seat.appendChild(element("input", { type: "text", maxLength: 16, ...words }));
}

/** A player with no name can give one in their own seat, with no dialog in the way. @type {(field: HTMLInputElement, index: number, friend: FriendView | null) => void} */
function askName(field, index, friend) {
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
    act({ friend: { name: { names: index ? [friend.names[0], name] : [name, friend.names[1]] } } });
  };
}

/** @param {View} view */
export function showFriendsSeats({ seats, modes: { friend } }) {
  for (const [index, seat] of [...byId("seats").children].entries()) {
    seat.classList.toggle("here", Boolean(friend?.connection.isFriendHere && friend.side !== seats[index].side));
    askName(fieldIn(seat), index, friend);
  }
}
