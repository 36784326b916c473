// The one place that decides who gets an input.

import { byId } from "./dom.js";

/**
 * A double tap does one thing. Its second tap comes so soon after the first, and so near by finger or by mouse.
 * Where the first has put something else under the finger, nobody can have meant that yet, so the time is longer.
 */
const [DOUBLE_TAP_TIME, CHANGED_AIM_TIME, FINGER_SLACK, MOUSE_SLACK] = [220, 400, 30, 5];
/** A finger that goes this far, more down or up than across, means to scroll. */
const SWIPE = 24;

const OVERLAYS = "dialog[open], :popover-open";

/** While a menu or a dialog is open, the board gets nothing. */
export const isBoardCovered = () => document.querySelector(OVERLAYS) !== null;

/** @param {KeyboardEvent | MouseEvent} event */
export const isModified = ({ altKey, ctrlKey, metaKey, shiftKey }) => altKey || ctrlKey || metaKey || shiftKey;

/** @type {(from: Point, to: Point, pointerType: string) => boolean} */
export function isSwipe(from, to, pointerType) {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  return pointerType !== "mouse" && down > SWIPE && down > across;
}

/** Whether keys pressed here are meant for a field. @param {EventTarget | null} target */
export const isField = (target) =>
  target instanceof Element && target.matches("input:not([type=radio], [type=range]), select, textarea");

/** Menus and dialogs belong to the page, and to the board, that they were opened on. */
export function closeOverlays() {
  for (const overlay of document.querySelectorAll(OVERLAYS)) {
    if (overlay instanceof HTMLDialogElement) overlay.close("");
    else if (overlay instanceof HTMLElement) overlay.hidePopover();
  }
}

let wasKeyLast = false;

/** Whether the player's last input was a key, so that the board should show its cursor. */
export const isUsingKeys = () => wasKeyLast;

export function focusBoard() {
  if (!isBoardCovered()) byId("canvas").focus({ preventScroll: true });
}

/** Undo and its like are pressed in quick runs, and a double click in a field selects a word. @param {EventTarget | null} target */
const isMadeForRepeating = (target) =>
  !(target instanceof Element) ||
  !target.closest("button, a, label, canvas") ||
  target.closest("[data-repeats], .stepper, input:not([type=checkbox]), select") !== null;

/** What a press is aimed at: a control, or a spot of the board. A button that has been made anew is still the same one. @param {PointerEvent} event */
function aimOf({ target, clientX, clientY }) {
  /** @param {Element} spot */
  function isPressed(spot) {
    const { left, right, top, bottom } = spot.getBoundingClientRect();
    return left <= clientX && clientX < right && top <= clientY && clientY < bottom;
  }
  if (target === byId("canvas")) return [...byId("outline").children].findIndex(isPressed);
  const control = target instanceof Element ? (target.closest("button, a, label, select") ?? target) : null;
  return control instanceof HTMLButtonElement ? `${control.ariaLabel}${control.textContent}` : control;
}

/** Keeps a press, and the click that comes of it, from whatever it was not meant for. */
function screenPresses() {
  /** @type {{ event: PointerEvent, aim: unknown, releasedAt: number } | undefined} */
  let last;
  let isStray = false;

  /** @param {PointerEvent} event */
  function isTailOfDoubleTap(event) {
    const pause = event.timeStamp - (last?.releasedAt ?? 0);
    if (!last || pause > CHANGED_AIM_TIME) return false;
    const distance = Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY);
    const hasMoved = last.event.target !== document.elementFromPoint(last.event.clientX, last.event.clientY);
    const isNear = distance < (event.pointerType === "mouse" ? MOUSE_SLACK : FINGER_SLACK);
    if (aimOf(event) !== last.aim) return isNear && hasMoved;
    return isNear && pause < DOUBLE_TAP_TIME && !isMadeForRepeating(event.target);
  }

  /** @param {Event} event */
  function drop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {Event} event */
  const isOnCoveredBoard = ({ target }) => target instanceof Node && byId("board").contains(target) && isBoardCovered();

  /** @type {<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) => void} */
  const first = (type, listener) => addEventListener(type, listener, { capture: true });
  first("pointerdown", (event) => {
    isStray = isTailOfDoubleTap(event) || isOnCoveredBoard(event);
    last = { event, aim: aimOf(event), releasedAt: event.timeStamp };
    if (isStray) drop(event);
  });
  first("pointerup", ({ timeStamp }) => {
    if (last) last.releasedAt = timeStamp;
  });
  first("click", (event) => {
    // A click from a key or a screen reader has no press before it.
    const isPressed = event.detail > 0;
    // A drag that ends outside a dialog clicks on its backdrop, which is the dialog itself.
    const isDraggedOut = event.target instanceof HTMLDialogElement && last?.event.target !== event.target;
    if ((isPressed && (isStray || isDraggedOut)) || isOnCoveredBoard(event)) drop(event);
  });
}

/** Something that is dragged within the page is not a file that is being brought to it. */
function screenDrags() {
  let isOwn = false;
  for (const type of ["dragstart", "dragend"]) {
    addEventListener(type, () => {
      isOwn = type === "dragstart";
    });
  }
  addEventListener(
    "drop",
    (event) => {
      if (!isOwn) return;
      if (!isField(event.target)) event.preventDefault();
      event.stopImmediatePropagation();
    },
    { capture: true },
  );
}

/** Back closes a dialog and stays on the page, as it does on Android by itself. */
function screenBack() {
  window.navigation?.addEventListener("navigate", (event) => {
    if (event.navigationType !== "traverse" || !event.cancelable || !isBoardCovered()) return;
    event.preventDefault();
    closeOverlays();
  });
}

export function screenInput() {
  screenBack();
  screenPresses();
  screenDrags();
  for (const type of ["keydown", "pointerdown"]) {
    const note = () => {
      wasKeyLast = type === "keydown";
    };
    addEventListener(type, note, { capture: true });
  }
  // `close` does not bubble.
  addEventListener("close", () => byId("game").hidden || focusBoard(), { capture: true });
}
