// Where the tubes stand: on as many shelves as make the balls largest.

import { centre, gridCells } from "../geometry.js";

// In balls: the least and the most room across for a tube, the glass beyond a ball, and the shelf.
const [NARROWEST, WIDEST, GLASS, SHELF] = [1.36, 1.9, 0.07, 0.5];
const LARGEST_BALL = 104;

/** @type {(unit: number) => number} */
export const shelfHeight = (unit) => Math.max(unit * SHELF, 15);

/** For shelves of so many tubes, each `tall` balls high. @type {(shelves: number[], tall: number, width: number, height: number) => number} */
function ballSize(shelves, tall, width, height) {
  const room = (height - 8) / shelves.length;
  return Math.min(
    (width - 8) / Math.max(...shelves) / NARROWEST,
    room / (tall + SHELF),
    (room - 15) / tall,
    LARGEST_BALL,
  );
}

/** How many tubes to stand on each shelf. @type {(tubes: number, tall: number, width: number, height: number) => number[]} */
function bestShelves(tubes, tall, width, height) {
  const arrangements = [1, 2, 3, 4, 5].map((count) => {
    const across = Math.ceil(tubes / count);
    return Array.from({ length: Math.ceil(tubes / across) }, (_, shelf) => Math.min(across, tubes - shelf * across));
  });
  /** Tubes that are a squeeze for a finger count for less. @param {number} room */
  const comfort = (room) => (room < 32 ? 0.8 : room < 48 ? 0.92 : 1);
  const merit = (/** @type {number[]} */ shelves) =>
    ballSize(shelves, tall, width, height) * comfort(width / shelves[0]);
  return arrangements.reduce((best, next) => (merit(next) > merit(best) ? next : best));
}

/** @type {(layout: Layout, tube: number) => Rect} */
export function glassOf({ cells, spots, unit }, tube) {
  const { x, y } = cells[tube];
  const rows = cells.length / spots.length;
  return { x: x - unit * GLASS, y: y - unit * 0.2, width: unit * (1 + 2 * GLASS), height: unit * (rows + 0.2 + GLASS) };
}

/** @type {BoardModule["layout"]} */
export function layout({ board }, width, height) {
  const headroom = board.isDraft ? 0.6 : 1.45;
  const tall = board.rows + headroom + GLASS;
  const shelves = board.shelves.length ? board.shelves : bestShelves(board.columns, tall, width, height);
  const unit = Math.max(4, Math.floor(ballSize(shelves, tall, width, height)));
  const [pitch, storey] = [
    Math.min((width - 8) / Math.max(...shelves), Math.max(unit * WIDEST, 44)),
    tall * unit + shelfHeight(unit),
  ];
  const top = (height - 6 - storey * shelves.length) / 2;
  const spots = shelves.flatMap((length, shelf) =>
    Array.from({ length }, (_, tube) => ({
      x: width / 2 + (tube - length / 2) * pitch,
      y: top + shelf * storey,
      width: pitch,
      height: storey,
    })),
  );
  const cells = gridCells(board, unit, (tube) => ({
    x: centre(spots[tube]).x - unit / 2,
    y: spots[tube].y + headroom * unit,
  }));
  const hand = (/** @type {number} */ tube) => ({ x: centre(spots[tube]).x, y: cells[tube].y - unit * 0.86 });
  return { unit, cells, spots, hand, markAt: ({ to }) => hand(to) };
}
