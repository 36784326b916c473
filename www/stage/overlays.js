// What is drawn over any game's board: hints, analysis marks, the cursor and a little celebration.

import { between, centre, distance, grown } from "../boards/geometry.js";
import { boardOf } from "../boards/index.js";
import { circle, colour, fill, paintOf, rounded, setFont, stroke, write } from "../boards/paint.js";

/**
 * The corners of a move's way: from square to square, or over the top and down into a column.
 * @type {(scene: Scene, move: Gesture) => Point[]}
 */
function wayOf({ view, layout: { unit, hand, spots } }, { from, to }) {
  const [start, end] = [centre(spots[from ?? to]), centre(spots[to])];
  if (!view.board.isStacked) return [between(start, end, 0.3), between(start, end, 0.85)];
  /** @type {(spot: number, by: number) => Point} */
  const above = (spot, by) => ({ x: hand(spot).x, y: hand(spot).y + unit * by });
  if (from === null) return [above(to, -0.35), above(to, 0.45)];
  const [out, over] = [above(from, -0.35), above(to, -0.35)];
  // From one shelf to another, it goes by the gap beside the upper column.
  const [upper, lower] = start.y < end.y ? [start, end] : [end, start];
  const side = Math.sign(lower.x - upper.x) || (upper.x > spots[0].x + spots[0].width ? -1 : 1);
  const gap = upper.x + (side * spots[to].width) / 2;
  const detour = start.y === end.y ? [] : [out, over].map(({ y }) => ({ x: gap, y }));
  return [above(from, 0.42), out, ...detour, over, above(to, 0.45)];
}

/** @type {(pen: Pen, scene: Scene, move: Gesture, style: string) => void} */
function drawArrow(pen, scene, move, style) {
  const [way, { unit }] = [wayOf(scene, move), scene.layout];
  const size = Math.max(unit * 0.2, 7);
  const path = new Path2D(`M${way[0].x} ${way[0].y}`);
  for (let index = 1; index < way.length - 1; index++) {
    const [last, corner, next] = way.slice(index - 1);
    const radius = Math.min(unit * 0.4, distance(last, corner) / 2, distance(corner, next) / 2);
    path.arcTo(corner.x, corner.y, next.x, next.y, radius);
  }
  const [before, tip] = way.slice(-2);
  const back = between(tip, before, size / distance(before, tip));
  const [across, down] = [back.y - tip.y, tip.x - back.x];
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

/** A mark over each spot that has one of the best moves. @type {(marks: Mark[]) => Mark[]} */
function bestSources(marks) {
  const best = Math.max(...marks.map(({ grade }) => grade ?? -2));
  const wanted = marks.filter(({ grade }) => grade === null || grade === best);
  const firsts = wanted.filter((mark) => mark === wanted.find(({ from }) => from === mark.from));
  return firsts.map((mark) => ({ ...mark, to: mark.from ?? mark.to, label: "", isBest: false }));
}

/** @type {(pen: Pen, scene: Scene) => void} */
export function drawAdvice(pen, scene) {
  const { view, layout } = scene;
  for (const cell of view.editor?.doubts ?? []) {
    const [place, isEmpty] = [layout.cells[cell], view.board.tokens.every((token) => token.cell !== cell)];
    if (isEmpty) write(pen, "?", centre(place), place.width * 0.6, colour("danger"));
    else drawDoubt(pen, place);
  }
  if (!view.play) return;
  const { hint, slip, marks, lifted, lifts } = view.play;
  if (slip) drawArrow(pen, scene, slip, colour("mark-bad"));
  if (hint) drawArrow(pen, scene, hint, colour("mark-good"));
  const { marksSources } = boardOf(view.game);
  const open = (marks ?? []).filter(({ from }) => lifted === null || from === lifted);
  const shown = marksSources && lifted === null ? bestSources(open) : open;
  const height = Math.max(layout.unit * (lifts && !view.board.isStacked ? 0.24 : 0.42), marksSources ? 21 : 17);
  for (const mark of shown) {
    const siblings = shown.filter(({ from }) => from === mark.from);
    const at = layout.markAt(mark, siblings.indexOf(mark), siblings.length);
    const text = marksSources && mark.label === "0" ? "" : mark.label;
    drawMark(pen, mark, text, at, height, layout.spots[mark.to].width - 3);
  }
}

/** A ring, and a question mark that leaves the piece in view. @type {(pen: Pen, cell: Rect) => void} */
function drawDoubt(pen, cell) {
  const [{ x, y }, size] = [centre(cell), Math.max(cell.width * 0.26, 7)];
  const badge = { x: x + cell.width * 0.5 + size * 0.4, y };
  stroke(pen, circle(x, y, cell.width * 0.52), "#fff", 5);
  stroke(pen, circle(x, y, cell.width * 0.52), colour("mark-bad"), 2.5);
  fill(pen, circle(badge.x, badge.y, size), colour("mark-bad"));
  write(pen, "?", badge, size * 1.6, "#fff");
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
