// The look of coloured water. Each ball is a layer, and while some are in flight their bottle pours.
// It only draws the same sprites otherwise, so input, marks and hidden balls need no code for it.

import { between, centre, clamp, easeInOut, glide } from "../geometry.js";
import { drawSprite, paintOf, stroke } from "../paint.js";
import { drawEmblem } from "./balls.js";
import { drawBack, drawFront, outline } from "./glass.js";
import { glassOf } from "./layout.js";

const POUR_MILLISECONDS = 680;
/** The parts of that time in which the bottle goes to the other, and comes back. */
const [GOING, COMING] = [0.28, 0.22];
/** In layers: how far a chosen bottle is raised, and how far over the other's mouth it pours. */
const [RAISE, DROP] = [0.45, 0.12];
/** A layer is thinner in a bottle that lies aslant. */
const THINNING = 0.3;

/**
 * @typedef {{ sprite: Sprite, depth: number }} Layer its depth is from 0 to 1
 * @typedef {object} Pour
 * @property {number} from
 * @property {number} to
 * @property {Sprite[]} sprites
 * @property {number} away how far the bottle has come from its place, from 0 to 1
 * @property {number} poured how much has run out, from 0 to 1
 */

/** The time is all that water takes from a flight to another bottle. @type {BoardModule["fly"]} */
export const flyWater = ({ from, to, isToOtherSpot }) => glide([from, to], isToOtherSpot ? POUR_MILLISECONDS : 130);

/** @type {(scene: Scene) => Pour[]} */
function poursOf({ sprites, layout }) {
  /** @type {Pour[]} */
  const pours = [];
  for (const sprite of sprites) {
    const [from, to] = [sprite.source, sprite.cell % layout.spots.length];
    if (from === undefined) continue;
    const known = pours.find((it) => it.from === from && it.to === to);
    known?.sprites.push(sprite);
    if (!known) pours.push({ from, to, sprites: [sprite], away: 0, poured: 0 });
  }
  for (const pour of pours) {
    // The layers set off one after another, and the last sets the pace.
    const time = Math.min(...pour.sprites.map(({ flown }) => flown));
    pour.away = easeInOut(Math.min(clamp(time / GOING), clamp((1 - time) / COMING)));
    pour.poured = clamp((time - GOING) / (1 - GOING - COMING));
  }
  return pours;
}

/** A bottle's layers from the bottom, with what is still to run out of it on top. @type {(scene: Scene, pours: Pour[], tube: number) => Layer[]} */
function layersOf({ sprites, layout }, pours, tube) {
  /** @type {(sprites: Sprite[], share: number) => Layer[]} */
  const filled = (some, share) =>
    some
      .toSorted((one, other) => other.cell - one.cell)
      .map((sprite, index) => ({ sprite, depth: clamp(share * some.length - index) }));
  const resting = sprites.filter(({ cell, source }) => cell % layout.spots.length === tube && source === undefined);
  return [
    ...filled(resting, 1),
    ...pours.filter(({ to }) => to === tube).flatMap((it) => filled(it.sprites, it.poured)),
    ...pours.filter(({ from }) => from === tube).flatMap((it) => filled(it.sprites, 1 - it.poured)),
  ];
}

/** @param {Layer[]} layers */
const depthOf = (layers) => layers.reduce((sum, { depth }) => sum + depth, 0);

/** A bottle goes with its top layer, when that is lifted, dragged or shaken. @type {(layout: Layout, tube: number, top?: Sprite) => Point} */
function offsetOf(layout, tube, top) {
  if (!top || top.source !== undefined) return { x: 0, y: 0 };
  const [rest, hand] = [centre(layout.cells[top.cell]), layout.hand(tube)];
  const raise = RAISE * layout.unit;
  const isDragged = top.isRaised && Math.abs(top.x - rest.x) > layout.unit * 0.2;
  const y = isDragged ? top.y - hand.y - raise : -raise * clamp((rest.y - top.y) / (rest.y - hand.y));
  return { x: top.x - rest.x, y };
}

/** Where a stream begins. @type {(layout: Layout, tube: number) => Point} */
const spoutOver = (layout, tube) => ({ x: layout.hand(tube).x, y: glassOf(layout, tube).y - DROP * layout.unit });

/**
 * Moves the pen, so that a bottle which is drawn in its place is over another and aslant.
 * @returns {{ floor: number, thickness: number }} the level of its lowest point, and of one layer
 * @param {Pen} pen
 * @param {Layout} layout
 * @param {Pour} pour
 * @param {number} depth of all that is in it
 */
