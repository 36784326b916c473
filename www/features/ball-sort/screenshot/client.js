// Has a picture read by a worker of its own, whose memory goes with it.

import { Refusal, say } from "../../../base/language.js";

/** @typedef {{ draft: string, picture?: ImageBitmap }} Reading */

/** @type {(file: Blob) => Promise<Reading>} */
export function readScreenshot(file) {
  // The address is from main.js, into which this module is bundled.
  const worker = new Worker(new URL("features/ball-sort/screenshot/worker.js", import.meta.url), { type: "module" });
  worker.postMessage(file);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.refusal ? reject(data.refusal) : resolve(data));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Refusal(() => say("picture-reader-not-loaded")));
    };
  }).finally(() => worker.terminate());
}
