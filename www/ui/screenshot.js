// The picture that the editor's board was read from, cut down to its level.

import { byId } from "../dom.js";

/** Enough to tell the colours by, at any size that it is shown. */
const LONGEST_SIDE = 900;

/** @type {ImageBitmap | undefined} */
let shown;

/** @type {(view: View, picture?: ImageBitmap) => void} */
export function showScreenshot({ editor }, picture) {
  const canvas = byId("screenshot", HTMLCanvasElement);
  canvas.hidden = !picture;
  if (picture === shown) return;
  shown = picture;
  if (!picture || !editor?.frame) return;
  const [left, top, right, bottom] = editor.frame.map(
    (part, side) => (part / 1000) * (side % 2 ? picture.height : picture.width),
  );
  const [width, height] = [right - left, bottom - top];
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  Object.assign(canvas, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  canvas.getContext("2d")?.drawImage(picture, left, top, width, height, 0, 0, canvas.width, canvas.height);
}
