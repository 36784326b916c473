// Two people can give their names in their seats, until both have moved.

import { byId, element, icon } from "../../base/dom.js";
import { focusBoard } from "../../base/input.js";
import { say } from "../../base/language.js";
import { act } from "../../shell/controller.js";
import { note } from "../../storage/settings.js";

/** @type {(seat: Element, sitter: SeatView, index: number) => void} */
function askName(seat, { side, name, who }, index) {
  const words = { ariaLabel: say("name-of-side", { side: name }), value: who === name ? "" : who };
  const field = element("input", { type: "text", maxLength: 16, ...words });
  field.onkeydown = ({ key }) => {
    if (key === "Escape") field.value = words.value;
    if (key === "Enter" || key === "Escape") focusBoard();
  };
  field.onblur = () => {
    field.onblur = null;
    field.remove();
    if (field.value === words.value) return;
    note(`name:${index}`, field.value.trim());
    act({ versus: { name: { side, name: field.value } } });
  };
  seat.append(field);
  field.focus();
  field.select();
}

/** @param {View} view */
export function showPencils({ seats, allowed, length, top }) {
  for (const [index, seat] of [...byId("seats").children].entries()) {
    const pencil =
      seat.querySelector("button") ?? seat.appendChild(element("button", { className: "quiet" }, icon("pencil")));
    const label = say("name-give", { side: seats[index].name });
    const isWanted = top === "versus" && allowed.includes("versus.name") && length < 2;
    Object.assign(pencil, { hidden: !isWanted, ariaLabel: label, title: label });
    pencil.onclick = () => askName(seat, seats[index], index);
  }
}
