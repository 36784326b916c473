// The list of moves, with a column for each side, or on a phone a strip. It is one tab stop, and the arrow keys step through it.

import { byId, element, fill, sizeTo } from "../dom.js";
import { say } from "../language.js";
import { piecePicture, pieceWith } from "../stage/pictures.js";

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

/** @typedef {{ to: number, text: string, move?: MoveView }} Stop */

/**
 * A long game lists only the moves near its place. The start and the end are always there.
 * @type {(view: View) => Stop[]}
 */
function stops({ moves, historyStart, length }) {
  const end = historyStart + moves.length;
  return [
    { to: 0, text: say("history-start") },
    ...(historyStart ? [{ to: historyStart, text: "…" }] : []),
    ...moves.map((move, index) => ({ to: historyStart + index + 1, text: move.name, move })),
    ...[...new Set([end + 1, length])].filter((to) => to > end && to <= length).map((to) => ({ to, text: "…" })),
  ];
}

/** A move's number is only in its label, where it cannot be taken for a column. @type {(view: View, button: HTMLElement, stop: Stop) => void} */
function label(view, button, { to, text, move }) {
  const piece = move?.symbol ? [piecePicture(view.game, pieceWith(view, move.symbol))] : [];
  const side = view.seats.find(({ side }) => side === move?.side)?.name;
  const words = { number: to, move_name: text };
  const name = to === 0 ? text : side ? say("history-move-by", { ...words, side }) : say("history-move", words);
  const brief = element("i");
  brief.dataset.brief = move?.brief ?? text;
  button.replaceChildren(...piece, element("span", {}, text), brief);
  Object.assign(button, { ariaLabel: name, title: name });
  button.dataset.side = move ? (side ? move.side : "") : "none";
}

/** @type {(view: View, act: Act) => void} */
export function showHistory(view, act) {
  const { game, place, length, play, seats, board } = view;
  const slips = new Set(play?.review?.slips.map(({ ply }) => ply + 1));
  const [hadFocus, before] = [list.contains(document.activeElement), list.dataset.place];
  const [listed, sides] = [stops(view), seats.map(({ name }) => name)];
  fill(byId("sides"), sides, () => sides.map((name) => element("span", {}, name)));
  const looks = `${game} ${document.documentElement.lang} ${board.pieces.map(({ symbol, paint }) => symbol + paint)}`;
  const buttons = sizeTo(list, listed.length, () => element("button"));
  listed.forEach((stop, index) => {
    const [button, { to, text, move }] = [buttons[index], stop];
    const [isCurrent, content] = [to === place, `${to} ${text} ${move?.symbol} ${looks}`];
    if (shown.get(button) !== content) label(view, button, stop);
    shown.set(button, content);
    const className = slips.has(to) ? "slip" : to > place ? "ahead" : "";
    if (button.className !== className || button.tabIndex !== (isCurrent ? 0 : -1) || isCurrent)
      Object.assign(button, { className, ariaCurrent: isCurrent ? "step" : null, tabIndex: isCurrent ? 0 : -1 });
    button.onclick = () => act({ goTo: to });
  });
  list.onkeydown = (event) => {
    const target = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: length }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    if (target >= 0) act({ goTo: target });
  };
  list.dataset.place = `${place} ${slips.size}`;
  // With no moves there is nothing to scroll, and asking would force an early layout.
  if (before === list.dataset.place || !length) return;
  revealCurrent();
  if (hadFocus) buttons[listed.findIndex(({ to }) => to === place)].focus({ preventScroll: true });
}
