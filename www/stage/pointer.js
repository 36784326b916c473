// Mouse, touch and pen on the board. It reports what was touched; Rust decides what that means.

import { isBoardCovered, isModified, isSwipe } from "../base/input.js";
import { contains, distance } from "../boards/geometry.js";

/** How far a press may wander and still be a tap. */
const SLACK = 8;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./stage.js").Stage} stage
 * @param {Act} act
 */
export function listenToPointer(canvas, stage, act) {
  /** @type {{ id: number, at: Point, spot: number | null, wasLifted: boolean, isDrag: boolean } | null} */
  let press = null;
  const lifted = () => stage.view?.hand.lifted ?? null;

  /** @param {PointerEvent} event */
  function locate(event) {
    const bounds = canvas.getBoundingClientRect();
    const at = { x: event.clientX - bounds.x, y: event.clientY - bounds.y };
    const spot = stage.spots.findIndex((rect) => contains(rect, at));
    return { at, spot: spot < 0 ? null : spot };
  }

  /** @param {number | null} spot */
  function aim(spot) {
    canvas.classList.toggle("pointing", spot !== null && !stage.view?.isOver);
    if (spot === stage.hover && stage.cursor === null) return;
    [stage.hover, stage.cursor] = [spot, null];
    stage.redraw();
  }

  /** Dragging another piece, where the one in hand cannot go, is a change of mind. @param {number} spot */
  function changeHands(spot) {
    const choices = stage.view?.hand.choices ?? [];
    const isTarget = choices.some(({ from, to }) => from === lifted() && to === spot);
    if (lifted() === null || lifted() === spot || isTarget || !choices.some(({ from }) => from === spot)) return;
    act({ table: "dismiss" });
    act({ table: { touch: { spot } } });
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0 || isModified(event)) return;
    const { at, spot } = locate(event);
    canvas.setPointerCapture(event.pointerId);
    press = { id: event.pointerId, at, spot, wasLifted: spot !== null && spot === lifted(), isDrag: false };
    aim(spot);
    // A piece comes up at once, so that it can be dragged. A move waits for the release: this may be a swipe.
    if (stage.view?.hand.lifts && lifted() === null && spot !== null) act({ table: { touch: { spot } } });
  });

  canvas.addEventListener("pointermove", (event) => {
    const { at, spot } = locate(event);
    if (event.isPrimary) aim(spot);
    if (press?.id !== event.pointerId) return;
    if (!press.isDrag && distance(press.at, at) > SLACK) {
      press.isDrag = true;
      if (press.spot !== null) changeHands(press.spot);
    }
    if (press.isDrag && press.spot !== null && press.spot === lifted()) stage.drag(at);
  });

  canvas.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const [{ at, spot }, { spot: start, wasLifted, isDrag }] = [locate(event), press];
    const isScroll = isSwipe(press.at, at, event.pointerType);
    if (isBoardCovered()) return;
    if (!stage.view?.hand.lifts) {
      if (spot !== null && !isScroll) act({ table: { touch: { spot } } });
    } else if (start !== null && start === lifted()) {
      if (spot === null || (spot === start && wasLifted && !isDrag)) act({ table: "dismiss" });
      else if (spot !== start) act({ table: { release: { spot } } });
    } else if (lifted() !== null && spot === start && !isScroll) {
      act(spot === null ? { table: "dismiss" } : { table: { touch: { spot } } });
    }
  });

  // This follows a release, and also a press that the browser has taken over.
  canvas.addEventListener("lostpointercapture", () => {
    press = null;
    stage.drag(null);
  });
  canvas.addEventListener("pointerleave", () => aim(null));
}
