// Rectangles, points and easing.

/** @type {(rect: Rect) => Point} */
export const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @type {(from: Point, to: Point, part: number) => Point} */
export const between = (from, to, part) => ({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });

/** @type {(from: Point, to: Point) => number} */
export const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/** @type {(rect: Rect, by: number) => Rect} */
export const grown = ({ x, y, width, height }, by) => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** @type {(rect: Rect, point: Point) => boolean} */
export const contains = (rect, { x, y }) =>
  x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;

/** @type {(time: number) => number} */
export const easeInOut = (time) => time * time * (3 - 2 * time);

/**
 * Square cells, row by row.
 * @param {Size} size
 * @param {number} unit
 * @param {(column: number) => Point} topOf the top left corner of a column
 * @returns {Rect[]}
 */
export function gridCells({ columns, rows }, unit, topOf) {
  return Array.from({ length: columns * rows }, (_, cell) => {
    const { x, y } = topOf(cell % columns);
    return { x, y: y + Math.floor(cell / columns) * unit, width: unit, height: unit };
  });
}

/**
 * The rectangle from a grid's first cell to its last.
 * @param {Rect[]} cells
 * @returns {Rect}
 */
export function span(cells) {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  return { x: first.x, y: first.y, width: last.x + last.width - first.x, height: last.y + last.height - first.y };
}

/**
 * A steady glide through some points, which starts and stops gently.
 * @param {Point[]} points
 * @param {number} milliseconds
 * @returns {Flight}
 */
export function glide(points, milliseconds) {
  const legs = points.slice(1).map((point, leg) => distance(points[leg], point));
  const length = legs.reduce((sum, leg) => sum + leg, 0);
  return {
    milliseconds,
    at(time) {
      let [leg, left] = [0, easeInOut(time) * length];
      for (; leg < legs.length - 1 && left > legs[leg]; leg++) left -= legs[leg];
      return between(points[leg], points[leg + 1], left / (legs[leg] || 1));
    },
  };
}

/** How much of a column is filled, from 0 to 1. @type {(board: BoardView, column?: number) => number} */
export const fullnessOf = ({ tokens, columns, rows }, column) =>
  tokens.filter(({ cell }) => cell % columns === column).length / rows;

/** To between 0 and 1. @type {(part: number) => number} */
export const clamp = (part) => Math.min(Math.max(part, 0), 1);
