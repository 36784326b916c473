// Decodes one picture and has Rust read it, away from the page's thread.

import init, { checkPicture, draftOfPicture } from "../../../parlour.js";

/** More than any phone's screen has. A larger picture is scaled down, to spare the memory. */
const MOST_PIXELS = 6e6;
/** Every browser can make a canvas so long. */
const LONGEST_SIDE = 16_000;

/** @param {Blob} file */
async function read(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  checkPicture(bytes);
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) return { draft: draftOfPicture(bytes, new Uint8Array(), 0) };
  const longest = Math.max(picture.width, picture.height);
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / picture.width / picture.height), LONGEST_SIDE / longest);
  const [width, height] = [picture.width, picture.height].map((length) => Math.ceil(length * scale));
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.drawImage(picture, 0, 0, width, height);
  picture.close();
  const draft = draftOfPicture(bytes, new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer), width);
  return { draft, picture: canvas.transferToImageBitmap() };
}

addEventListener("message", async (/** @type {MessageEvent<Blob>} */ { data }) => {
  try {
    await init();
  } catch (error) {
    return reportError(error);
  }
  read(data).then(
    (reading) => postMessage(reading, { transfer: reading.picture ? [reading.picture] : [] }),
    // An error would lose its own fields on the way.
    ({ reason, message }) => postMessage({ refusal: { reason, message } }),
  );
});
