// Discs that fall behind a painted frame on a wooden stand.

import { centre, fullnessOf, glide, gridCells, grown, span } from "./geometry.js";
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

// In cells: the frame's rim, the room for a disc above it, and the stand.
const [RIM, HEADROOM, STAND, HOLE] = [0.16, 1, 0.42, 0.405];
// In pixels. Above the frame there is always room for a mark that can be read.
const [LARGEST_CELL, LEAST_HEADROOM, LEAST_STAND] = [140, 34, 16];
/** The part of a drop that is the fall. The rest is the bounce. */
const FALL = 0.7;

/** @type {(unit: number) => number} */
const standHeight = (unit) => Math.max(unit * STAND, LEAST_STAND);

/** @type {(pen: Pen, layout: Layout) => void} */
function drawFrame(pen, { cells, spots, unit }) {
  const frame = grown(span(cells), unit * RIM);
  const outline = rounded(frame, [unit * 0.3, unit * 0.3, 0, 0]);
  const face = new Path2D(outline);
  for (const { x, y } of cells.map(centre)) face.addPath(circle(x, y, unit * HOLE));
  // A shadow inside each hole. Blurring the whole frame would cost a slow phone a tenth of a second.
  pen.translate(0, unit * 0.05);
  fill(pen, face, shade(0.2));
  pen.translate(0, -unit * 0.05);
  fill(pen, face, colour("frame"));
  fill(
    pen,
    face,
    blend(pen.createLinearGradient(0, frame.y, 0, frame.y + frame.height), { 0: light(0.12), 1: shade(0.18) }),
  );
  stroke(pen, outline, light(0.16), 1.5);
  for (const { x, y } of cells.map(centre)) {
    const bevel = blend(pen.createLinearGradient(0, y - unit / 2, 0, y + unit / 2), {
      0.1: shade(0.5),
      0.9: light(0.32),
    });
    stroke(pen, circle(x, y, unit * (HOLE + 0.012)), bevel, unit * 0.04);
  }
  const stand = {
    x: frame.x - unit * 0.1,
    y: frame.y + frame.height,
    width: frame.width + unit * 0.2,
    height: standHeight(unit),
  };
  plank(pen, stand, unit * 0.1, unit * 0.04);
  spots.forEach((spot, column) => {
    write(pen, `${column + 1}`, { x: centre(spot).x, y: centre(stand).y }, Math.max(unit * 0.25, 9), colour("inlay"));
  });
}

