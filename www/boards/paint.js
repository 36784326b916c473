// What the boards share in drawing: the style sheet's colours, shapes, text, wood and a cache.

/** @type {Map<string, string>} */
const colours = new Map();
/** @type {Map<string, HTMLCanvasElement>} */
const stamps = new Map();
const MOST_STAMPS = 96;

export function forgetPaints() {
  colours.clear();
  stamps.clear();
}

/** @param {string} name a custom property of the style sheet, without its dashes */
export function colour(name) {
  const value = colours.get(name) ?? getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
  colours.set(name, value);
  return value;
}

/** @param {Piece} piece */
export function paintOf({ paint }) {
  return paint.startsWith("#") ? paint : colour(`paint-${paint.replace(" ", "-")}`);
}

/** @type {(alpha: number) => string} */
export const light = (alpha) => `rgb(255 255 255 / ${alpha})`;
/** @type {(alpha: number) => string} */
export const shade = (alpha) => `rgb(20 10 0 / ${alpha})`;

/**
 * @param {CanvasGradient} gradient
 * @param {Record<number, string>} stops
 */
export function blend(gradient, stops) {
  for (const [offset, stop] of Object.entries(stops)) gradient.addColorStop(Number(offset), stop);
  return gradient;
}

/** @type {(x: number, y: number, radius: number) => Path2D} */
export function circle(x, y, radius) {
  const path = new Path2D();
  path.arc(x, y, Math.max(radius, 0), 0, 2 * Math.PI);
  return path;
}

/** @type {(rect: Rect, radii: number | number[]) => Path2D} */
export function rounded({ x, y, width, height }, radii) {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radii);
  return path;
}

/** @type {(pen: Pen, path: Path2D, style: string | CanvasGradient) => void} */
export function fill(pen, path, style) {
  pen.fillStyle = style;
  pen.fill(path, "evenodd");
}

/** @type {(pen: Pen, path: Path2D, style: string | CanvasGradient, width: number) => void} */
export function stroke(pen, path, style, width) {
  Object.assign(pen, { strokeStyle: style, lineWidth: width, lineCap: "round", lineJoin: "round" });
  pen.stroke(path);
}

/**
 * Fills a path that stands `height` above the table.
 * @type {(pen: Pen, path: Path2D, style: string, height: number) => void}
 */
export function fillRaised(pen, path, style, height) {
  // Faint outlines make a soft shadow at a fraction of the cost of a blur.
  pen.translate(0, height);
  for (const spread of [0.5, 1.5, 2.5, 3.5]) stroke(pen, path, shade(0.06), spread * height);
  pen.translate(0, -height);
  fill(pen, path, style);
}

/** @type {(pen: Pen, size: number) => void} */
export function setFont(pen, size) {
  Object.assign(pen, { font: `700 ${size}px ${colour("font-text")}`, textAlign: "center", textBaseline: "alphabetic" });
}

/**
 * Writes text with its ink, rather than its line, centred on a point.
 * @type {(pen: Pen, text: string, at: Point, size: number, style: string) => void}
 */
export function write(pen, text, { x, y }, size, style) {
  setFont(pen, size);
  const ink = pen.measureText(text);
  pen.fillStyle = style;
  pen.fillText(text, x, y + (ink.actualBoundingBoxAscent - ink.actualBoundingBoxDescent) / 2);
}

/**
 * Streaks a surface with grain. The same seed gives the same plank.
 * @param {Pen} pen
 * @param {Path2D} surface
 * @param {Rect} bounds
 * @param {number} seed
 * @param {boolean} [isUpright]
 */
export function grain(pen, surface, bounds, seed, isUpright = false) {
  const chance = () => {
    seed = (seed * 16807 + 11) % 2147483647;
    return (seed % 1000) / 1000;
  };
  const [length, breadth] = isUpright ? [bounds.height, bounds.width] : [bounds.width, bounds.height];
  pen.save();
  pen.clip(surface);
  pen.translate(bounds.x, bounds.y);
  if (isUpright) pen.transform(0, 1, 1, 0, 0, 0);
  // Straight streaks, because curves would take a slow phone far longer.
  for (let y = 0; y < breadth; y += 1 + chance() * 2.6) {
    pen.fillStyle = chance() < 0.7 ? shade(0.02 + chance() * 0.07) : light(chance() * 0.07);
    pen.fillRect((chance() - 0.6) * length, y, (0.7 + chance()) * length, 0.5 + chance() * 1.3);
  }
  pen.restore();
}

/**
 * A bevelled piece of wood.
 * @type {(pen: Pen, rect: Rect, radius: number, height: number) => void}
 */
export function plank(pen, rect, radius, height) {
  const path = rounded(rect, radius);
  fillRaised(pen, path, colour("wood-frame"), height);
  grain(pen, path, rect, 7);
  const sheen = () => pen.createLinearGradient(0, rect.y, 0, rect.y + rect.height);
  fill(pen, path, blend(sheen(), { 0: light(0.1), 1: shade(0.14) }));
  stroke(pen, path, blend(sheen(), { 0: light(0.3), 1: shade(0.45) }), 1.5);
}

/**
 * Draws something that is costly and seldom changes, from a cache where it can.
 * @param {Pen} pen
 * @param {string} name different for each picture of one size
 * @param {Rect} bounds
 * @param {(pen: Pen) => void} draw
 */
export function stamp(pen, name, bounds, draw) {
  const scale = devicePixelRatio;
  const [x, y] = [Math.floor(bounds.x * scale), Math.floor(bounds.y * scale)];
  const [width, height] = [Math.ceil(bounds.width * scale) + 1, Math.ceil(bounds.height * scale) + 1];
  const key = [name, bounds.x, bounds.y, bounds.width, bounds.height, scale].join();
  let picture = stamps.get(key);
  if (!picture) {
    // A window being resized would otherwise leave a board's worth of pixels behind at every size.
    const pixels = [...stamps.values()].reduce((sum, kept) => sum + kept.width * kept.height, 0);
    if (stamps.size >= MOST_STAMPS || pixels > 12e6) stamps.clear();
    picture = Object.assign(document.createElement("canvas"), { width, height });
    // It is not in the document, so its events do not reach the window by themselves.
    picture.addEventListener("contextrestored", () => dispatchEvent(new Event("contextrestored")));
    const its = /** @type {Pen} */ (picture.getContext("2d"));
    its.setTransform(scale, 0, 0, scale, -x, -y);
    draw(its);
    stamps.set(key, picture);
  }
  pen.drawImage(picture, x / scale, y / scale, width / scale, height / scale);
}

/**
 * @param {Pen} pen
 * @param {{ name: string, drawPiece: BoardModule["drawPiece"] }} board
 * @param {Pick<Sprite, "piece" | "x" | "y" | "scale" | "alpha"> & Partial<Sprite>} sprite
 * @param {number} unit
 */
export function drawSprite(pen, board, { piece, x, y, scale, breadth = 1, alpha }, unit) {
  // Whole device pixels keep a resting piece sharp.
  const snap = (/** @type {number} */ length) => Math.round(length * devicePixelRatio) / devicePixelRatio;
  pen.save();
  pen.globalAlpha *= alpha;
  pen.translate(snap(x), snap(y));
  pen.scale(scale * breadth, scale);
  const bounds = { x: -unit * 0.65, y: -unit * 0.65, width: unit * 1.3, height: unit * 1.3 };
  stamp(pen, board.name + piece.symbol + piece.paint + piece.emblem, bounds, (its) =>
    board.drawPiece(its, piece, unit),
  );
  pen.restore();
}
