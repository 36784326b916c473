// Pointer, touch and keyboard, and what the canvas shows.

import { App, expect, GAMES, PHONE, squares, test } from "../support/app.js";
import { watchFrames } from "../support/frames.js";

for (const deviceScaleFactor of [1, 1.5, 2, 3]) {
  test(`sharp and accurate at pixel ratio ${deviceScaleFactor}, after a resize and a zoom`, async ({
    browser,
    site,
  }) => {
    const page = await browser.newPage({ deviceScaleFactor });
    const app = new App(page, site);
    const blur = () =>
      app.canvas.evaluate((canvas) => Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio));
    await app.go("three-musketeers");
    await expect.poll(blur).toBeLessThanOrEqual(0.5);
    await page.setViewportSize({ width: 431, height: 777 });
    await expect.poll(blur).toBeLessThanOrEqual(0.5);
    const zoom = { width: 700, height: 500, deviceScaleFactor: deviceScaleFactor * 1.25, mobile: false };
    await (await page.context().newCDPSession(page)).send("Emulation.setDeviceMetricsOverride", zoom);
    await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBe(zoom.deviceScaleFactor);
    await expect.poll(blur).toBeLessThanOrEqual(0.5);

    // Clicks go by the pixels here: the lowest red ones are the Musketeer on E1.
    const musketeer = await app.canvas.evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let at = data.length - 4;
      while (!(data[at] > 170 && data[at + 1] < 60)) at -= 4;
      const { x, y } = canvas.getBoundingClientRect();
      return [x + ((at / 4) % canvas.width) / devicePixelRatio, y + at / 4 / canvas.width / devicePixelRatio];
    });
    await page.mouse.click(...musketeer);
    await app.click(...squares("E2"));
    await expect(app.moves).toHaveText(["E1 to E2"]);
    await page.close();
  });
}

test.describe("on a touch screen", () => {
  test.use(PHONE);

  test("one tap is one action", async ({ app }) => {
    await app.go("connect-four");
    await app.tap(3);
    await app.picture();
    await expect(app.moves).toHaveCount(1);
    await app.open("2 ab/ba/-");
    await app.tap(0);
    await expect(app.spots.first()).toHaveAccessibleName(/Picked up/);
    await app.tap(0);
    await expect(app.spots.first()).not.toHaveAccessibleName(/Picked up/);
  });

  test("dragging moves a piece and not the page", async ({ app, page }) => {
    await app.go("three-musketeers");
    const [from, to] = squares("E1 D1");
    await app.swipe(await app.middleOf(from), await app.middleOf(to));
    await expect(app.moves).toHaveText(["E1 to D1"]);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("a disc slides and is released, and a ball is dragged", async ({ app }) => {
    await app.go("connect-four");
    await app.swipe(await app.middleOf(0), await app.middleOf(5));
    await expect(app.moves).toHaveText([/6$/]);
    await app.open("2 ab/ba/-");
    await app.swipe(await app.middleOf(0), await app.middleOf(2));
    await expect(app.moves).toHaveText(["Tube 1 to 3"]);
  });

  test("the largest boards are playable", async ({ app }) => {
    await app.go("connect-four");
    await app.newGame({ Columns: 20, Rows: 20 });
    await app.tap(19, 0);
    await expect(app.moves).toHaveText([/20$/, /1$/]);
    const tubes = Array.from({ length: 22 }, (_, tube) =>
      Array.from({ length: 16 }, (_, ball) => String.fromCharCode(97 + ((tube + ball) % 22))).join(""),
    );
    await app.open(`16 ${tubes.join("/")}/-/-`);
    await app.tap(0, 23);
    await expect(app.moves).toHaveText(["Tube 1 to 24"]);
  });
});

test("twenty moves with no pause all count and are all drawn", async ({ app, page }) => {
  await app.go("connect-four");
  const empty = await app.picture();
  await page.keyboard.type("12121221343434435656");
  await expect(app.moves).toHaveCount(20);
  const afterFalling = await app.picture();
  expect(afterFalling).not.toBe(empty);
  await app.reload();
  expect(await app.picture(), "the same as when drawn at rest").toBe(afterFalling);
});

test("the board comes back after the graphics process has restarted", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    globalThis.canvases = new Set();
    HTMLCanvasElement.prototype.getContext = function (...kind) {
      globalThis.canvases.add(this);
      return getContext.apply(this, kind);
    };
  });
  await app.go("three-musketeers");
  const before = await app.picture();
  await page.evaluate(() => {
    const all = [...globalThis.canvases];
    for (const canvas of all) canvas.getContext("2d").reset();
    for (const canvas of all) canvas.dispatchEvent(new Event("contextrestored"));
  });
  expect(await app.picture()).toBe(before);
});

