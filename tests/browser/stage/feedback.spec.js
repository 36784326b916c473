// What a move does beside changing the board.

import { expect, test } from "../support/app.js";
import { watchFrames } from "../support/frames.js";

test("a refused move shakes its piece and nothing else, unless motion is reduced", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const frames = await watchFrames(page);
  await app.go("three-musketeers");
  /** The spots whose pixels change in the frames after a tap on the first. */
  const stirred = () =>
    page.evaluate(async () => {
      const [canvas, spots] = [document.querySelector("canvas"), [...document.querySelectorAll("#outline button")]];
      const pen = canvas.getContext("2d");
      const look = () => spots.map((it) => pen.getImageData(it.offsetLeft + 20, it.offsetTop + 20, 40, 40).data.join());
      const [before, changed] = [look(), new Set()];
      spots[0].click();
      for (let frame = 0; frame < 4; frame++) {
        await new Promise(requestAnimationFrame);
        for (const [spot, pixels] of look().entries()) if (pixels !== before[spot]) changed.add(spot);
      }
      return [...changed];
    });
  await app.picture();
  expect(await stirred()).toEqual([0]);
  await frames.stop();
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await stirred()).toEqual([]);
});

test("a move vibrates under the sound switch, unless motion is reduced", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.addInitScript(() => {
    globalThis.vibrations = 0;
    navigator.vibrate = () => ++globalThis.vibrations;
  });
  const vibrationsOfMove = async () => {
    const before = await page.evaluate(() => globalThis.vibrations);
    await page.keyboard.press("4");
    return (await page.evaluate(() => globalThis.vibrations)) - before;
  };
  await app.go("connect-four");
  expect(await vibrationsOfMove()).toBe(0);
  await app.toggle("Sound and vibration");
  expect(await vibrationsOfMove()).toBe(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await vibrationsOfMove()).toBe(0);
});