function tilt(pen, layout, { from, to, away }, depth) {
  const [glass, spout, { spots, unit }] = [glassOf(layout, from), spoutOver(layout, to), layout];
  // The bottle lies on the side that has more room.
  const middle = spots.reduce((sum, spot) => sum + centre(spot).x, 0) / spots.length;
  const leaning = Math.sign(Math.round(spout.x - middle)) || Math.sign(spout.x - centre(glass).x) || 1;
  const lip = { x: centre(glass).x + (leaning * glass.width) / 2, y: glass.y };
  const [held, thickness] = [between(lip, spout, away), unit * (1 - THINNING * away)];
  // At its full slant the water just reaches the lip.
  const slant = away * Math.acos(clamp((depth * thickness) / glass.height));
  pen.translate(held.x, held.y);
  pen.rotate(leaning * slant);
  pen.translate(-lip.x, -lip.y);
  return { floor: held.y + glass.height * Math.cos(slant), thickness };
}

/** @type {(pen: Pen, scene: Scene, pours: Pour[], tube: number) => void} */
function drawBottle(pen, scene, pours, tube) {
  const [{ layout, view }, table] = [scene, pen.getTransform()];
  const [glass, layers, pour] = [
    glassOf(layout, tube),
    layersOf(scene, pours, tube),
    pours.findLast(({ from }) => from === tube),
  ];
  const [{ unit }, offset] = [layout, offsetOf(layout, tube, layers.at(-1)?.sprite)];
  const bottom = layout.cells[layout.cells.length - layout.spots.length + tube].y + unit;
  pen.save();
  if (!pour) pen.translate(offset.x, offset.y);
  const { floor, thickness } = pour
    ? tilt(pen, layout, pour, depthOf(layers))
    : { floor: bottom + offset.y, thickness: unit };
  drawBack(pen, scene, tube);

  // Water lies level, however its bottle is held.
  pen.save();
  pen.clip(outline(glass));
  pen.setTransform(table);
  const across = pour ? { x: 0, width: pen.canvas.width } : { x: glass.x + offset.x, width: glass.width };
  let level = floor;
  for (const [index, { sprite, depth }] of layers.entries()) {
    // A draft may have gaps.
    level = view.board.isDraft ? layout.cells[sprite.cell].y : level - depth * thickness;
    pen.fillStyle = paintOf(sprite.piece);
    const overlap = index === 0 && level + thickness >= floor - 1 ? unit : 0.6;
    if (depth > 0) pen.fillRect(across.x, level, across.width, depth * thickness + overlap);
  }
  pen.restore();

  for (const [index, { sprite, depth }] of layers.entries()) {
    const y = view.board.isDraft ? centre(layout.cells[sprite.cell]).y : bottom - (index + 0.5) * unit;
    const alpha = clamp(depth * 4 - 3) * clamp(1 - 5 * (pour?.away ?? 0));
    if (alpha > 0)
      drawSprite(pen, { name: "water", drawPiece: drawEmblem }, { ...sprite, x: centre(glass).x, y, alpha }, unit);
  }
  drawFront(pen, scene, tube);
  pen.restore();
}

/** @type {(pen: Pen, scene: Scene, pours: Pour[], pour: Pour) => void} */
function drawStream(pen, scene, pours, { to, sprites, poured }) {
  if (poured <= 0 || poured >= 1) return;
  const [{ layout }, { x, y }] = [scene, spoutOver(scene.layout, to)];
  const glass = glassOf(layout, to);
  const surface = glass.y + glass.height - (depthOf(layersOf(scene, pours, to)) + 0.1) * layout.unit;
  const width = layout.unit * 0.15 * Math.min(1, 8 * poured, 8 * (1 - poured));
  stroke(pen, new Path2D(`M${x} ${y}V${surface}`), paintOf(sprites[0].piece), width);
}

/** @type {BoardModule["draw"]} */
export function drawWater(pen, scene) {
  const pours = poursOf(scene);
  const isAloft = (/** @type {number} */ tube) =>
    tube === scene.view.hand.lifted || pours.some(({ from }) => from === tube);
  const tubes = [...scene.layout.spots.keys()];
  for (const pour of pours) drawStream(pen, scene, pours, pour);
  for (const tube of tubes.toSorted((one, other) => Number(isAloft(one)) - Number(isAloft(other))))
    drawBottle(pen, scene, pours, tube);
}
