// The list of moves. It is one tab stop, and the arrow keys step through it.

import { byId, element, fill, sizeTo } from "../dom.js";
import { say } from "../language.js";

const list = byId("moves");

/** Not by scrollIntoView, which would move the page as well. */
function revealCurrent() {
  const current = list.querySelector("[aria-current]");
  if (!(current instanceof HTMLElement)) return;
  list.scrollTop = current.offsetTop + (current.offsetHeight - list.clientHeight) / 2;
  list.scrollLeft = current.offsetLeft + (current.offsetWidth - list.clientWidth) / 2;
}
new ResizeObserver(revealCurrent).observe(list);

/** What each button shows, so that a move touches only the few that change. @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * A long game lists only the moves near its place. The start and the end are always there.
 * @type {(view: View) => { to: number, text: string }[]}
 */
function stops({ history, historyStart, length }) {
  const end = historyStart + history.length;
  return [
    { to: 0, text: say("history-start") },
    ...(historyStart ? [{ to: historyStart, text: "…" }] : []),
    ...history.map((text, index) => ({ to: historyStart + index + 1, text })),
    ...[...new Set([end + 1, length])].filter((to) => to > end && to <= length).map((to) => ({ to, text: "…" })),
  ];
}

/** @type {(view: View, act: Act) => void} */
export function showHistory(view, act) {
  const { place, length, play } = view;
  const slips = new Set(play?.review?.slips.map(({ ply }) => ply + 1));
  const [hadFocus, before] = [list.contains(document.activeElement), list.dataset.place];
  const listed = stops(view);
  const buttons = sizeTo(list, listed.length, () => element("button"));
  listed.forEach(({ to, text }, index) => {
    const [button, isCurrent] = [buttons[index], to === place];
    const className = slips.has(to) ? "slip" : to > place ? "ahead" : "";
    const state = `${to} ${text} ${className} ${isCurrent}`;
    if (shown.get(button) === state) return;
    shown.set(button, state);
    const move = text + (slips.has(to) ? " ?" : "");
    fill(button, [to, move], () => [element("small", {}, to ? `${to}. ` : ""), element("span", {}, move)]);
    Object.assign(button, { className, ariaCurrent: isCurrent ? "step" : null, tabIndex: isCurrent ? 0 : -1 });
    button.onclick = () => act({ goTo: to });
  });
  list.onkeydown = (event) => {
    const target = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: length }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    if (target >= 0) act({ goTo: target });
  };
  list.dataset.place = `${place}`;
  // With no moves there is nothing to scroll, and asking would force an early layout.
  if (before === list.dataset.place || !length) return;
  revealCurrent();
  if (hadFocus) buttons[listed.findIndex(({ to }) => to === place)].focus({ preventScroll: true });
}
