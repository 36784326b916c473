// Moves each piece from where it is shown to where the view says it is. The state never waits for it.

import { centre, clamp, glide } from "../boards/geometry.js";
import { boardOf } from "../boards/index.js";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const [FADE, SHAKE, SETTLE, TURN] = [180, 360, 220, 420];
/** A captured piece waits until the one that takes it is near, and is then carried off. */
const [CAPTURE_WAIT, CAPTURE] = [90, 380];
/** The pieces of one move set off so long after each other, as far as the first few. */
const [STAGGER, MOST_STAGGERED] = [70, 5];

/**
 * @typedef {object} Body
 * @property {Piece} piece
 * @property {number} cell
 * @property {number} spot
 * @property {number} [source] the spot that its flight is from, if that is another
 * @property {Point} target
 * @property {boolean} isHeld
 * @property {Flight & { start: number }} [flight]
 * @property {number} [cameAt]
 * @property {number} [leftAt]
 * @property {number} [goneAt]
 * @property {number} [shakenAt]
 * @property {{ back: Piece, at: number }} [turn] the face that it had before it turned over
 */

/** @type {(body: Body, now: number) => boolean} */
const isFlying = ({ flight }, now) => flight !== undefined && now < flight.start + flight.milliseconds;

/** @type {(body: Body, now: number) => Point} */
function placeOf(body, now) {
  const { flight, target } = body;
  return flight && isFlying(body, now) ? flight.at(clamp((now - flight.start) / flight.milliseconds)) : target;
}

/** A piece that fades where it stands, or as it is carried `height` up. @type {(body: Body, now: number, height: number) => Body} */
function leaving(body, now, height) {
  if (!height) return { ...body, isHeld: false, leftAt: now, goneAt: now + FADE };
  const [start, from] = [now + CAPTURE_WAIT, body.target];
  const target = { x: from.x + height * 0.5, y: from.y - height * 1.1 };
  const flight = { start, ...glide([from, target], CAPTURE) };
  return { ...body, target, flight, leftAt: start + CAPTURE / 3, goneAt: start + CAPTURE };
}

export class Motion {
  /** @type {Map<number, Body>} */
  #bodies = new Map();
  /** When the last piece in flight will have landed. */
  restsAt = 0;
  /** When nothing will stir any more. */
  stillAt = 0;
  #unit = 0;

