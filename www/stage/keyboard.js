// The keyboard's cursor on the board.

import { isModified, isUsingKeys } from "../base/input.js";
import { centre } from "../boards/geometry.js";

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * The nearest spot in a direction, going by where the spots are drawn.
 * @type {(spots: Rect[], from: number, way: Point) => number}
 */
function neighbour(spots, from, way) {
  const origin = centre(spots[from]);
  const costs = spots.map(centre).map(({ x, y }) => {
    const [across, down] = [x - origin.x, y - origin.y];
    const [ahead, aside] = [across * way.x + down * way.y, Math.abs(across * way.y + down * way.x)];
    return ahead > 1 ? ahead + aside * 3 : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? costs.indexOf(least) : from;
}

/**
 * The digit that a key types. A French keyboard needs Shift for one, so its keys count without too.
 * @param {KeyboardEvent} event
 */
function digitOf(event) {
  if (/^\d$/.test(event.key)) return event.key;
  return isModified(event) ? undefined : /^Digit(\d)$/.exec(event.code)?.[1];
}

/**
 * Gives a function that takes a key meant for the board, and says whether it used it.
 * @param {HTMLCanvasElement} canvas
 * @param {import("./stage.js").Stage} stage
 * @param {Act} act
 * @param {(text: string) => void} announce
 * @returns {(event: KeyboardEvent) => boolean}
 */
export function boardKeys(canvas, stage, act, announce) {
  let last = -1;

  /** @param {number} spot */
  function point(spot) {
    [stage.cursor, last] = [spot, spot];
    canvas.focus({ preventScroll: true });
    announce(stage.view?.board.spots[spot] ?? "");
    stage.redraw();
  }
  const resting = () => (last in stage.spots ? last : Math.floor(stage.spots.length / 2));

  canvas.addEventListener("focus", () => {
    if (stage.cursor === null && isUsingKeys()) point(resting());
  });
  canvas.addEventListener("blur", () => {
    stage.cursor = null;
    stage.redraw();
  });

  return (event) => {
    const { key, target, repeat } = event;
    const digit = digitOf(event);
    if (event.defaultPrevented || (isModified(event) && !digit)) return false;
    const isOnBoard = target === canvas || target === document.body;
    if (key in ARROWS) {
      if (!isOnBoard) return false;
      point(stage.cursor === null ? resting() : neighbour(stage.spots, stage.cursor, ARROWS[key]));
    } else if ((key === "Enter" || key === " ") && target === canvas) {
      if (stage.cursor === null) point(resting());
      else if (!repeat) act({ table: { touch: { spot: stage.cursor } } });
    } else if (key === "Escape" && stage.view?.hand.lifted != null) {
      act({ table: "dismiss" });
    } else if (digit && !stage.view?.board.isByCell) {
      // The 0 key stands to the right of 9, so it is the tenth column.
      const spot = (Number(digit) + 9) % 10;
      if (spot >= stage.spots.length || repeat) return false;
      last = spot;
      if (stage.cursor !== null) stage.cursor = spot;
      act({ table: { touch: { spot } } });
    } else {
      return false;
    }
    return true;
  };
}
