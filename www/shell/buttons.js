// Which buttons are on show: those that can do something, each in one place.

import { byId } from "../base/dom.js";
import { focusBoard } from "../base/input.js";
import { handlerOf, isAllowed } from "./commands.js";

/** @param {string} selector */
function buttonsIn(selector) {
  const buttons = [...document.querySelectorAll(`${selector} button[data-command]`)];
  return /** @type {HTMLButtonElement[]} */ (buttons).map((button) => ({
    button,
    command: /** @type {ButtonCommand} */ (button.dataset.command),
  }));
}

/** A button that goes away or out of use hands the focus to the board. @param {() => void} update */
export function keepingFocus(update) {
  const focused = document.activeElement;
  const wasInUse = focused instanceof HTMLButtonElement && focused.matches(":focus-visible");
  update();
  if (wasInUse && (!focused.isConnected || focused.disabled || focused.hidden)) focusBoard();
}

/** @param {View} view */
export function showButtons(view) {
  for (const { button, command } of buttonsIn(":is(#game, .commands)")) {
    button.disabled = !isAllowed(command, view);
    button.ariaPressed = handlerOf(command, view).isPressed?.(view).toString() ?? null;
  }
  for (const { button, command } of buttonsIn("#buttons")) {
    const isWanted = handlerOf(command, view).isInBar?.(view) ?? true;
    // The bar does not flicker while the player waits a moment for the computer.
    button.hidden = !isWanted || (button.disabled && (button.hidden || !view.isWaiting));
  }
  const inView = buttonsIn(":is(#buttons, #offers)").filter(({ button }) => !button.hidden);
  for (const { button, command } of buttonsIn(":is(#menu, .commands)")) {
    const isWanted = handlerOf(command, view).isInMenu?.(view) ?? true;
    const isTwin = byId("menu").contains(button) && inView.some((it) => it.button.textContent === button.textContent);
    button.hidden = button.disabled || !isWanted || isTwin;
  }
}
