// Decodes one picture and has Rust read it, away from the page's thread.

import init, { checkPicture, draftOfPicture } from "../parlour.js";

/** More than any phone's screen has. A larger picture is scaled down, to spare the memory. */
const MOST_PIXELS = 6e6;

/** @param {Blob} file */
async function read(file) {
  const [bytes] = await Promise.all([file.arrayBuffer(), init()]);
  checkPicture(new Uint8Array(bytes));
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) return { draft: draftOfPicture(new Uint8Array(), 0) };
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / picture.width / picture.height));
  const [width, height] = [picture.width, picture.height].map((length) => Math.ceil(length * scale));
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.drawImage(picture, 0, 0, width, height);
  picture.close();
  const draft = draftOfPicture(new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer), width);
  return { draft, picture: canvas.transferToImageBitmap() };
}

addEventListener("message", (/** @type {MessageEvent<Blob>} */ { data }) => {
  read(data).then(
    (reading) => postMessage(reading, { transfer: reading.picture ? [reading.picture] : [] }),
    // An error would lose its own fields on the way.
    ({ reason, message }) => postMessage({ refusal: { reason, message } }),
  );
});