/** @type {BoardModule} */
export const connectFour = {
  name: "connect-four",
  isReadFromPictures: true,
  rules: [
    { text: "connect-four-rule-1", position: "...../...../..O../.OXX.", move: { from: null, to: 3 } },
    { text: "connect-four-rule-2", position: "...X./..XO./.XOX./XOOOX" },
    { text: "connect-four-rule-3", position: "OOXXO/XXOOX/OOXXO/XXOOX" },
  ],
  showpiece: "4453354622364",
  sizes: {
    labels: ["connect-four-columns", "connect-four-rows"],
    presets: [
      { label: "connect-four-small", columns: 5, rows: 4 },
      { label: "connect-four-classic", columns: 7, rows: 6 },
      { label: "connect-four-large", columns: 9, rows: 7 },
    ],
  },

  layout({ board }, width, height) {
    const room = height - 10;
    const fits = [width / (board.columns + 2 * RIM + 0.24), LARGEST_CELL];
    fits.push(
      room / (board.rows + HEADROOM + 2 * RIM + STAND),
      (room - LEAST_HEADROOM - LEAST_STAND) / (board.rows + 2 * RIM),
    );
    const unit = Math.max(4, Math.floor(Math.min(...fits)));
    const headroom = Math.max(HEADROOM * unit, LEAST_HEADROOM);
    const tall = headroom + (board.rows + 2 * RIM) * unit + standHeight(unit);
    const [left, top] = [Math.round((width - unit * board.columns) / 2), Math.round((height - 6 - tall) / 2)];
    const cells = gridCells(board, unit, (column) => ({
      x: left + column * unit,
      y: top + Math.round(headroom + RIM * unit),
    }));
    const spots = cells.slice(0, board.columns).map(({ x }) => ({ x, y: top, width: unit, height: tall }));
    const hand = (/** @type {number} */ spot) => ({ x: centre(spots[spot]).x, y: top + headroom * 0.52 });
    return { unit, cells, spots, hand, markAt: ({ to }) => hand(to) };
  },

  draw(pen, { view, layout, sprites, aim, isAtRest }) {
    const { cells, unit } = layout;
    const { columns, highlights, pieces, tokens } = view.board;
    const field = span(cells);
    fill(pen, rounded(field, 0), colour("hollow"));
    const piece = pieces[view.seats.findIndex((seat) => seat.isToMove)];
    if (aim !== null && piece && view.hand.choices.some(({ to }) => to === aim)) {
      const stacked = tokens.filter(({ cell }) => cell % columns === aim).length;
      const landing = centre(cells[cells.length - (stacked + 1) * columns + aim]);
      drawSprite(pen, this, { piece, ...landing, scale: 1, alpha: 0.3 }, unit);
      if (!view.drawing.hasMarks) drawSprite(pen, this, { piece, ...layout.hand(aim), scale: 1, alpha: 0.9 }, unit);
    }
    const winners = isAtRest ? highlights : [];
    for (const sprite of sprites) {
      const isOutshone = winners.length > 0 && !winners.includes(sprite.cell);
      drawSprite(pen, this, isOutshone ? { ...sprite, alpha: 0.45 } : sprite, unit);
    }
    stamp(pen, `frame${columns}`, grown(field, unit + 24), (its) => drawFrame(its, layout));

    const last = tokens.find(
      ({ cell }) => cell % columns === view.lastMove?.to && !tokens.some((above) => above.cell === cell - columns),
    );
    for (const cell of winners.length || !last || !isAtRest ? winners : [last.cell]) {
      const { x, y } = centre(cells[cell]);
      stroke(
        pen,
        circle(x, y, unit * (HOLE + 0.025)),
        winners.length ? "#fff" : light(0.75),
        unit * (winners.length ? 0.085 : 0.04),
      );
    }
  },

  drawPiece(pen, piece, unit) {
    const [radius, arm, isFirst] = [unit * 0.45, unit * 0.135, piece.symbol === "X"];
    const down = () => pen.createLinearGradient(0, -radius, 0, radius);
    fill(pen, circle(0, 0, radius), paintOf(piece));
    fill(pen, circle(0, 0, radius), blend(down(), { 0: light(0.22), 0.5: light(0), 1: shade(0.18) }));
    stroke(pen, circle(0, 0, radius * 0.7), blend(down(), { 0.15: shade(0.26), 0.85: light(0.4) }), unit * 0.03);
    const sign = isFirst
      ? new Path2D(`M${-arm} ${-arm}L${arm} ${arm}M${arm} ${-arm}L${-arm} ${arm}`)
      : circle(0, 0, arm * 1.15);
    stroke(pen, sign, isFirst ? light(0.88) : shade(0.6), unit * 0.07);
  },

  fly({ from, to, unit }) {
    const drop = to.y - from.y;
    if (drop <= 0) return glide([from, to], 150);
    const bounce = Math.min(drop * 0.08, unit * 0.3);
    return {
      milliseconds: 170 + 125 * Math.sqrt(drop / unit),
      at(time) {
        const rebound = (time - FALL) / (1 - FALL);
        return {
          x: to.x,
          y: time < FALL ? from.y + drop * (time / FALL) ** 2 : to.y - bounce * 4 * rebound * (1 - rebound),
        };
      },
    };
  },

  soundsOfMove: (_, { board, lastMove }) => [{ name: "disc", at: 0.7, fullness: fullnessOf(board, lastMove?.to) }],
};
