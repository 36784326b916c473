// What a newcomer is shown on any game's board: the pieces that can move, and a hand on the one to tap.

import { centre } from "../boards/geometry.js";
import { circle, colour, fill, shade, stroke } from "../boards/paint.js";

/** A hand about 100 high, with the tip of its finger at the origin. */
const HAND = new Path2D(
  "M-9 9a9 9 0 0 1 18 0V34a8 8 0 0 1 16 3v3a8 8 0 0 1 16 3v3a7.5 7.5 0 0 1 15 3V72Q56 88 48 100H2L-27 62a9 9 0 0 1 13-12L-9 56Z",
);

/** @type {(pen: Pen, scene: Scene) => void} */
export function drawGuide(pen, { view: { hand, drawing, board }, layout, isAtRest }) {
  if (!isAtRest) return;
  const { unit, spots, cells } = layout;
  if (drawing.isGuided && hand.lifted === null && !drawing.hasMarks && !drawing.reason) {
    for (const from of new Set(hand.choices.flatMap(({ from }) => from ?? []))) {
      const { x, y } = centre(spots[from]);
      stroke(pen, circle(x, y + unit * 0.015, unit * 0.44), colour("cursor"), unit * 0.055);
    }
  }
  if (drawing.pointsAt === null) return;
  // In a stack, it points at the second place from the top.
  const { x, y } = centre(cells[drawing.pointsAt + (board.isStacked ? board.columns : 0)]);
  const size = Math.min(Math.max(unit * 0.7, 40), 80) / 100;
  pen.save();
  pen.translate(x + unit * 0.14, y + unit * 0.2);
  pen.rotate(-0.45);
  pen.scale(size, size);
  stroke(pen, HAND, shade(0.25), 14);
  fill(pen, HAND, "#fff");
  stroke(pen, HAND, colour("paint-black"), 5);
  pen.restore();
}
