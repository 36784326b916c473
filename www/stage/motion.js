// Moves each piece from where it is shown to where the view says it is. The state never waits for it.

import { centre } from "../boards/geometry.js";
import { boardOf } from "../boards/index.js";

const FADE = 180;
/** The pieces of one move set off so long after each other, as far as the first few. */
const [STAGGER, MOST_STAGGERED] = [70, 5];

/**
 * @typedef {object} Body
 * @property {Piece} piece
 * @property {number} cell
 * @property {number} spot
 * @property {Point} target
 * @property {boolean} isHeld
 * @property {Flight & { start: number }} [flight]
 * @property {number} [cameAt]
 * @property {number} [leftAt]
 */

/** @type {(part: number) => number} */
const clamp = (part) => Math.min(Math.max(part, 0), 1);

/** @type {(body: Body, now: number) => boolean} */
const isFlying = ({ flight }, now) => flight !== undefined && now < flight.start + flight.milliseconds;

/** @type {(body: Body, now: number) => Point} */
function placeOf(body, now) {
  const { flight, target } = body;
  return flight && isFlying(body, now) ? flight.at(clamp((now - flight.start) / flight.milliseconds)) : target;
}

export class Motion {
  /** @type {Map<number, Body>} */
  #bodies = new Map();
  /** When the last piece in flight will have landed. */
  restsAt = 0;

  /**
   * Sets off whatever has to move.
   * @param {View} view
   * @param {Layout} layout
   * @param {{ isInstant: boolean, dragged?: Point | null }} how
   */
  follow({ game, board, play }, layout, { isInstant, dragged }) {
    const now = performance.now();
    const [old, fly, unit] = [this.#bodies, boardOf(game).fly, layout.unit];
    const spotOf = (/** @type {number} */ cell) => (board.isStacked ? cell % board.columns : cell);
    // Tokens come from the top, so these are the top of a stack.
    const held = board.tokens.filter(({ cell }) => spotOf(cell) === play?.lifted).slice(0, play?.handful);
    const movers = board.tokens
      .filter(({ id, cell }) => (old.get(id)?.spot ?? spotOf(cell)) !== spotOf(cell))
      .reverse();
    this.#bodies = new Map();
    if (isInstant) this.restsAt = 0;

    for (const token of board.tokens) {
      const { id, symbol, cell } = token;
      const [spot, isHeld, before] = [spotOf(cell), held.includes(token), isInstant ? undefined : old.get(id)];
      const piece = /** @type {Piece} */ (board.pieces.find((piece) => piece.symbol === symbol));
      const grip = isHeld ? (dragged ?? layout.hand(spot)) : undefined;
      const target = grip ? { x: grip.x, y: grip.y + held.indexOf(token) * unit } : centre(layout.cells[cell]);
      const isNew = !isInstant && (!before || before.leftAt !== undefined);
      /** @type {Body} */
      const body = { piece, cell, spot, target, isHeld, flight: before?.flight, cameAt: before?.cameAt };
      if (isHeld && dragged) {
        body.flight = undefined;
      } else if (isNew && play && !play.lifts) {
        body.flight = { start: now, ...fly({ from: layout.hand(spot), to: target, via: [], unit }) };
      } else if (isNew) {
        [body.cameAt, body.flight] = [now, undefined];
      } else if (before && (before.target.x !== target.x || before.target.y !== target.y)) {
        const from = placeOf(before, now);
        const via = before.spot !== spot || from.x !== target.x ? [layout.hand(before.spot), layout.hand(spot)] : [];
        const wait = Math.min(Math.max(movers.indexOf(token), 0), MOST_STAGGERED) * STAGGER;
        body.flight = { start: now + wait, ...fly({ from, to: target, via, unit }) };
      }
      this.#keep(id, body);
    }
    for (const [id, body] of isInstant ? [] : old) {
      const leftAt = body.leftAt ?? now;
      if (!this.#bodies.has(id) && now < leftAt + FADE) this.#keep(id, { ...body, leftAt, isHeld: false });
    }
  }

  /** @type {(id: number, body: Body) => void} */
  #keep(id, body) {
    const { flight, cameAt, leftAt } = body;
    this.#bodies.set(id, body);
    const faded = (leftAt ?? cameAt ?? -FADE) + FADE;
    this.restsAt = Math.max(this.restsAt, faded, flight ? flight.start + flight.milliseconds : 0);
  }

  /** @returns {Sprite[]} */
  sprites(now = performance.now()) {
    const sprites = [...this.#bodies.values()].map((body) => {
      const { piece, cell, cameAt = -FADE, leftAt } = body;
      const alpha = leftAt === undefined ? clamp((now - cameAt) / FADE) : 1 - clamp((now - leftAt) / FADE);
      return {
        piece,
        cell,
        ...placeOf(body, now),
        alpha,
        scale: 0.7 + 0.3 * alpha,
        isRaised: body.isHeld || isFlying(body, now),
      };
    });
    return sprites.filter(({ alpha }) => alpha > 0).sort((one, other) => Number(one.isRaised) - Number(other.isRaised));
  }
}
