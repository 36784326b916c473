// How long a new player waits before the first move, over a slow line.

import { median } from "./support.js";

/** Lighthouse's slow 4G. */
const LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const RUNS = 5;

/** From asking for a game's address, with nothing cached, until a move is on the board. */
async function timeVisit(browser, url) {
  // Most static hosts have no better compression.
  const page = await browser.newPage({ serviceWorkers: "block", extraHTTPHeaders: { "Accept-Encoding": "gzip" } });
  const device = await page.context().newCDPSession(page);
  await device.send("Network.enable");
  await device.send("Network.emulateNetworkConditions", LINE);
  await page.goto(`${url}#/connect-four`, { waitUntil: "commit" });
  await page.waitForFunction(() => document.querySelector("#outline button"), null, { timeout: 60_000 });
  await page.keyboard.press("4");
  const moved = await page.waitForFunction(() => document.querySelector("#moves button + button") && performance.now());
  const time = await moved.jsonValue();
  await page.close();
  return time / 1000;
}

export async function firstVisit(page, url) {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await timeVisit(page.context().browser(), url));
  const [least, most] = [Math.min(...times), Math.max(...times)].map((time) => time.toFixed(2));
  console.log(`at 1.6 Mbit/s and 150 ms, to the first move: ${median(times).toFixed(2)} s (${least} to ${most})`);
}
