// How much script a frame of Ball Sort costs, on a phone that is slowed four times.

import { summary } from "./support.js";

const LEVEL = "4 abcd/efgh/ijkl/abcd/efgh/ijkl/abcd/efgh/ijkl/abcd/efgh/ijkl/-/- pour";
/** Pairs of tubes, as their places. */
const MOVES = [
  [0, 12],
  [3, 12],
  [1, 13],
  [6, 12],
  [4, 13],
  [9, 12],
  [7, 13],
  [10, 13],
];

/** Runs in the page from its start. */
function timeFrames() {
  const request = requestAnimationFrame;
  globalThis.frameTimes = [];
  globalThis.requestAnimationFrame = (draw) =>
    request((now) => {
      const start = performance.now();
      draw(now);
      globalThis.frameTimes.push(performance.now() - start);
    });
}

export async function pour(first, url) {
  for (const look of ["balls", "water"]) {
    const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, serviceWorkers: "block" };
    const page = await first.context().browser().newPage(phone);
    await page.addInitScript(timeFrames);
    await page.goto(url);
    await page.waitForSelector(".card canvas");
    await page.setInputFiles("#picker", { name: "level.txt", mimeType: "text/plain", buffer: Buffer.from(LEVEL) });
    await page.waitForSelector("#outline button");
    if (look === "water") await page.getByRole("button", { name: "Water" }).click();
    const device = await page.context().newCDPSession(page);
    await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.waitForTimeout(500);
    await page.evaluate(() => globalThis.frameTimes.splice(0));
    for (const move of MOVES) {
      for (const tube of move) await page.locator("#outline button").nth(tube).dispatchEvent("click");
      await page.waitForTimeout(1100);
    }
    console.log(`a frame of ${look} on 14 tubes: ${summary(await page.evaluate(() => globalThis.frameTimes))}`);
    await page.close();
  }
}
