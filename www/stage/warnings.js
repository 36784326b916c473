// Dangers on any game's board: each side's threats, and the moves that lose at once.

import { centre } from "../boards/geometry.js";
import { circle, colour, fill, paintOf, rounded, stroke, write } from "../boards/paint.js";

/**
 * A diamond on an odd row and a square on an even one, in the colour and with the sign of its side.
 * @type {(pen: Pen, scene: Scene, threats: Threat[]) => void}
 */
export function drawThreats(pen, { view, layout }, threats) {
  for (const { cell, side, row } of threats) {
    const [index, isShared] = [side === "first" ? 0 : 1, threats.filter((other) => other.cell === cell).length > 1];
    const [piece, { x, y }] = [view.board.pieces[index], centre(layout.cells[cell])];
    const size = layout.unit * (isShared ? 0.34 : 0.46);
    const at = { x: x + (isShared ? (index - 0.5) * size * 1.15 : 0), y };
    const shape = new Path2D();
    const square = rounded({ x: -size / 2, y: -size / 2, width: size, height: size }, size * 0.12);
    shape.addPath(square, new DOMMatrix().translate(at.x, at.y).rotate(row % 2 ? 45 : 0));
    stroke(pen, shape, colour("ink"), 2.5);
    fill(pen, shape, paintOf(piece));
    write(pen, piece.symbol, at, size * 0.7, index ? "#000" : "#fff");
  }
}

/** An exclamation mark on each move that loses at once. @type {(pen: Pen, scene: Scene) => void} */
export function drawWarnings(pen, { view, layout }) {
  const [{ choices, lifted }, { advised }] = [view.hand, view.drawing];
  const radius = Math.min(Math.max(layout.unit * 0.15, 9), layout.unit * 0.45);
  for (const move of choices.filter(({ from, isBlunder }) => isBlunder && (lifted === null || from === lifted))) {
    if (advised?.from === move.from && advised.to === move.to) continue;
    const at = layout.markAt(move);
    stroke(pen, circle(at.x, at.y, radius), "#fff", 3);
    fill(pen, circle(at.x, at.y, radius), colour("mark-bad"));
    write(pen, "!", at, radius * 1.5, "#fff");
  }
}
