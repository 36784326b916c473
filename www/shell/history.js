// The list of moves, with a column for each side, or on a phone a strip. It is one tab stop, and the arrow keys step through it.

import { byId, element, fill } from "../base/dom.js";
import { say } from "../base/language.js";
import { piecePicture, pieceWith } from "../stage/pictures.js";
import { act } from "./controller.js";
import { firstAnswer } from "./features.js";

const list = byId("moves");

/** Not by scrollIntoView, which would move the page as well. */
function revealCurrent() {
  const current = list.querySelector("[aria-current]");
  if (!(current instanceof HTMLElement)) return;
  list.scrollTop = current.offsetTop + (current.offsetHeight - list.clientHeight) / 2;
  list.scrollLeft = current.offsetLeft + (current.offsetWidth - list.clientWidth) / 2;
}
new ResizeObserver(revealCurrent).observe(list);

/** What each button shows, so that a move touches only the few that change. @type {WeakMap<Element, { piece: string, words: string }>} */
const shown = new WeakMap();

/** @typedef {{ line: LineView, to: number, text: string, move?: MoveView }} Stop */

/**
 * A long line lists only the moves near its place. Its end is always there.
 * @type {(line: LineView) => Stop[]}
 */
function stopsOf(line) {
  const { moves, fork, start, length } = line;
  const end = start + moves.length;
  return [
    ...(start > fork ? [{ to: start, text: "…" }] : []),
    ...moves.map((move, index) => ({ to: start + index + 1, text: move.name, move })),
    ...[...new Set([end + 1, length])].filter((to) => to > end && to <= length).map((to) => ({ to, text: "…" })),
  ].map((stop) => ({ ...stop, line }));
}

/** Each variation follows the move that it takes the place of. @type {(view: View) => Stop[]} */
function stops({ lines: [game, ...variations] }) {
  const all = [{ line: game, to: 0, text: say("history-start") }, ...stopsOf(game), ...variations.flatMap(stopsOf)];
  /** @param {Stop} stop */
  const order = ({ line, to }) => (line === game ? to : line.fork + 1);
  return all.sort((one, other) => order(one) - order(other));
}

/** A variation is set apart, and its first and last moves are marked. @type {(stop: Stop, slips: Set<number>) => string} */
function classesOf({ line: { variation, fork, length, place }, to }, slips) {
  const ends = [to === fork + 1 && "opens", to === length && "closes"];
  const state = slips.has(to) ? "slip" : to > (place ?? Infinity) && "ahead";
  return [state, ...(variation === null ? [] : ["variation", ...ends])].filter(Boolean).join(" ");
}

/** A move's number is only in its label, where it cannot be taken for a column. @type {(view: View, button: HTMLElement, stop: Stop) => void} */
function label(view, button, { line, to, text, move }) {
  const side = view.seats.find(({ side }) => side === move?.side)?.name;
  const words = { number: to, move_name: text };
  const inGame = to === 0 ? text : side ? say("history-move-by", { ...words, side }) : say("history-move", words);
  const name = line.variation === null ? inGame : say("history-variation", { move: inGame });
  const [full, brief] = /** @type {HTMLElement[]} */ ([...button.children].slice(-2));
  full.textContent = text;
  brief.dataset.brief = move?.brief ?? text;
  Object.assign(button, { ariaLabel: name, title: name });
  button.dataset.number = move ? `${to}` : "";
  button.dataset.side = move ? (side ? move.side : "") : "none";
}

/** @type {(view: View, stop: Stop) => HTMLElement} */
function newButton(view, { move }) {
  const piece = move?.symbol ? [piecePicture(view.game, pieceWith(view, move.symbol))] : [];
  return element("button", {}, ...piece, element("span"), element("i"));
}

/**
 * Gives the list a button for each stop. Drawing a piece costs most, so a button that is no longer
 * needed goes to another move of the same piece.
 * @type {(view: View, listed: Stop[]) => HTMLElement[]}
 */
function buttonsFor(view, listed) {
  const looks = `${view.game} ${view.board.pieces.map(({ symbol, paint }) => symbol + paint)}`;
  const wanted = listed.map(({ line, to, text, move }) => ({
    piece: `${move?.symbol} ${looks}`,
    words: `${line.variation} ${to} ${text} ${move?.side} ${document.documentElement.lang}`,
  }));
  const spare = /** @type {HTMLElement[]} */ ([...list.children]);
  /** @param {(content: { piece: string, words: string } | undefined) => boolean} fits */
  const take = (fits) => {
    const index = spare.findIndex((button) => fits(shown.get(button)));
    return index < 0 ? undefined : spare.splice(index, 1)[0];
  };
  const unchanged = wanted.map(({ piece, words }) => take((its) => its?.piece === piece && its.words === words));
  const buttons = listed.map((stop, index) => {
    if (unchanged[index]) return unchanged[index];
    const button = take((its) => its?.piece === wanted[index].piece) ?? newButton(view, stop);
    label(view, button, stop);
    shown.set(button, wanted[index]);
    return button;
  });

  for (const button of spare) button.remove();
  let next = list.firstElementChild;
  for (const button of buttons) {
    if (button === next) next = button.nextElementSibling;
    else list.insertBefore(button, next);
  }
  return buttons;
}

/** @param {number} place */
const goTo = (place) => act({ table: { goTo: { place } } });

/** @param {Stop} stop */
function visit({ line, to }) {
  const turning = line.place === null && firstAnswer((feature) => feature.goToLine?.(line.variation, to));
  if (turning) act(turning);
  else goTo(to);
}

/** @param {View} view */
export function showHistory(view) {
  const { place, length, seats } = view;
  const slips = new Set(firstAnswer((feature) => feature.slips?.(view)));
  const [hadFocus, before] = [list.contains(document.activeElement), list.dataset.place];
  const [listed, sides] = [stops(view), seats.map(({ name }) => name)];
  fill(byId("sides"), sides, () => sides.map((name) => element("span", {}, name)));
  const buttons = buttonsFor(view, listed);
  listed.forEach((stop, index) => {
    const [button, isCurrent] = [buttons[index], stop.to === stop.line.place];
    const className = classesOf(stop, slips);
    if (button.className !== className || button.tabIndex !== (isCurrent ? 0 : -1) || isCurrent)
      Object.assign(button, { className, ariaCurrent: isCurrent ? "step" : null, tabIndex: isCurrent ? 0 : -1 });
    button.onclick = () => visit(stop);
  });
  const current = listed.findIndex(({ line, to }) => to === line.place);
  // Left and right keep to the line. Up and down go through the list, and so reach the variations.
  list.onkeydown = (event) => {
    const target = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: length }[event.key];
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (target === undefined && step === undefined) return;
    event.preventDefault();
    if (step) buttons[current + step]?.click();
    else if (target !== undefined && target >= 0) goTo(target);
  };
  list.dataset.place = `${current} ${place} ${slips.size}`;
  // With no moves there is nothing to scroll, and asking would force an early layout.
  const hasMoved = before !== list.dataset.place && length > 0;
  if (hasMoved) revealCurrent();
  if (hadFocus && (hasMoved || !list.contains(document.activeElement))) buttons[current].focus({ preventScroll: true });
}
