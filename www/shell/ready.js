// What must be there before a table can be opened.

import { rustLanguage } from "../base/language.js";
import { nextTask } from "../base/time.js";
import { wasmReady } from "../base/wasm.js";
import { boardOf, boards } from "../boards/index.js";
import { Table } from "../parlour.js";
import { loadProgress } from "../storage/progress.js";
import { upgradeStorage } from "../storage/upgrade.js";

/** @type {Promise<void> | undefined} */
let readying;

/** The wasm, storage in today's formats, and the player's progress. It needs the language. */
export function ready() {
  readying ??= wasmReady.then(() => {
    upgradeStorage();
    return loadProgress(boards.map(({ name }) => name));
  });
  return readying;
}

/** @type {Promise<void> | undefined} */
let warming;

/**
 * A browser compiles each wasm function when it is first called. Doing that in steps keeps the first
 * board from stalling a slow phone.
 * @param {string} game
 */
export function warmUp(game) {
  warming ??= wasmReady.then(async () => {
    const table = new Table(boardOf(game).name);
    for (const step of [() => table.speak(rustLanguage()), () => table.act({ news: "shown" }), () => table.view()]) {
      await nextTask();
      step();
    }
    table.free();
  });
  return Promise.all([warming, ready()]);
}
