// What a game with a friend adds to the seats: who is here, and a field for the player's name.

import { byId, element } from "../../base/dom.js";
import { focusBoard } from "../../base/input.js";
import { say } from "../../base/language.js";
import { act, controller } from "../../shell/controller.js";
import { note, setting } from "../../storage/settings.js";

const SIDES = ["first", "second"];

/** The player's own, and the other person's. @returns {[string, string]} */
export const lastNames = () => [setting("name:0") ?? "", setting("name:1") ?? ""];

/** @param {Element} seat */
function fieldIn(seat) {
  const words = { ariaLabel: say("name-yours"), placeholder: say("name-invitation") };
  return seat.querySelector("input") ?? seat.appendChild(element("input", { type: "text", maxLength: 16, ...words }));
}

/** @param {string} name */
function giveName(name) {
  const { friend, live } = controller.view?.modes ?? {};
  if (live) act({ live: { name: { name } } });
  if (!friend) return;
  const [first, second] = friend.names;
  act({ friend: { name: { names: friend.side === "first" ? [name, second] : [first, name] } } });
}

/** A player gives a name in their own seat, with no dialog in the way. @type {(field: HTMLInputElement, isOwn: boolean, asksName: boolean) => void} */
function showField(field, isOwn, asksName) {
  field.hidden = !isOwn || !(asksName || document.activeElement === field);
  if (field.hidden) field.value = "";
  field.onkeydown = ({ key }) => {
    if (key === "Enter") focusBoard();
  };
  field.onblur = () => {
    const name = field.value.trim();
    field.hidden = !asksName;
    if (!isOwn || !name) return;
    note("name:0", name);
    giveName(name);
  };
}

/** Opens the field in the player's seat. @param {View} view */
export function changeName({ modes: { live } }) {
  const index = SIDES.indexOf(live?.side ?? "");
  const field = fieldIn(byId("seats").children[index]);
  Object.assign(field, { hidden: false, value: live?.names[index] });
  field.focus();
  field.select();
}

/** The games in which the last name has been tried, so that one which Rust will not take is asked for. */
const named = new Set();

/** @param {View} view */
export function showFriendsSeats({ id, modes: { friend, live } }) {
  const { side, asksName = false } = live ?? friend ?? {};
  for (const [index, seat] of [...byId("seats").children].entries()) {
    seat.classList.toggle("here", Boolean(live?.connection.isFriendHere && side !== SIDES[index]));
    showField(fieldIn(seat), side === SIDES[index], asksName);
  }
  const [lastName] = lastNames();
  if (!asksName || !lastName || named.has(id)) return;
  named.add(id);
  queueMicrotask(() => giveName(lastName));
}
