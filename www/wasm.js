// Starts the wasm. The shell and the home page do not wait for it, so whatever needs it must.

import { boardOf } from "./boards/index.js";
import { rustLanguage } from "./language.js";
import init, { Table } from "./parlour.js";

export const wasmReady = init();

/** @type {Promise<void> | undefined} */
let warming;
const nextTask = () => new Promise((resume) => setTimeout(resume));

/**
 * A browser compiles each wasm function when it is first called. Doing that in steps keeps the first
 * board from stalling a slow phone.
 * @param {string} game
 */
export function warmUp(game) {
  warming ??= wasmReady.then(async () => {
    const table = new Table(boardOf(game).name);
    for (const step of [() => table.speak(rustLanguage()), () => table.act("greet"), () => table.nearView()]) {
      await nextTask();
      step();
    }
    table.free();
  });
  return warming;
}
