// A plan as a picture: its pairs joined, its spare columns starred, the four that it leads to, or a march numbered.

import { between, centre, distance } from "../boards/geometry.js";
import { circle, colour, fill, paintOf, rounded, stroke, write } from "../boards/paint.js";

/** A line with a pale edge, which shows on any board. @type {(pen: Pen, path: Path2D, style: string, width: number) => void} */
function trace(pen, path, style, width) {
  stroke(pen, path, "#fff", width + 3);
  stroke(pen, path, style, width);
}

/** The link bows, so that it is not taken for a four. @type {(pen: Pen, layout: Layout, pair: [number, number]) => void} */
function drawPair(pen, { cells, unit }, pair) {
  const [from, to] = pair.map((cell) => centre(cells[cell]));
  const [middle, length, radius] = [between(from, to, 0.5), distance(from, to), unit * 0.36];
  const bow = (unit * 0.75) / length;
  const bend = { x: middle.x + (to.y - from.y) * bow, y: middle.y - (to.x - from.x) * bow };
  const [start, end] = [from, to].map((at) => between(at, bend, radius / distance(at, bend)));
  const path = new Path2D(`M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`);
  for (const { x, y } of [from, to]) path.addPath(circle(x, y, radius));
  trace(pen, path, colour("reason"), Math.max(unit * 0.07, 2.5));
}

/** A star beside the column's number. @type {(pen: Pen, layout: Layout, spares: number[]) => void} */
function drawSpares(pen, { cells, spots, unit }, spares) {
  const [width, height] = [unit * 0.86, Math.max(unit * 0.36, 14)];
  for (const spot of spares) {
    const foot = cells[cells.length - spots.length + spot];
    const box = { x: centre(foot).x - width / 2, y: foot.y + unit * 1.17, width, height };
    stroke(pen, rounded(box, height / 2), "#fff", 3);
    fill(pen, rounded(box, height / 2), colour("reason"));
    write(pen, `★${spot + 1}`, centre(box), height * 0.74, "#fff");
  }
}

/** @type {(pen: Pen, scene: Scene, plan: PlanView) => void} */
function drawGoal(pen, { view, layout: { cells, unit } }, { goal, side }) {
  const paint = paintOf(view.board.pieces[side === "first" ? 0 : 1]);
  const [from, to] = [goal[0], goal[goal.length - 1]].map((cell) => centre(cells[cell]));
  const steps = 4 * (goal.length - 1);
  for (let step = 0; step <= steps; step++) {
    const cell = goal[step / 4];
    const isMarked = [...view.board.tokens, ...view.drawing.threats].some((it) => it.cell === cell);
    if (isMarked) continue;
    const { x, y } = between(from, to, step / steps);
    const dot = circle(x, y, unit * (cell === undefined ? 0.05 : 0.14));
    stroke(pen, dot, colour("ink"), 2.5);
    fill(pen, dot, paint);
  }
}

/** Each move is a short arrow with its number, in the colour of the side that makes it. @type {(pen: Pen, scene: Scene, march: Gesture[]) => void} */
function drawMarch(pen, { view, layout: { spots, unit } }, march) {
  const mover = view.seats.findIndex(({ isToMove }) => isToMove);
  const radius = Math.max(unit * 0.125, 8);
  for (const [ply, { from, to }] of march.entries()) {
    const [start, end] = [from ?? to, to].map((spot) => centre(spots[spot]));
    const ahead = { x: Math.sign(end.x - start.x), y: Math.sign(end.y - start.y) };
    // Moves across the same edge stand side by side.
    const alike = march.flatMap((it, index) =>
      [it.from, it.to].every((spot) => spot === from || spot === to) ? [index] : [],
    );
    const aside = (alike.indexOf(ply) - (alike.length - 1) / 2) * radius * 2.1;
    const middle = between(start, end, 0.5);
    const at = { x: middle.x + Math.abs(ahead.y) * aside, y: middle.y + Math.abs(ahead.x) * aside };
    const badge = new Path2D();
    const pointed = new Path2D(
      `M${radius * 1.7} 0L${radius * 0.59} ${radius * 0.81}A${radius} ${radius} 0 1 1 ${radius * 0.59} ${-radius * 0.81}Z`,
    );
    badge.addPath(pointed, { a: ahead.x, b: ahead.y, c: -ahead.y, d: ahead.x, e: at.x, f: at.y });
    const side = (mover + ply) % 2;
    stroke(pen, badge, side ? "#000" : "#fff", 3);
    fill(pen, badge, paintOf(view.board.pieces[side]));
    write(pen, `${ply + 1}`, at, radius * 1.35, side ? "#000" : "#fff");
  }
}

/** @type {(pen: Pen, scene: Scene, plan: PlanView) => void} */
export function drawPlan(pen, scene, plan) {
  if (plan.goal.length) drawGoal(pen, scene, plan);
  for (const pair of plan.pairs) drawPair(pen, scene.layout, pair);
  drawSpares(pen, scene.layout, plan.spares);
  drawMarch(pen, scene, plan.march);
}
