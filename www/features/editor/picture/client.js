// Has a picture read by a worker of its own, whose memory goes with it.

import { Refusal, say } from "../../../base/language.js";

/** Where the player says that the board is. @typedef {{ corners: number[][], columns: number, rows: number }} Outline */
/** `game` is the one whose page is open, if any. @typedef {{ file: Blob, game: string, outline?: Outline }} Request */
/** @typedef {{ file: Blob, draft: string, picture: ImageBitmap }} Reading */

/** @type {(request: Request) => Promise<Reading>} */
export function askWorker(request) {
  // The address is from main.js, into which this module is bundled.
  const worker = new Worker(new URL("features/editor/picture/worker.js", import.meta.url), { type: "module" });
  worker.postMessage(request);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.refusal ? reject(data.refusal) : resolve({ ...data, file: request.file }));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Refusal(() => say("picture-reader-not-loaded")));
    };
  }).finally(() => worker.terminate());
}
