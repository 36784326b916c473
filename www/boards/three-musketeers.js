// Red and ivory counters on inlaid wood.

import { between, centre, glide, gridCells, grown, span } from "./geometry.js";
import {
  blend,
  circle,
  colour,
  drawSprite,
  fill,
  fillRaised,
  grain,
  light,
  paintOf,
  plank,
  rounded,
  shade,
  stamp,
  stroke,
  write,
} from "./paint.js";

/** The frame's width, in cells. */
const FRAME = 0.36;

// Emblems on a grid from -50 to 50. The lily is drawn as one half and its mirror image.
const HALF_LILY = new Path2D(
  "M0-50C15-34 17-18 6 7H0Z M9 7C12-16 30-26 42-14C52-3 44 14 31 13C38 3 32-6 24-3C20-1 18 3 17 7Z" +
    "M0 10H20Q24 14 20 18H0Z M0 21H5C10 32 8 41 0 50Z M8 21H15C16 27 21 30 27 27C26 39 10 39 8 21Z",
);
const HALF_CROSS = new Path2D("M0-40H17Q7-22 6-6Q22-7 40-17V17Q22 7 6 6Q7 22 17 40H0Z");

/** @type {(pen: Pen, half: Path2D, size: number, drop: number, style: string) => void} */
function emblem(pen, half, size, drop, style) {
  const whole = new Path2D();
  for (const side of [1, -1]) whole.addPath(half, { a: (side * size) / 100, d: size / 100, f: drop });
  pen.fillStyle = style;
  pen.fill(whole);
}

/** @type {(pen: Pen, layout: Layout, columns: number) => void} */
function drawBoard(pen, { cells, unit }, columns) {
  const field = span(cells);
  plank(pen, grown(field, unit * FRAME), unit * 0.14, unit * 0.05);
  cells.forEach((cell, index) => {
    const square = rounded(cell, 0);
    fill(pen, square, colour(index % 2 ? "wood-dark" : "wood-light"));
    grain(pen, square, cell, 31 * index + 5, index % 2 === 1);
    stroke(pen, square, shade(0.22), 1);
  });
  stroke(pen, rounded(grown(field, unit * 0.035), 1), colour("inlay"), unit * 0.022);
  stroke(pen, rounded(field, 0), shade(0.5), 1.5);
  const [margin, size] = [unit * FRAME * 0.56, Math.max(unit * 0.16, 10)];
  for (let index = 0; index < columns; index++) {
    const { x, y } = centre(cells[index * (columns + 1)]);
    write(pen, `${index + 1}`, { x, y: field.y - margin }, size, colour("inlay"));
    write(pen, String.fromCharCode(65 + index), { x: field.x - margin, y }, size, colour("inlay"));
  }
}

/** A broken line round each row or column that has two Musketeers, where the third would lose. @type {(pen: Pen, layout: Layout, board: BoardView) => void} */
function drawLanes(pen, { cells, unit }, { tokens }) {
  const [field, lanes] = [span(cells), new Path2D()];
  const squares = tokens.filter(({ symbol }) => symbol === "M").map(({ cell }) => cells[cell]);
  squares.forEach(({ x, y }, index) => {
    const other = squares[(index + 1) % squares.length];
    if (x === other.x) lanes.addPath(rounded({ ...field, x, width: unit }, unit * 0.1));
    if (y === other.y) lanes.addPath(rounded({ ...field, y, height: unit }, unit * 0.1));
  });
  pen.save();
  pen.setLineDash([unit * 0.14, unit * 0.14]);
  stroke(pen, lanes, shade(0.6), unit * 0.09);
  stroke(pen, lanes, colour("gold"), unit * 0.055);
  pen.restore();
}

