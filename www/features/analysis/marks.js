// Analysis on any game's board: a badge for each move.

import { boardOf } from "../../boards/index.js";
import { circle, colour, fill, rounded, setFont, stroke, write } from "../../boards/paint.js";

/** With less room across than this, a sign and a number side by side could not be read. */
const NARROW = 30;

/** A cross, a question mark, an equals sign and a tick, in a box from -1 to 1. None can be taken for a direction. */
const SIGNS = {
  bad: "M-.7-.7L.7.7M.7-.7L-.7.7",
  unknown: "M-.5-.5A.5.45 0 1 1 .2-.1Q0 0 0 .3M0 .85V.9",
  even: "M-.8-.4H.8M-.8.4H.8",
  good: "M-.85.1L-.25.7L.85-.7",
};

/** @type {(pen: Pen, grade: Grade, at: Point, size: number, style: string) => void} */
function drawGrade(pen, grade, { x, y }, size, style) {
  const path = new Path2D();
  path.addPath(new Path2D(SIGNS[grade]), { a: size / 2, d: size / 2, e: x, f: y });
  stroke(pen, path, style, size * 0.24);
}

/** @type {(grade: Grade) => string} */
const colourOf = (grade) => colour(`mark-${grade === "unknown" ? "even" : grade}`);

/** Over a narrow column, the sign stands above the number. @type {(pen: Pen, mark: Mark, at: Point, width: number, grade: Grade | null) => void} */
function drawNarrowMark(pen, { label, isProven, isBest }, { x, y }, width, grade) {
  const [style, badge] = [colourOf(grade ?? "even"), rounded({ x: x - width / 2, y: y - 15, width, height: 30 }, 4)];
  const [ink, words] = [isProven ? "#fff" : style, label === "?" ? "" : label];
  const apart = words && grade !== null ? 7 : 0;
  fill(pen, badge, isProven ? style : "#fff");
  stroke(pen, badge, isBest ? colour("gold") : style, isBest ? 3 : 1);
  if (grade !== null) drawGrade(pen, grade, { x, y: y - apart }, Math.min(width * 0.75, 12), ink);
  write(pen, words, { x, y: y + apart }, Math.min(12, (width * 1.45) / words.length), ink);
}

/**
 * A proof is a solid badge, and an estimate a pale one with a broken edge. Where every move has the
 * same result, a badge has only its number.
 * @type {(pen: Pen, mark: Mark, at: Point, size: { height: number, room: number }, isGraded: boolean) => void}
 */
function drawMark(pen, mark, at, { height, room }, isGraded) {
  const { grade, label, isProven, isBest } = mark;
  if (grade === null) return stroke(pen, circle(at.x, at.y, height * 0.2), colour("muted"), 2);
  const style = colourOf(grade);
  setFont(pen, height * 0.62);
  const [glyph, gap] = [isGraded ? height * 0.46 : 0, isGraded && label ? height * 0.14 : 0];
  const words = pen.measureText(label).width + gap;
  const width = Math.max(glyph + words + height * 0.52, height);
  const badge = rounded({ x: -width / 2, y: -height / 2, width, height }, height * 0.4);
  const [ink, fit] = [isProven ? "#fff" : style, Math.min(1, room / width)];
  if (room < NARROW) return drawNarrowMark(pen, mark, at, room + 2, grade);
  pen.save();
  pen.transform(fit, 0, 0, fit, at.x, at.y);
  stroke(pen, badge, isBest ? colour("gold") : "#fff", isBest ? 6 : 2);
  fill(pen, badge, isProven ? style : "#fff");
  if (isGraded) drawGrade(pen, grade, { x: -words / 2, y: 0 }, glyph, ink);
  write(pen, label, { x: (glyph + gap) / 2, y: 0 }, height * 0.62, ink);
  pen.setLineDash([2, 4]);
  if (!isProven) stroke(pen, badge, style, 1.5);
  pen.restore();
}

/** A mark over each spot that has one of the best moves. @type {(marks: Mark[]) => Mark[]} */
function bestSources(marks) {
  const best = ["good", "even", "unknown", "bad"].find((wanted) => marks.some(({ grade }) => grade === wanted));
  const wanted = marks.filter(({ grade }) => grade === null || grade === best);
  const firsts = wanted.filter((mark) => mark === wanted.find(({ from }) => from === mark.from));
  return firsts.map((mark) => ({ ...mark, to: mark.from ?? mark.to, label: "", isBest: false }));
}

/** @type {(pen: Pen, scene: Scene) => void} */
export function drawMarks(pen, { view, layout }) {
  const { marks, isUnanimous } = view.modes.analysis ?? {};
  const [{ lifted, lifts }, { advised, slip }] = [view.hand, view.drawing];
  // The numbers of a march stand where the marks would, until a piece is picked up.
  if (!marks || (view.drawing.plan?.march.length && lifted === null)) return;
  // Where all moves have one result but some get there sooner, the numbers say all that there is to say.
  const isNumberEnough = isUnanimous && marks.some(({ isBest }) => isBest);
  const { marksSources } = boardOf(view.game);
  const open = marks.filter(({ from }) => lifted === null || from === lifted);
  const isBySource = marksSources && lifted === null;
  const arrows = [advised, slip].filter((move) => move !== null);
  /** @param {Gesture} mark */
  const hasArrow = ({ from, to }) => arrows.some((move) => move.from === from && move.to === to);
  /** @param {Mark} source */
  const isClear = ({ to }) => arrows.every((move) => move.from !== to && move.to !== to);
  const { unit } = layout;
  // Between two pieces, a badge must leave both in view.
  const height = view.board.isStacked
    ? Math.max(unit * 0.42, marksSources ? 21 : 17)
    : Math.max(unit * 0.24, Math.min(17, unit * 0.34));
  for (const mark of isBySource ? [...bestSources(open).filter(isClear), ...open.filter(hasArrow)] : open) {
    const label = mark.label === "0" || mark.grade === "unknown" ? "" : mark.label;
    const size = { height, room: layout.spots[mark.to].width - 3 };
    const at = hasArrow(mark) && lifts ? besideArrow(layout, mark, view.board.isStacked) : layout.markAt(mark);
    drawMark(pen, { ...mark, label }, at, size, !isNumberEnough || !label);
  }
}

/** @type {(layout: Layout, move: Gesture, isStacked: boolean) => Point} */
function besideArrow({ markAt, spots, unit }, move, isStacked) {
  const [{ x, y }, from, to] = [markAt(move), spots[move.from ?? move.to], spots[move.to]];
  if (isStacked) return { x: x + (Math.sign(from.x - to.x) || 1) * to.width * 0.5, y: y - unit * 0.35 };
  return from.y === to.y ? { x, y: y - unit * 0.33 } : { x: x + unit * 0.42, y };
}
