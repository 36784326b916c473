// A canvas that stays sharp, whatever its size, the zoom or the screen.

import { forgetPaints } from "../boards/paint.js";

/** @typedef {(pen: Pen, width: number, height: number) => void} Painter */

/** Each canvas's size as it was last reported. Asking for it would force a layout. @type {WeakMap<Element, DOMRectReadOnly>} */
const knownSizes = new WeakMap();

/**
 * Clears a canvas at its displayed size, and has it painted in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {Painter} paint
 */
export function repaint(canvas, paint) {
  const { width, height } = knownSizes.get(canvas) ?? { width: 0, height: 0 };
  const pen = canvas.getContext("2d");
  if (!pen || width < 8 || height < 8) return;
  const [across, down] = [width, height].map((length) => Math.round(length * devicePixelRatio));
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  pen.resetTransform();
  pen.clearRect(0, 0, across, down);
  pen.scale(devicePixelRatio, devicePixelRatio);
  paint(pen, width, height);
}

/** @type {WeakMap<Element, () => void>} */
const redraws = new WeakMap();
/** @type {(canvas: Element) => void} */
const redraw = (canvas) => redraws.get(canvas)?.();
const redrawAll = () => document.querySelectorAll("canvas").forEach(redraw);
const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    knownSizes.set(target, contentRect);
    if (target.isConnected) redraw(target);
    else sizes.unobserve(target);
  }
});

function watchDensity() {
  const onChange = () => {
    watchDensity();
    redrawAll();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true });
}
watchDensity();
addEventListener("contextrestored", redrawAfresh, { capture: true });

/** For when the theme or the pieces look different, or a restart of the graphics process has left every canvas blank. */
export function redrawAfresh() {
  forgetPaints();
  redrawAll();
}

/**
 * Calls `draw` whenever the canvas has a new size, density or theme.
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} draw
 */
export function keepDrawn(canvas, draw) {
  redraws.set(canvas, draw);
  sizes.observe(canvas);
}
