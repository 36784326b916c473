// What is drawn over any game's board: hints and their reasons, the cursor and a little celebration.

import { between, centre, distance, grown } from "../boards/geometry.js";
import { circle, colour, fill, paintOf, rounded, stroke, write } from "../boards/paint.js";
import { drawPlan } from "./plans.js";
import { drawThreats, drawWarnings } from "./warnings.js";

/**
 * The corners of a move's way: from square to square, or over the top and down into a column.
 * @type {(scene: Scene, move: Gesture) => Point[]}
 */
function wayOf({ view, layout: { unit, hand, spots, cells } }, { from, to }) {
  const [start, end] = [centre(spots[from ?? to]), centre(spots[to])];
  if (!view.board.isStacked) return [between(start, end, 0.3), between(start, end, 0.85)];
  /** @type {(spot: number, by: number) => Point} */
  const above = (spot, by) => ({ x: hand(spot).x, y: hand(spot).y + unit * by });
  // A mark has the place over the column, so the arrow goes to the empty place at its top.
  if (from === null && view.drawing.hasMarks)
    return [-0.3, 0.3].map((by) => ({ x: end.x, y: centre(cells[to]).y + unit * by }));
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

/** A ring round each cell, and lines from ring to ring. @type {(pen: Pen, layout: Layout, reason: Reason) => void} */
function drawReason(pen, { cells, unit }, reason) {
  const [path, radius] = [new Path2D(), unit * 0.45];
  const rings = [...new Set(reason.cells)].map((cell) => centre(cells[cell]));
  const outside = new Path2D("M-9e3-9e3H9e3V9e3H-9e3Z");
  for (const { x, y } of rings) path.addPath(circle(x, y, radius));
  outside.addPath(path);
  const ends = reason.lines.map((line) => line.map((cell) => centre(cells[cell])));
  const links = new Path2D(ends.map(([from, to]) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join(""));
  for (const [style, extra] of /** @type {const} */ ([
    ["#fff", 3.5],
    [colour("reason"), 0],
  ])) {
    pen.save();
    // The lines stay outside the rings, so that they hide no piece.
    pen.clip(outside, "evenodd");
    stroke(pen, links, style, unit * 0.13 + extra);
    pen.restore();
    stroke(pen, path, style, Math.max(unit * 0.06, 2) + extra);
  }
}

/**
 * A slip and its reply, as the numbered discs that they would drop, or as a second arrow.
 * @type {(pen: Pen, scene: Scene, slip: Gesture, reply: Gesture) => void}
 */
function drawRefutation(pen, scene, slip, reply) {
  const { board, seats } = scene.view;
  if (reply.from !== null) return drawArrow(pen, scene, reply, colour("reason"));
  const taken = new Set(board.tokens.map(({ cell }) => cell));
  const mover = seats.findIndex(({ isToMove }) => isToMove);
  [slip, reply].forEach(({ to }, ply) => {
    const cell = scene.layout.cells.findLastIndex((_, cell) => cell % board.columns === to && !taken.has(cell));
    const [at, { unit }] = [centre(scene.layout.cells[cell]), scene.layout];
    const side = (mover + ply) % 2;
    taken.add(cell);
    stroke(pen, circle(at.x, at.y, unit * 0.27), colour("ink"), 2.5);
    fill(pen, circle(at.x, at.y, unit * 0.27), paintOf(board.pieces[side]));
    write(pen, `${ply + 1}`, at, unit * 0.36, side ? "#000" : "#fff");
  });
}

/** @type {(pen: Pen, scene: Scene) => void} */
export function drawAdvice(pen, scene) {
  const { view, layout } = scene;
  const { advised, slip, reply, reason, plan, shortlist, threats, hasMarks } = view.drawing;
  // A march numbers those moves itself.
  if (plan?.march.length) return scene.isAtRest ? drawPlan(pen, scene, plan) : undefined;
  if (scene.isAtRest) drawThreats(pen, scene, threats);
  if (slip && reply && scene.isAtRest) drawRefutation(pen, scene, slip, reply);
  if (reason && scene.isAtRest) drawReason(pen, layout, reason);
  if (plan && scene.isAtRest) drawPlan(pen, scene, plan);
  for (const move of shortlist) drawArrow(pen, scene, move, colour("reason"));
  if (!hasMarks) drawWarnings(pen, scene);
  if (slip) drawArrow(pen, scene, slip, colour("mark-bad"));
  if (advised && scene.isAtRest) drawArrow(pen, scene, advised, colour("mark-good"));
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
