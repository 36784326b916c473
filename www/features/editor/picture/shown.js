// The picture that the editor's board was read from, cut down to that board. It is never stored.

import { byId } from "../../../base/dom.js";

/** Enough to tell the colours by, at any size that it is shown. */
const LONGEST_SIDE = 900;

/** The latest picture, and the draft that it belongs to. @type {{ id: GameId, file: Blob, picture: ImageBitmap, isDrawn?: boolean } | undefined} */
let kept;

/** @type {(id: GameId, reading?: import("./client.js").Reading) => void} */
export function keepPicture(id, reading) {
  kept?.picture.close();
  kept = reading && { id, file: reading.file, picture: reading.picture };
}

/** @param {View} view */
export const pictureOf = ({ id }) => (kept?.id === id ? kept : undefined);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ImageBitmap} picture
 * @param {number[]} frame the left, top, right and bottom of the part to draw, in thousandths
 */
export function drawPart(canvas, picture, frame) {
  const [left, top, right, bottom] = frame.map(
    (part, side) => (part / 1000) * (side % 2 ? picture.height : picture.width),
  );
  const [width, height] = [right - left, bottom - top];
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  Object.assign(canvas, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  canvas.getContext("2d")?.drawImage(picture, left, top, width, height, 0, 0, canvas.width, canvas.height);
}

/** @param {View} view */
export function showPicture(view) {
  const [canvas, own, { editor }] = [byId("screenshot", HTMLCanvasElement), pictureOf(view), view.modes];
  canvas.hidden = !own;
  byId("place-corners").hidden = !(own && editor?.corners);
  if (!own || own.isDrawn || !editor?.frame) return;
  drawPart(canvas, own.picture, editor.frame);
  own.isDrawn = true;
  // Only placing the corners needs the whole picture again.
  if (!editor.corners) own.picture.close();
}
