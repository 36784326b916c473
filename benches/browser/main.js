// The benchmarks of docs/performance.md that run in Chromium. Name sections to run only those.

import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumPath } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/static-server.js";
import { engines } from "./engines.js";
import { firstVisit } from "./first-visit.js";
import { longGames, manyGames, manyLevels } from "./growth.js";
import { largeBoards } from "./large-boards.js";
import { lighthouse } from "./lighthouse.js";
import { liveMove } from "./live-move.js";
import { pour } from "./pour.js";
import { relayLoad } from "./relay-load.js";
import { slices } from "./slices.js";
import { files } from "./support.js";
import { tenYears } from "./ten-years.js";

function weigh() {
  const isCode = (file) => /\.(html|css|js|wasm)$/.test(file);
  const zipped = (some) => some.reduce((sum, file) => sum + gzipSync(fs.readFileSync(`dist/${file}`)).length, 0) / 1000;
  console.log(`HTML, CSS, JavaScript and wasm: ${zipped(files.filter(isCode))} KB gzipped, file by file`);
  for (const wasm of files.filter((file) => file.endsWith(".wasm")))
    console.log(`of which ${wasm.split("/").at(-1)}: ${zipped([wasm])} KB`);
  const megabytes = (some) => (some.reduce((sum, file) => sum + fs.statSync(`dist/${file}`).size, 0) / 1e6).toFixed(2);
  console.log(`everything else: ${megabytes(files.filter((file) => !isCode(file)))} MB as it is`);
  for (const book of files.filter((file) => file.endsWith(".bin")))
    console.log(`of which ${book}: ${megabytes([book])} MB`);
}

const SECTIONS = {
  weight: weigh,
  "first-visit": firstVisit,
  wasm: engines,
  slices,
  pour,
  "large-boards": largeBoards,
  "long-games": longGames,
  "many-games": manyGames,
  "many-levels": manyLevels,
  "ten-years": tenYears,
  "live-move": liveMove,
  "relay-load": relayLoad,
  lighthouse,
};
/** Lighthouse is a large download, so it runs only when it is named. */
const USUAL = Object.keys(SECTIONS).filter((name) => name !== "lighthouse");

const wanted = process.argv.length > 2 ? process.argv.slice(2) : USUAL;
const [server, browser] = [
  await serve("dist", { compresses: true }),
  await chromium.launch({ executablePath: chromiumPath }),
];
for (const [name, run] of Object.entries(SECTIONS)) {
  if (!wanted.includes(name)) continue;
  console.log(`\n## ${name}, in Chromium ${browser.version()}`);
  const page = await browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block" });
  await run(page, server.url);
  await page.close();
}
await browser.close();
server.close();
