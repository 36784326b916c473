// Glossy balls in glass tubes, which stand on shelves and wrap into rows.

import { isOn } from "../storage/settings.js";
import { emblemPath } from "./emblems.js";
import { between, centre, distance, fullnessOf, glide, gridCells, grown, span } from "./geometry.js";
import {
  blend,
  circle,
  colour,
  drawSprite,
  fill,
  light,
  paintOf,
  plank,
  rounded,
  shade,
  stamp,
  stroke,
  write,
} from "./paint.js";

// In balls: the least and the most room across for a tube, the glass beyond a ball, and the shelf.
const [NARROWEST, WIDEST, GLASS, SHELF] = [1.36, 1.9, 0.07, 0.5];
const LARGEST_BALL = 104;

/** @type {(unit: number) => number} */
const shelfHeight = (unit) => Math.max(unit * SHELF, 15);

/** For shelves of so many tubes, each `tall` balls high. @type {(shelves: number[], tall: number, width: number, height: number) => number} */
function ballSize(shelves, tall, width, height) {
  const room = (height - 8) / shelves.length;
  return Math.min(
    (width - 8) / Math.max(...shelves) / NARROWEST,
    room / (tall + SHELF),
    (room - 15) / tall,
    LARGEST_BALL,
  );
}

/** How many tubes to stand on each shelf. @type {(tubes: number, tall: number, width: number, height: number) => number[]} */
function bestShelves(tubes, tall, width, height) {
  const arrangements = [1, 2, 3, 4].map((count) => {
    const across = Math.ceil(tubes / count);
    return Array.from({ length: Math.ceil(tubes / across) }, (_, shelf) => Math.min(across, tubes - shelf * across));
  });
  // Another shelf has to earn its place, unless the tubes are too narrow for a finger without it.
  const merit = (/** @type {number[]} */ shelves) =>
    ballSize(shelves, tall, width, height) * (width / shelves[0] < 32 ? 0.8 : 1);
  return arrangements.reduce((best, next) => (merit(next) > merit(best) * 1.08 ? next : best));
}

/** @type {(layout: Layout, tube: number) => Rect} */
function glassOf({ cells, spots, unit }, tube) {
  const { x, y } = cells[tube];
  const rows = cells.length / spots.length;
  return { x: x - unit * GLASS, y: y - unit * 0.2, width: unit * (1 + 2 * GLASS), height: unit * (rows + 0.2 + GLASS) };
}

/** @type {(glass: Rect) => Path2D} */
const outline = (glass) => rounded(glass, [0, 0, glass.width / 2, glass.width / 2]);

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
    fill(pen, outline(glassOf(layout, tube)), colour("glass"));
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

/**
 * Whether dark writing shows better than light on a colour.
 * @type {(pen: Pen, paint: string) => boolean}
 */
