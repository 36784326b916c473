// Ball Sort as coloured water.

import { expect, PHONE, test } from "../support/app.js";
import { watchFrames } from "../support/frames.js";

test.use({ ...PHONE, reducedMotion: "no-preference" });

const LEVEL = "4 abcd/efab/cdef/abcd/efab/cdef/-/- pour";

test("water is a look that lasts, and eight tubes take two rows on a phone", async ({ app }) => {
  await app.go();
  await app.open(LEVEL);
  const [first, last] = [await app.spots.first().boundingBox(), await app.spots.last().boundingBox()];
  expect(last.y).toBeGreaterThan(first.y);
  const balls = await app.picture();
  await app.press("Water");
  const water = await app.picture();
  expect(water).not.toBe(balls);
  await app.reload();
  expect(await app.picture()).toBe(water);
  expect(await app.spots.first().boundingBox()).toEqual(first);
});

test("a pour drops no tap, ends as the still board, and then draws no frames", async ({ app, page }) => {
  const frames = await watchFrames(page);
  await app.go();
  await app.open(LEVEL);
  await app.press("Water");
  await app.tap(0, 6, 3, 6, 1, 7);
  await expect(app.moves).toHaveCount(3);
  await frames.stop();
  const poured = await app.picture();
  const repaints = await page.evaluate(async () => {
    let count = 0;
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...bounds) {
      count++;
      clearRect.apply(this, bounds);
    };
    await new Promise((done) => setTimeout(done, 400));
    return count;
  });
  expect(repaints).toBe(0);
  await app.reload();
  expect(await app.picture()).toBe(poured);
});

test("a result's words wait for the last pour", async ({ app, page }) => {
  await app.go();
  await app.press("Play level 1");
  await expect(app.status).toContainText("Target");
  await app.press("Water");
  await page.locator("#words").evaluate((words) =>
    words.addEventListener("animationstart", ({ target }) => {
      if (target === words) words.dataset.waited = Number.parseFloat(getComputedStyle(words).animationDelay);
    }),
  );
  await app.tap(0, 2, 1, 0, 1, 2);
  await expect(app.button("Next level")).toBeVisible();
  await expect.poll(async () => Number(await page.locator("#words").getAttribute("data-waited"))).toBeGreaterThan(0);
});
