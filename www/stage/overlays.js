// What is drawn over any game's board: hints, analysis marks, the cursor and a little celebration.

import { between, centre, distance, grown } from "../boards/geometry.js";
import { boardOf } from "../boards/index.js";
import { circle, colour, fill, paintOf, rounded, setFont, stroke, write } from "../boards/paint.js";

/**
 * An arrow for a move: from square to square, or over the top and down into a column.
 * @type {(pen: Pen, scene: Scene, move: Gesture, style: string) => void}
 */
function drawArrow(pen, { view, layout }, { from, to }, style) {
  const { unit, hand, spots } = layout;
  const size = Math.max(unit * 0.2, 7);
  const above = (/** @type {number} */ spot, /** @type {number} */ by) => ({
    x: hand(spot).x,
    y: hand(spot).y + unit * by,
  });
  const [start, end] = [centre(spots[from ?? to]), centre(spots[to])];
  let points = [
    between(start, end, 0.3),
    between(start, end, 0.4),
    between(start, end, 0.6),
    between(start, end, 0.85),
  ];
  if (view.board.isStacked) {
    const source = from === null ? [above(to, -0.35), above(to, -0.2)] : [above(from, 0.42), above(from, -0.65)];
    points = [...source, above(to, from === null ? -0.1 : -0.85), above(to, 0)];
  }
  const [tail, , before, neck] = points;
  // A curve ends in a straight piece, or the head would sit askew on it.
  const tip = view.board.isStacked ? above(to, 0.45) : neck;
  const back = between(tip, before, size / distance(before, tip));
  const [across, down] = [back.y - tip.y, tip.x - back.x];
  const path = new Path2D(`M${tail.x} ${tail.y}C${points.slice(1).map(({ x, y }) => `${x} ${y}`)}`);
  path.lineTo(tip.x, tip.y);
  path.addPath(
    new Path2D(`M${back.x + across} ${back.y + down}L${tip.x} ${tip.y}L${back.x - across} ${back.y - down}`),
  );
  stroke(pen, path, "#fff", size * 0.55 + 4);
  stroke(pen, path, style, size * 0.55);
}

/**
 * A triangle that points up for a good move and down for a bad one, and a square for the rest.
 * @type {(grade: number, at: Point, size: number) => Path2D}
 */
function gradeShape(grade, { x, y }, size) {
  if (grade === 0) return rounded({ x: x - size * 0.4, y: y - size * 0.4, width: size * 0.8, height: size * 0.8 }, 1);
  return new Path2D(`M${x} ${y - grade * size * 0.48}l${size * 0.52} ${grade * size * 0.92}h${-size * 1.04}Z`);
}

/**
 * A proof is a solid badge, and an estimate a pale one with a broken edge.
 * @type {(pen: Pen, mark: Mark, text: string, at: Point, height: number, room: number) => void}
 */
function drawMark(pen, { grade, isProven, isBest }, text, at, height, room) {
  if (grade === null) return stroke(pen, circle(at.x, at.y, height * 0.2), colour("muted"), 2);
  const style = colour(["mark-bad", "mark-even", "mark-good"][grade + 1]);
  setFont(pen, height * 0.62);
  const [glyph, words] = [height * 0.48, text ? pen.measureText(text).width + height * 0.12 : 0];
  const width = glyph + words + height * 0.52;
  const badge = rounded({ x: -width / 2, y: -height / 2, width, height }, height * 0.4);
  const [ink, fit] = [isProven ? "#fff" : style, Math.min(1, room / width)];
  if (fit < 0.5) {
    // With no room for words, the shape alone says most.
    const shape = gradeShape(grade, at, Math.min(room, height));
    return isProven ? fill(pen, shape, style) : stroke(pen, shape, style, 1.5);
  }
  pen.save();
  pen.transform(fit, 0, 0, fit, at.x, at.y);
  stroke(pen, badge, isBest ? colour("gold") : "#fff", isBest ? 6 : 2);
  fill(pen, badge, isProven ? style : "#fff");
  pen.setLineDash([2, 4]);
  if (!isProven) stroke(pen, badge, style, 1.5);
  fill(pen, gradeShape(grade, { x: -words / 2, y: 0 }, glyph), ink);
  write(pen, text, { x: (glyph + height * 0.12) / 2, y: 0 }, height * 0.62, ink);
  pen.restore();
}

/** @type {(pen: Pen, scene: Scene) => void} */
export function drawAdvice(pen, scene) {
  const { view, layout } = scene;
  if (!view.play) return;
  const { hint, slip, marks, lifted, lifts } = view.play;
  if (slip) drawArrow(pen, scene, slip, colour("mark-bad"));
  if (hint) drawArrow(pen, scene, hint, colour("mark-good"));
  const shown = (marks ?? []).filter(({ from }) => lifted === null || from === lifted);
  const height = Math.max(layout.unit * (!lifts ? 0.42 : view.board.isStacked ? 0.38 : 0.24), 17);
  for (const mark of shown) {
    const siblings = shown.filter(({ from }) => from === mark.from);
    // With a piece in hand, a mark can stand over its target instead of naming it.
    const namesTarget = boardOf(view.game).namesTargets;
    const at =
      namesTarget && lifted !== null
        ? layout.hand(mark.to)
        : layout.markAt(mark, siblings.indexOf(mark), siblings.length);
    const waste = mark.label === "0" ? "" : ` ${mark.label}`;
    const text = namesTarget && lifted === null ? `→${mark.to + 1}${waste}`.trim() : mark.label;
    drawMark(pen, mark, text, at, height, layout.spots[mark.to].width - 3);
  }
}

/** @type {(pen: Pen, spot: Rect) => void} */
export function drawCursor(pen, spot) {
  const outline = rounded(grown(spot, -1.5), 7);
  stroke(pen, outline, "#fff", 5);
  stroke(pen, outline, colour("cursor"), 3);
}

/**
 * Confetti in the colours of the pieces, thrown from the cells that won.
 * @type {(pen: Pen, scene: Scene, time: number) => void}
 */
export function drawConfetti(pen, { view, layout }, time) {
  const { highlights, pieces } = view.board;
  const reach = Math.max(layout.unit, 44);
  for (let index = 0; index < 70 && highlights.length; index++) {
    const { x, y } = centre(layout.cells[highlights[index % highlights.length]]);
    // The golden angle spreads them evenly without any randomness.
    const [angle, flown] = [index * 2.4, (1 - (1 - time) ** 3) * reach * (1 + ((index * 7) % 11) / 5)];
    pen.save();
    pen.globalAlpha = Math.min(1, 3 * (1 - time));
    pen.translate(x + Math.cos(angle) * flown, y + Math.sin(angle) * flown + time * time * reach * 1.6 - time * reach);
    pen.rotate(angle + time * 9);
    pen.fillStyle = index % 3 ? paintOf(pieces[index % pieces.length]) : colour("gold");
    pen.fillRect(-reach * 0.07, -reach * 0.035, reach * 0.14, reach * 0.07);
    pen.restore();
  }
}
