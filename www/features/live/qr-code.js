// Draws a QR code. It is a file of its own, which is loaded when one is asked for.

import { generate } from "lean-qr";

/** Dark on light in either theme, which is what cameras expect. @type {(canvas: HTMLCanvasElement, text: string) => void} */
export const drawCode = (canvas, text) => generate(text).toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255] });