test("pieces differ by more than colour", async ({ app, page }) => {
  for (const game of GAMES) {
    await app.go(`${game}/edit`);
    // With every paint the same, only shapes and symbols are left.
    await page.evaluate(() => {
      const paints = [...document.styleSheets[0].cssRules]
        .flatMap((rule) => [...(rule.style ?? [])])
        .filter((name) => name.startsWith("--paint"));
      for (const name of paints) document.documentElement.style.setProperty(name, "#808080");
    });
    await page.emulateMedia({ colorScheme: game === "ball-sort" ? "light" : "dark" });
    await app.picture();
    const pieces = await page.locator("#brushes canvas").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
    expect(new Set(pieces).size).toBe(game === "ball-sort" ? 22 + 1 : 2);
  }
});

test("an idle board draws no frames, and reduced motion skips the animation", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const frames = await watchFrames(page);
  await app.go("connect-four");
  expect(await frames.during(() => page.keyboard.press("4"))).toBeGreaterThan(2);
  expect(await frames.during(() => page.waitForTimeout(500))).toBe(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await frames.during(() => page.keyboard.press("4"))).toBe(1);
});

test("every game, and the editor, is played by keyboard alone", async ({ app, page }) => {
  const keys = async (names) => {
    for (const name of names.split(" ")) await page.keyboard.press(name.replace(/^(Left|Right|Up|Down)$/, "Arrow$1"));
  };
  await app.go("three-musketeers");
  const withoutCursor = await app.picture();
  await keys("Tab Tab Tab Tab Tab Tab");
  await expect(app.canvas).toBeFocused();
  expect(await app.picture()).not.toBe(withoutCursor);
  await keys("Enter Up Enter Down Down Space Escape Space Up Space");
  await expect(app.moves).toHaveText(["C3 to B3", "D3 to C3"]);

  await app.go("connect-four");
  await keys("Left Left Enter 7 u r");
  await expect(app.moves).toHaveCount(2);

  await app.open("2 ab/ba/-");
  await keys("1 3 2 1 2 3");
  await expect(app.status).toContainText("You won!");

  await app.go("connect-four/edit");
  await app.canvas.focus();
  await keys("Up Enter");
  await expect(app.status).toContainText("floating");
  await keys("Control+z ?");
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
  await expect(app.status).toContainText("Ready to play");
});

test("shortcuts work on Greek and Russian layouts, and never in a field", async ({ app, page }) => {
  const device = await page.context().newCDPSession(page);
  const strike = (key, code) => device.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, text: key });
  await app.go("connect-four");
  await page.keyboard.type("44");
  await strike("θ", "KeyU");
  await expect(app.status).toContainText("Yellow to move");
  await strike("к", "KeyR");
  await expect(app.status).toContainText("Red to move");
  await page.keyboard.press("c");
  await page.keyboard.type("u5n");
  await expect(page.getByRole("textbox", { name: "Command" })).toHaveValue("u5n");
  await expect(app.status).toContainText("Red to move");
  await expect(app.moves).toHaveCount(2);
});

test("sound is off until it is switched on, and the switch is remembered", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    globalThis.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      globalThis.notes++;
      start.call(this, when);
    };
  });
  const notes = () => page.evaluate(() => globalThis.notes);
  await app.go("connect-four");
  await app.click(0);
  expect(await notes()).toBe(0);
  await app.toggle("Sound");
  await app.reload();
  await app.click(0);
  expect(await notes()).toBeGreaterThan(0);
});
