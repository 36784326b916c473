// Marks the cells of a picture that were hard to read.

import { centre } from "../../boards/geometry.js";
import { circle, colour, fill, stroke, write } from "../../boards/paint.js";

/** A ring, and a mark that leaves the piece in view. @type {(pen: Pen, cell: Rect) => void} */
function drawDoubt(pen, cell) {
  const [{ x, y }, size] = [centre(cell), Math.max(cell.width * 0.26, 7)];
  const badge = { x: x + cell.width * 0.5 + size * 0.4, y };
  stroke(pen, circle(x, y, cell.width * 0.52), "#fff", 5);
  stroke(pen, circle(x, y, cell.width * 0.52), colour("mark-bad"), 2.5);
  fill(pen, circle(badge.x, badge.y, size), colour("mark-bad"));
  write(pen, "!", badge, size * 1.6, "#fff");
}

/** @type {(pen: Pen, scene: Scene) => void} */
export function drawDoubts(pen, { view, layout }) {
  for (const cell of view.modes.editor?.doubts ?? []) {
    const [box, isEmpty] = [layout.cells[cell], view.board.tokens.every((token) => token.cell !== cell)];
    if (isEmpty) write(pen, "!", centre(box), box.width * 0.6, colour("danger"));
    else drawDoubt(pen, box);
  }
}