  /**
   * Sets off whatever has to move.
   * @param {View} view
   * @param {Layout} layout
   * @param {{ isInstant: boolean, dragged?: Point | null }} how
   */
  follow({ game, board, hand }, layout, { isInstant, dragged }) {
    const now = performance.now();
    const [old, fly, unit] = [this.#bodies, boardOf(game).fly, layout.unit];
    const spotOf = (/** @type {number} */ cell) => (board.isStacked ? cell % board.columns : cell);
    // Tokens come from the top, so these are the top of a stack.
    const held = board.tokens.filter(({ cell }) => spotOf(cell) === hand.lifted).slice(0, hand.handful);
    const movers = board.tokens
      .filter(({ id, cell }) => (old.get(id)?.spot ?? spotOf(cell)) !== spotOf(cell))
      .reverse();
    this.#bodies = new Map();
    this.#unit = unit;
    if (isInstant) [this.restsAt, this.stillAt] = [0, 0];

    for (const token of board.tokens) {
      const { id, symbol, cell } = token;
      const [spot, isHeld, before] = [spotOf(cell), held.includes(token), isInstant ? undefined : old.get(id)];
      const piece = /** @type {Piece} */ (board.pieces.find((piece) => piece.symbol === symbol));
      const grip = isHeld ? (dragged ?? layout.hand(spot)) : undefined;
      const target = grip ? { x: grip.x, y: grip.y + held.indexOf(token) * unit } : centre(layout.cells[cell]);
      const isNew = !isInstant && (!before || before.leftAt !== undefined);
      /** @type {Body} */
      const body = { ...(isNew ? {} : before), piece, cell, spot, target, isHeld };
      if (before?.piece.paint === "unknown" && piece.paint !== "unknown" && !board.isDraft)
        body.turn = { back: before.piece, at: now };
      if (isHeld && dragged) {
        [body.flight, body.source] = [undefined, undefined];
      } else if (isNew && !board.isDraft && !hand.lifts) {
        body.flight = {
          start: now,
          ...fly({ from: layout.hand(spot), to: target, via: [], unit, isToOtherSpot: false }),
        };
      } else if (isNew) {
        [body.cameAt, body.flight] = [now, undefined];
      } else if (before && (before.target.x !== target.x || before.target.y !== target.y)) {
        const from = placeOf(before, now);
        const via = before.spot !== spot || from.x !== target.x ? [layout.hand(before.spot), layout.hand(spot)] : [];
        const wait = Math.min(Math.max(movers.indexOf(token), 0), MOST_STAGGERED) * STAGGER;
        const source = before.spot === spot ? undefined : before.spot;
        body.source = source;
        body.flight = {
          start: now + wait,
          ...fly({ from, to: target, via, unit, isToOtherSpot: source !== undefined }),
        };
      }
      this.#keep(id, body);
    }
    for (const [id, body] of isInstant ? [] : old) {
      if (this.#bodies.has(id) || now >= (body.goneAt ?? Infinity)) continue;
      const isCaptured = movers.some(({ cell }) => cell === body.cell) && !board.isStacked;
      this.#keep(id, body.goneAt ? body : leaving(body, now, isCaptured ? unit : 0));
    }
  }

  /** Shakes the piece on a spot, or the top of its stack. @param {number} spot */
  shake(spot) {
    const pieces = [...this.#bodies.values()].filter((body) => body.spot === spot && !body.goneAt);
    const [top] = pieces.sort((one, other) => one.cell - other.cell);
    if (!top) return;
    top.shakenAt = performance.now();
    this.stillAt = Math.max(this.stillAt, top.shakenAt + SHAKE);
  }

  /** @type {(id: number, body: Body) => void} */
  #keep(id, body) {
    const { flight, cameAt = -FADE, goneAt = 0 } = body;
    this.#bodies.set(id, body);
    const landsAt = flight && !goneAt ? flight.start + flight.milliseconds : -SETTLE;
    this.restsAt = Math.max(this.restsAt, cameAt + FADE, landsAt);
    this.stillAt = Math.max(this.stillAt, this.restsAt, goneAt, landsAt + SETTLE, (body.turn?.at ?? -TURN) + TURN);
  }

  /** @returns {Sprite[]} */
  sprites(now = performance.now()) {
    const sprites = [...this.#bodies.values()].map((body) => {
      const { piece, cell, flight, cameAt = -FADE, leftAt, goneAt = 0, shakenAt = -SHAKE } = body;
      const alpha = leftAt === undefined ? clamp((now - cameAt) / FADE) : clamp((goneAt - now) / (goneAt - leftAt));
      const [{ x, y }, unshaken] = [placeOf(body, now), 1 - clamp((now - shakenAt) / SHAKE)];
      const turned = body.turn ? clamp((now - body.turn.at) / TURN) : 1;
      return {
        piece: body.turn && turned < 0.5 ? body.turn.back : piece,
        breadth: Math.max(Math.abs(Math.cos(turned * Math.PI)), 0.02),
        cell,
        x: x + Math.sin(unshaken * 6 * Math.PI) * unshaken * Math.max(this.#unit * 0.14, 4),
        y,
        alpha,
        scale: 0.7 + 0.3 * alpha,
        isRaised: body.isHeld || isFlying(body, now),
        source: isFlying(body, now) ? body.source : undefined,
        flown: flight ? clamp((now - flight.start) / flight.milliseconds) : 1,
        settled: flight ? clamp((now - flight.start - flight.milliseconds) / SETTLE) : 1,
      };
    });
    return sprites.filter(({ alpha }) => alpha > 0).sort((one, other) => Number(one.isRaised) - Number(other.isRaised));
  }
}
