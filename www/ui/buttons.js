// Which buttons are on show: those that can do something, each in one place.

import { isAllowed } from "../allowed.js";
import { byId } from "../dom.js";
import { focusBoard } from "../input.js";

/** @typedef {Record<string, (view: View) => boolean>} Moments */

/** When the bar wants a button that is otherwise in the menu. @type {Moments} */
const IN_BAR = {
  // Beside "Take back" it would seem to do the same, and the list of moves goes back as well.
  undo: ({ play, place, length }) => !play?.friend?.connection || play.isFinished || (place < length && !play.isDue),
  rules: ({ length, play }) => length === 0 && play !== null && !play.isSurvey,
  newGame: ({ length, isOver, play }) =>
    (length === 0 || isOver) && !play?.isSolution && !play?.lesson && !play?.practice && !play?.isSurvey,
  analyse: ({ play }) => Boolean(play?.marks || play?.review),
};

/** When the menu wants a command that is allowed at other times too. @type {Moments} */
const IN_MENU = {
  review: ({ length, play }) => length > 0 && !play?.review,
  // It is for other solvers, so it shows while a game is being studied.
  copyMoves: ({ play }) => Boolean(play?.marks || play?.review || play?.isFinished),
  solveMyLevel: ({ seats }) => seats.length === 0,
};

/** @param {string} id */
const buttonsIn = (id) => [...byId(id).querySelectorAll("button")].filter(({ dataset }) => dataset.command);

/** A button that goes away or out of use hands the focus to the board. @param {() => void} update */
export function keepingFocus(update) {
  const focused = document.activeElement;
  const wasInUse = focused instanceof HTMLButtonElement && focused.matches(":focus-visible");
  update();
  if (wasInUse && (!focused.isConnected || focused.disabled || focused.hidden)) focusBoard();
}

/** @type {(view: View, pack?: PackLevel) => void} */
export function showButtons(view, pack) {
  const { play, seats } = view;
  // The bar does not flicker while the player waits a moment for the computer.
  const isComputers = seats.some(({ isToMove, player }) => isToMove && player !== "person");
  const isWaiting = (play?.isDue && !play.isSolution) || play?.isBeingMade || isComputers;
  for (const button of [...buttonsIn("game"), ...buttonsIn("other-ways")]) {
    const { command = "" } = button.dataset;
    button.disabled = !isAllowed(command, view, pack);
    if (command === "analyse") button.ariaPressed = `${Boolean(play?.marks)}`;
  }
  for (const button of buttonsIn("buttons")) {
    const isWanted = IN_BAR[button.dataset.command ?? ""]?.(view) ?? true;
    button.hidden = !isWanted || (button.disabled && (button.hidden || !isWaiting));
  }
  const inView = [...buttonsIn("buttons"), ...buttonsIn("offers")].filter(({ hidden }) => !hidden);
  for (const button of [...buttonsIn("menu"), ...buttonsIn("other-ways")]) {
    const isWanted = IN_MENU[button.dataset.command ?? ""]?.(view) ?? true;
    const isTwin = button.closest("#menu") !== null && inView.some((it) => it.textContent === button.textContent);
    button.hidden = button.disabled || !isWanted || isTwin;
  }
}
