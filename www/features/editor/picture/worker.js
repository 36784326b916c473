// Decodes one picture and has Rust read it, away from the page's thread.

import init, { checkPicture, Pixels } from "../../../parlour-pictures.js";

/** More than any phone's screen has. A larger picture is scaled down, to spare the memory. */
const MOST_PIXELS = 6e6;
/** Every browser can make a canvas so long. */
const LONGEST_SIDE = 16_000;

/** A file that cannot be decoded gives a canvas with no pixels. @param {Blob} file */
async function decode(file) {
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) return { canvas: new OffscreenCanvas(0, 0), rgba: new Uint8Array() };
  const longest = Math.max(picture.width, picture.height);
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / picture.width / picture.height), LONGEST_SIDE / longest);
  const [width, height] = [picture.width, picture.height].map((length) => Math.ceil(length * scale));
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.drawImage(picture, 0, 0, width, height);
  picture.close();
  return { canvas, rgba: new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer) };
}

/** @param {import("./client.js").Request} request */
async function read({ file, game, outline }) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  checkPicture(bytes);
  const { canvas, rgba } = await decode(file);
  const pixels = new Pixels(bytes, rgba, canvas.width);
  const draft = outline
    ? pixels.draftBetween(game, Uint16Array.from(outline.corners.flat()), outline.columns, outline.rows)
    : pixels.draft(game);
  return { draft, picture: canvas.transferToImageBitmap() };
}

addEventListener("message", async (/** @type {MessageEvent<import("./client.js").Request>} */ { data }) => {
  try {
    await init();
  } catch (error) {
    return reportError(error);
  }
  read(data).then(
    (reading) => postMessage(reading, { transfer: [reading.picture] }),
    (error) => postMessage({ refusal: typeof error === "string" ? { reason: error } : { message: `${error}` } }),
  );
});
