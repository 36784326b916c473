// The theme and the sounds.

import { expect, squares, test } from "../support/app.js";

test("a chosen theme stands over the system's, on the board too, in every tab and after a reload", async ({
  app,
  page,
}) => {
  const paper = (tab) => tab.page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
  await app.go("connect-four");
  const [light, other] = [await app.picture(), await app.tab("")];
  await app.press("Settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  expect(await app.picture()).not.toBe(light);
  await expect.poll(() => paper(other)).toBe("dark");
  await app.reload();
  expect(await paper(app)).toBe("dark");
  await app.press("Settings");
  await page.getByRole("radio", { name: "As the system" }).check();
  expect(await paper(app)).toBe("light");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => paper(app)).toBe("dark");
});

test("the switch in view turns sounds on, and each kind of move has its own", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { setValueAtTime } = AudioParam.prototype;
    globalThis.pitches = [];
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value > 20) globalThis.pitches.push(value);
      return setValueAtTime.call(this, value, time);
    };
  });
  const heard = async (...spots) => {
    await page.evaluate(() => globalThis.pitches.splice(0));
    await app.click(...spots);
    return page.evaluate(() => globalThis.pitches);
  };
  await app.go("connect-four");
  expect(await heard(3)).toEqual([]);
  await app.press("Sound");
  await app.reload();
  await expect(app.button("Sound")).toHaveAttribute("aria-pressed", "true");
  const disc = await heard(3);
  await app.go("three-musketeers");
  const [capture, step] = [await heard(...squares("A5 A4")), await heard(...squares("B5 A5"))];
  expect(new Set([disc, capture, step, []].map(String)).size).toBe(4);

  await app.open("4 aaab/abb/b/- pour");
  await app.press("Water");
  const [low, high] = [await heard(0, 2), await heard(1, 2)];
  expect(high[5]).toBeGreaterThan(low[5]);
  expect(high.length, "the full bottle is corked").toBeGreaterThan(low.length);
});
