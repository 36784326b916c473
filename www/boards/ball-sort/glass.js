// The shelves, the glass and the corks, which balls and water share.

import { centre, grown, span } from "../geometry.js";
import { blend, circle, colour, fill, light, plank, rounded, shade, stamp, stroke, write } from "../paint.js";
import { glassOf, shelfHeight } from "./layout.js";

/** @type {(glass: Rect) => Path2D} */
export const outline = (glass) => rounded(glass, [0, 0, glass.width / 2, glass.width / 2]);

/** Where a tube's number is written on its shelf. @type {(spot: Rect, unit: number) => { at: Point, size: number }} */
const numberOf = (spot, unit) => ({
  at: { x: centre(spot).x, y: spot.y + spot.height - shelfHeight(unit) / 2 },
  size: Math.max(unit * 0.27, Math.min(10, spot.width * 0.6)),
});

/** @type {(pen: Pen, layout: Layout) => void} */
function drawShelves(pen, layout) {
  const { spots, unit } = layout;
  const height = shelfHeight(unit);
  for (const y of new Set(spots.map((spot) => spot.y))) {
    const row = spots.filter((spot) => spot.y === y);
    plank(
      pen,
      { x: row[0].x, y: y + row[0].height - height, width: row.length * row[0].width, height },
      height * 0.25,
      unit * 0.05,
    );
  }
  spots.forEach((spot, tube) => {
    const { at, size } = numberOf(spot, unit);
    write(pen, `${tube + 1}`, at, size, colour("inlay"));
  });
}

/** The last move rings the number of the tube that it left, and fills that of the one it reached. @type {(pen: Pen, layout: Layout, tube: number, isFilled: boolean) => void} */
function markNumber(pen, { spots, unit }, tube, isFilled) {
  const { at, size } = numberOf(spots[tube], unit);
  const plate = rounded({ x: at.x - size, y: at.y - size * 0.65, width: size * 2, height: size * 1.3 }, size * 0.65);
  stroke(pen, plate, colour("gold"), 1.5);
  if (!isFilled) return;
  fill(pen, plate, colour("gold"));
  write(pen, `${tube + 1}`, at, size, colour("paint-black"));
}

/** @type {(pen: Pen, glass: Rect, edge: string, weight: number) => void} */
function drawGlass(pen, glass, edge, weight) {
  const { x, y, width } = glass;
  const gleam = { 0: light(0.16), 0.1: light(0.02), 0.17: light(0.3), 0.27: light(0), 0.85: light(0), 1: light(0.16) };
  fill(pen, outline(glass), blend(pen.createLinearGradient(x, 0, x + width, 0), gleam));
  stroke(pen, outline(glass), edge, weight);
  const lip = rounded(
    { x: x - width * 0.06, y: y - width * 0.06, width: width * 1.12, height: width * 0.11 },
    width * 0.055,
  );
  fill(pen, lip, colour("glass-lip"));
  stroke(pen, lip, edge, weight);
}

/** It comes down as `settled` goes from 0 to 1. @type {(pen: Pen, glass: Rect, settled: number) => void} */
function drawCork(pen, { x, y, width }, settled) {
  pen.globalAlpha = Math.min(1, settled * 3);
  const cork = rounded(
    { x: x + width * 0.08, y: y - width * (0.94 - 0.6 * settled ** 2), width: width * 0.84, height: width * 0.48 },
    width * 0.1,
  );
  fill(pen, cork, colour("cork"));
  fill(
    pen,
    cork,
    blend(pen.createLinearGradient(x, 0, x + width, 0), { 0.1: light(0.3), 0.5: light(0), 0.95: shade(0.3) }),
  );
  stroke(pen, cork, shade(0.35), 1);
  pen.globalAlpha = 1;
}

/** @type {(pen: Pen, scene: Scene) => void} */
export function drawRack(pen, { view: { board, lastMove }, layout }) {
  const { cells, spots } = layout;
  const [left, right] = [Math.min(...spots.map(({ x }) => x)), Math.max(...spots.map(({ x, width }) => x + width))];
  const bounds = grown({ ...span(spots), x: left, width: right - left }, 16);
  const name = `shelves${cells.length},${spots.length},${cells[0].y},${board.shelves}`;
  stamp(pen, name, bounds, (its) => drawShelves(its, layout));
  if (!lastMove) return;
  markNumber(pen, layout, lastMove.to, true);
  if (lastMove.from !== null) markNumber(pen, layout, lastMove.from, false);
}

/** What lies behind a tube's contents. @type {(pen: Pen, scene: Scene, tube: number) => void} */
export function drawBack(pen, { view, layout }, tube) {
  fill(pen, outline(glassOf(layout, tube)), colour("glass"));
  if (!view.board.isDraft) return;
  const places = layout.cells.filter((_, cell) => cell % layout.spots.length === tube);
  for (const { x, y } of places.map(centre)) stroke(pen, circle(x, y, layout.unit * 0.3), colour("line"), 1.5);
}

/** What lies before them: the glass, a cork, and the sign that the lifted ball may go there. @type {(pen: Pen, scene: Scene, tube: number) => void} */
export function drawFront(pen, { view, layout, sprites, aim }, tube) {
  const [glass, { unit, spots }, { lifted, choices }] = [glassOf(layout, tube), layout, view.hand];
  const isTarget = choices.some(({ from, to }) => from === lifted && to === tube);
  const isAimed = tube === aim && !view.board.isDraft && !view.isOver;
  if (view.board.highlights.includes(tube)) {
    const own = sprites.filter(({ cell }) => cell % spots.length === tube);
    drawCork(pen, glass, Math.min(...own.map((it) => (it.isRaised ? 0 : it.settled))));
  }
  const edge = colour(isTarget ? "accent" : isAimed ? "ink" : "glass-edge");
  drawGlass(pen, glass, edge, Math.max(1, unit * (isTarget ? 0.06 : 0.028)));
  if (!isTarget || view.drawing.hasMarks || view.drawing.advised?.to === tube) return;
  const [{ x, y }, arm] = [layout.hand(tube), unit * 0.17];
  stroke(pen, new Path2D(`M${x - arm} ${y}l${arm} ${arm}l${arm} ${-arm}`), edge, unit * 0.08);
}