function isPale(pen, paint) {
  // The canvas gives any colour back as #rrggbb.
  pen.fillStyle = paint;
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(String(pen.fillStyle).slice(at, at + 2), 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue > 145;
}

/** @type {BoardModule} */
export const ballSort = {
  name: "ball-sort",
  isForOne: true,
  isReadFromPictures: true,
  rules: [
    { text: "ball-sort-rule-1", position: "3 *@@/@**/-", move: { from: 0, to: 2 } },
    { text: "ball-sort-rule-2", position: "3 *@/@**/@", move: { from: 0, to: 2 } },
    { text: "ball-sort-rule-3", position: "3 ***/-/@@@" },
    { text: "ball-sort-rule-pour", position: "3 @**/*/@@ pour", move: { from: 0, to: 1 }, onlyWith: "pour" },
    { text: "ball-sort-rule-hidden", position: "3 **@/@@*/- hidden", move: { from: 0, to: 2 }, onlyWith: "hidden" },
  ],
  showpiece: "4 ^+*/@@@@/++/*^+*/^^*",
  sizes: {
    labels: ["ball-sort-tubes", "ball-sort-height"],
    presets: [
      { label: "ball-sort-easy", columns: 6, rows: 4 },
      { label: "ball-sort-medium", columns: 9, rows: 4 },
      { label: "ball-sort-hard", columns: 14, rows: 4 },
      { label: "ball-sort-expert", columns: 14, rows: 6 },
    ],
  },
  marksSources: true,

  layout({ board }, width, height) {
    const headroom = board.isDraft ? 0.6 : 1.45;
    const tall = board.rows + headroom + GLASS;
    const shelves = board.shelves.length ? board.shelves : bestShelves(board.columns, tall, width, height);
    const unit = Math.max(4, Math.floor(ballSize(shelves, tall, width, height)));
    const [pitch, storey] = [
      Math.min((width - 8) / Math.max(...shelves), Math.max(unit * WIDEST, 44)),
      tall * unit + shelfHeight(unit),
    ];
    const top = (height - 6 - storey * shelves.length) / 2;
    const spots = shelves.flatMap((length, shelf) =>
      Array.from({ length }, (_, tube) => ({
        x: width / 2 + (tube - length / 2) * pitch,
        y: top + shelf * storey,
        width: pitch,
        height: storey,
      })),
    );
    const cells = gridCells(board, unit, (tube) => ({
      x: centre(spots[tube]).x - unit / 2,
      y: spots[tube].y + headroom * unit,
    }));
    const hand = (/** @type {number} */ tube) => ({ x: centre(spots[tube]).x, y: cells[tube].y - unit * 0.86 });
    return { unit, cells, spots, hand, markAt: ({ to }) => hand(to) };
  },

  draw(pen, { view, layout, sprites, aim }) {
    const { cells, spots, unit } = layout;
    const [left, right] = [Math.min(...spots.map(({ x }) => x)), Math.max(...spots.map(({ x, width }) => x + width))];
    const bounds = grown({ ...span(spots), x: left, width: right - left }, 16);
    const name = `shelves${cells.length},${spots.length},${cells[0].y},${view.board.shelves}`;
    stamp(pen, name, bounds, (its) => drawShelves(its, layout));
    for (const { x, y } of view.board.isDraft ? cells.map(centre) : [])
      stroke(pen, circle(x, y, unit * 0.3), colour("line"), 1.5);
    for (const sprite of sprites) drawSprite(pen, this, sprite, unit);

    const [{ lifted, choices }, { lastMove }] = [view.hand, view];
    const settled = (/** @type {number} */ tube) =>
      Math.min(
        ...sprites.filter(({ cell }) => cell % spots.length === tube).map((it) => (it.isRaised ? 0 : it.settled)),
      );
    spots.forEach((_, tube) => {
      const glass = glassOf(layout, tube);
      const isTarget = choices.some(({ from, to }) => from === lifted && to === tube);
      const isAimed = tube === aim && !view.board.isDraft && !view.isOver;
      if (view.board.highlights.includes(tube)) drawCork(pen, glass, settled(tube));
      const edge = colour(isTarget ? "accent" : isAimed ? "ink" : "glass-edge");
      drawGlass(pen, glass, edge, Math.max(1, unit * (isTarget ? 0.06 : 0.028)));
      const { x, y } = layout.hand(tube);
      if (isTarget && !view.drawing.hasMarks && view.drawing.advised?.to !== tube)
        stroke(
          pen,
          new Path2D(`M${x - unit * 0.17} ${y}l${unit * 0.17} ${unit * 0.17}l${unit * 0.17} ${-unit * 0.17}`),
          edge,
          unit * 0.08,
        );
      if (lastMove?.to === tube || lastMove?.from === tube) markNumber(pen, layout, tube, lastMove.to === tube);
    });
  },

  drawPiece(pen, piece, unit) {
    const [radius, paint] = [unit * 0.48, paintOf(piece)];
    const ball = circle(0, 0, radius);
    fill(pen, ball, paint);
    const roundness = pen.createRadialGradient(
      -radius * 0.3,
      -radius * 0.4,
      0,
      -radius * 0.1,
      -radius * 0.12,
      radius * 1.2,
    );
    fill(pen, ball, blend(roundness, { 0: light(0.3), 0.45: light(0), 0.7: shade(0.06), 1: shade(0.45) }));
    stroke(pen, ball, colour("ball-edge"), 1);
    const gloss = new Path2D();
    gloss.ellipse(-radius * 0.38, -radius * 0.62, radius * 0.27, radius * 0.13, -0.55, 0, 2 * Math.PI);
    fill(pen, gloss, light(0.6));
    if (piece.paint === "unknown") return write(pen, "?", { x: 0, y: 0 }, unit * 0.62, light(0.92));
    if (!isOn("emblems")) return;
    const emblem = emblemPath(piece.emblem, radius * (unit < 24 ? 0.62 : 0.5));
    fill(pen, emblem, isPale(pen, paint) ? shade(0.7) : light(0.92));
  },

  fly({ from, to, via, unit }) {
    if (via.length < 2) return glide([from, to], 130);
    const [exit, entry] = via;
    // A ball that is out of its tube already goes straight on.
    const start = from.x === exit.x && from.y > exit.y ? [from, exit] : [from];
    const out = start[start.length - 1];
    const arc = [1, 2, 3, 4, 5, 6, 7].map((eighths) => {
      const part = eighths / 8;
      const { x, y } = between(out, entry, part);
      return { x, y: y - Math.min(distance(out, entry) * 0.9, unit * 1.6) * part * (1 - part) };
    });
    return glide(
      [...start, ...arc, entry, to],
      220 + 45 * Math.sqrt((distance(from, entry) + distance(entry, to)) / unit),
    );
  },

  soundsOfMove: (before, { board, lastMove }) => {
    /** @type {Sound[]} */
    const sounds = [{ name: "ball", at: 0.9, fullness: fullnessOf(before, lastMove?.to) }];
    if (board.highlights.length > before.highlights.length) sounds.push({ name: "cork", at: 1.2 });
    return sounds;
  },
};
