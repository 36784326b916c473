// The look of glossy balls.

import { isOn } from "../../storage/settings.js";
import { emblemPath } from "../emblems.js";
import { between, distance, glide } from "../geometry.js";
import { blend, circle, colour, drawSprite, fill, light, paintOf, shade, stroke, write } from "../paint.js";
import { drawBack, drawFront } from "./glass.js";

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

/** The shape that tells a colour apart, or the sign of a hidden one. @type {BoardModule["drawPiece"]} */
export function drawEmblem(pen, piece, unit) {
  if (piece.paint === "unknown") return write(pen, "?", { x: 0, y: 0 }, unit * 0.62, light(0.92));
  if (!isOn("emblems")) return;
  const emblem = emblemPath(piece.emblem, unit * (unit < 24 ? 0.3 : 0.24));
  fill(pen, emblem, isPale(pen, paintOf(piece)) ? shade(0.7) : light(0.92));
}

/** @type {BoardModule["drawPiece"]} */
export function drawBall(pen, piece, unit) {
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
  drawEmblem(pen, piece, unit);
}

/** @type {BoardModule["draw"]} */
export function drawBalls(pen, scene) {
  const { spots, unit } = scene.layout;
  for (const tube of spots.keys()) drawBack(pen, scene, tube);
  for (const sprite of scene.sprites) drawSprite(pen, { name: "ball", drawPiece: drawBall }, sprite, unit);
  for (const tube of spots.keys()) drawFront(pen, scene, tube);
}

/** @type {BoardModule["fly"]} */
export function flyBall({ from, to, via, unit }) {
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
}
