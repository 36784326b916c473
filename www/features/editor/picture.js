// The picture that the editor's board was read from, cut down to its level. It is never stored.

import { byId } from "../../base/dom.js";

/** Enough to tell the colours by, at any size that it is shown. */
const LONGEST_SIDE = 900;

/** The picture that is waiting for its draft to be shown. @type {ImageBitmap | undefined} */
let waiting;
/** The draft that has a picture. @type {GameId | undefined} */
let owner;

/** @type {(id: GameId, picture?: ImageBitmap) => void} */
export function keepPicture(id, picture) {
  waiting = picture;
  owner = picture && id;
}

/** @param {View} view */
export function showPicture({ id, modes }) {
  const [canvas, picture, frame] = [byId("screenshot", HTMLCanvasElement), waiting, modes.editor?.frame];
  canvas.hidden = id !== owner;
  if (canvas.hidden || !picture || !frame) return;
  const [left, top, right, bottom] = frame.map(
    (part, side) => (part / 1000) * (side % 2 ? picture.height : picture.width),
  );
  const [width, height] = [right - left, bottom - top];
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  Object.assign(canvas, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  canvas.getContext("2d")?.drawImage(picture, left, top, width, height, 0, 0, canvas.width, canvas.height);
  picture.close();
  waiting = undefined;
}
