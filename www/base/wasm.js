// Starts the wasm. A new player's home page does not wait for it, so whatever needs it must.

import init from "../parlour.js";

export const wasmReady = init(window.earlyWasm && { module_or_path: window.earlyWasm });
