// The list of moves. It is one tab stop, and the arrow keys step through it.

import { byId, element, fill, sizeTo } from "../dom.js";
import { say } from "../language.js";

const list = byId("moves");

/** Not by scrollIntoView, which would move the page as well. */
function revealCurrent() {
  const current = list.querySelector("[aria-current]");
  if (current instanceof HTMLElement)
    list.scrollTop = current.offsetTop + (current.offsetHeight - list.clientHeight) / 2;
}
new ResizeObserver(revealCurrent).observe(list);

/** @type {(view: View, act: Act) => void} */
export function showHistory({ history, place, play }, act) {
  const slips = new Set(play?.review?.slips.map(({ ply }) => ply + 1));
  const hadFocus = list.contains(document.activeElement);
  const make = (/** @type {number} */ index) => element("button", { onclick: () => act({ goTo: index }) });
  const buttons = sizeTo(list, history.length + 1, make);
  const hasMoved = buttons[place].ariaCurrent !== "step";
  buttons.forEach((button, index) => {
    const move = index ? history[index - 1] + (slips.has(index) ? " ?" : "") : say("history-start");
    fill(button, move, () => [element("small", {}, index ? `${index}. ` : ""), element("span", {}, move)]);
    button.className = slips.has(index) ? "slip" : index > place ? "ahead" : "";
    button.ariaCurrent = index === place ? "step" : null;
    button.tabIndex = index === place ? 0 : -1;
  });
  list.onkeydown = (event) => {
    const target = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: history.length }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    if (target >= 0) act({ goTo: target });
  };
  // With no moves there is nothing to scroll, and asking would force an early layout.
  if (!hasMoved || !history.length) return;
  revealCurrent();
  if (hadFocus) buttons[place].focus({ preventScroll: true });
}
