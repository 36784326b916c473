// Still pictures of boards and pieces, for cards, previews and buttons.

import { element } from "../base/dom.js";
import { nextTask } from "../base/time.js";
import { centre } from "../boards/geometry.js";
import { boardOf } from "../boards/index.js";
import { Opened } from "../parlour.js";
import { Motion } from "./motion.js";
import { drawAdvice } from "./overlays.js";
import { keepDrawn, repaint } from "./surface.js";

const SMALLEST_LAYOUT = 240;

let lastTurn = Promise.resolve();

/** Gives each board a frame of its own: three at once would stall a slow phone. @param {() => void} draw */
function inTurn(draw) {
  lastTurn = lastTurn
    .then(() => new Promise(requestAnimationFrame))
    .then(nextTask)
    .then(draw);
}

/**
 * @param {import("./surface.js").Painter} paint
 * @param {(draw: () => void) => void} [when]
 */
function picture(paint, when = (draw) => draw()) {
  const canvas = element("canvas", { ariaHidden: "true" });
  keepDrawn(canvas, () => when(() => repaint(canvas, paint)));
  return canvas;
}

/** @param {View} view */
export function boardPicture(view) {
  const board = boardOf(view.game);
  /** @type {import("./surface.js").Painter} */
  const paint = (pen, width, height) => {
    // A small picture is a miniature: laid out as it is, its labels would crowd it.
    const scale = Math.min(1, Math.min(width, height) / SMALLEST_LAYOUT);
    const [layout, motion] = [board.layout(view, width / scale, height / scale), new Motion()];
    pen.scale(scale, scale);
    motion.follow(view, layout, { isInstant: true });
    const scene = { view, layout, sprites: motion.sprites(), aim: null, isAtRest: true };
    board.draw(pen, scene);
    drawAdvice(pen, scene);
  };
  return picture(paint, inTurn);
}

/** A position in one-line notation, perhaps with an arrow for a move. @type {(position: string, advised?: Gesture | null) => HTMLCanvasElement} */
export function pictureOf(position, advised = null) {
  const opened = new Opened(new TextEncoder().encode(position), "");
  const table = opened.table(0, undefined, false, 0);
  const view = table.view();
  table.free();
  opened.free();
  return boardPicture({ ...view, drawing: { ...view.drawing, advised } });
}

/**
 * @param {string} game
 * @param {Piece} piece
 */
export function piecePicture(game, piece) {
  return picture((pen, width, height) => {
    const { x, y } = centre({ x: 0, y: 0, width, height });
    pen.translate(x, y);
    boardOf(game).drawPiece(pen, piece, width);
  });
}

/** @type {(view: View, symbol: string) => Piece} */
export const pieceWith = ({ board }, symbol) =>
  /** @type {Piece} */ (board.pieces.find((piece) => piece.symbol === symbol));