/** @type {BoardModule} */
export const threeMusketeers = {
  name: "three-musketeers",
  goals: ["...../.M.../...M./..M../..... m", "...../.o.../.MMM./...o./..... c"],
  rules: [
    { text: "three-musketeers-rule-1", position: "ooooM/ooooo/ooMoo/ooooo/Moooo m", move: { from: 12, to: 13 } },
    { text: "three-musketeers-rule-2", position: "ooooM/ooooo/oo.Mo/ooooo/Moooo c", move: { from: 11, to: 12 } },
    { text: "three-musketeers-rule-3", position: "o..o./.o..o/M.MoM/o..../.o.o. c" },
    { text: "three-musketeers-rule-4", position: "M..o./..o.o/.M.../...../o.o.M m" },
  ],
  showpiece: "oo.Mo/o.oo./.oM.o/oo.oo/M.ooo m",

  layout({ board }, width, height) {
    const unit = Math.floor(Math.min(width, height) / (board.columns + 2 * FRAME + 0.24));
    const [left, top] = [width, height].map((room) => Math.round((room - unit * board.columns) / 2));
    const cells = gridCells(board, unit, (column) => ({ x: left + column * unit, y: top }));
    const hand = (/** @type {number} */ spot) => ({ x: centre(cells[spot]).x, y: centre(cells[spot]).y - unit * 0.07 });
    return {
      unit,
      cells,
      spots: cells,
      hand,
      markAt: ({ from, to }) => between(centre(cells[from ?? to]), centre(cells[to]), 0.56),
    };
  },

  draw(pen, { view, layout, sprites, aim, isAtRest }) {
    const { cells, unit } = layout;
    stamp(pen, "wood", grown(span(cells), unit * 0.7), (its) => drawBoard(its, layout, view.board.columns));
    const [{ lifted, choices }, { lastMove }] = [view.hand, view];
    for (const spot of lastMove ? [lastMove.from ?? lastMove.to, lastMove.to] : []) {
      fill(pen, rounded(cells[spot], 0), colour("trail"));
    }
    if (view.drawing.isGuided && !view.isOver) drawLanes(pen, layout, view.board);
    const targets = choices.filter(({ from }) => from === lifted);
    const isApt = choices.some(({ from }) => from === aim) || targets.some(({ to }) => to === aim);
    if (aim !== null && isApt) fill(pen, rounded(cells[aim], 0), light(0.28));

    const winners = isAtRest ? view.board.highlights.map((cell) => centre(cells[cell])) : [];
    const [first, , last] = winners;
    if (
      last &&
      (first.x === last.x || first.y === last.y) &&
      winners.every(({ x, y }) => x === first.x || y === first.y)
    ) {
      stroke(pen, new Path2D(`M${first.x} ${first.y}L${last.x} ${last.y}`), colour("gold"), unit * 0.12);
    }
    for (const { x, y } of winners) fill(pen, circle(x, y + unit * 0.015, unit * 0.455), colour("gold"));

    for (const sprite of sprites.filter(({ isRaised }) => !isRaised)) drawSprite(pen, this, sprite, unit);
    for (const { to, isFatal } of targets) {
      const { x, y } = centre(cells[to]);
      const [ring, style] = [circle(x, y, unit * 0.43), colour(isFatal ? "mark-bad" : "mark-good")];
      if (view.board.tokens.some(({ cell }) => cell === to)) stroke(pen, ring, style, unit * 0.065);
      else fill(pen, circle(x, y, unit * 0.14), style);
      if (!isFatal) continue;
      const badge = { x: x + unit * 0.3, y: y - unit * 0.3 };
      fill(pen, circle(badge.x, badge.y, unit * 0.16), style);
      write(pen, "!", badge, unit * 0.24, "#fff");
    }
    for (const sprite of sprites.filter(({ isRaised }) => isRaised)) {
      fill(pen, circle(sprite.x, sprite.y + unit * 0.12, unit * 0.41), shade(0.2 * sprite.alpha));
      drawSprite(pen, this, { ...sprite, scale: sprite.scale * 1.08 }, unit);
    }
  },

  drawPiece(pen, piece, unit) {
    const [radius, isMusketeer] = [unit * 0.385, piece.symbol === "M"];
    const [edge, face] = [circle(0, unit * 0.04, radius), circle(0, -unit * 0.012, radius)];
    const across = () => pen.createLinearGradient(-radius * 0.6, -radius, radius * 0.6, radius);
    fillRaised(pen, edge, paintOf(piece), unit * 0.035);
    fill(pen, edge, shade(0.36));
    fill(pen, face, paintOf(piece));
    fill(pen, face, blend(across(), { 0: light(0.3), 0.45: light(0), 1: shade(0.16) }));
    const groove = circle(0, -unit * 0.012, radius * 0.8);
    stroke(pen, groove, blend(across(), { 0: shade(0.3), 1: light(0.45) }), unit * 0.022);
    const [half, size] = isMusketeer ? [HALF_LILY, radius * 1.22] : [HALF_CROSS, radius * 0.95];
    emblem(pen, half, size, 0, isMusketeer ? shade(0.45) : light(0.9));
    emblem(pen, half, size, -unit * 0.014, colour(isMusketeer ? "emblem-gilt" : "emblem-carved"));
  },

  fly: ({ from, to }) => glide([from, to], 190),

  soundsOfMove: (before, { board }) => [
    { name: board.tokens.length < before.tokens.length ? "capture" : "move", at: 0.8 },
  ],
};
