// Starts the wasm. The shell and the home page do not wait for it, so whatever needs it must.

import init from "./parlour.js";

export const wasmReady = init();
