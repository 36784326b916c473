// Nothing happens that the player did not mean.

import { expect, PHONE, sample, test } from "../support/app.js";

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

const transferOf = (page, { text, file }) =>
  page.evaluateHandle(
    ({ text, file }) => {
      const transfer = new DataTransfer();
      if (text) transfer.setData("text/plain", text);
      if (file) transfer.items.add(new File([file.text], file.name, { type: file.type }));
      return transfer;
    },
    { text, file },
  );

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap that closes the menu, and a swipe up the board, drop no disc", async ({ app, page }) => {
    await app.go("connect-four");
    await app.tap(0);
    await app.press("Menu");
    const [menu, board] = [await page.locator("#menu").boundingBox(), await app.spots.nth(3).boundingBox()];
    const below = menu.y + menu.height + 4;
    expect(below).toBeLessThan(board.y + board.height);
    await page.touchscreen.tap(180, below);
    await expect(page.locator("#menu")).toBeHidden();
    await app.swipe([100, 400], [104, 250]);
    await app.tap(6);
    await expect(app.moves).toHaveText(["Column 1", "Column 7"]);
  });

  test("a swipe over a tube does not drop the ball that is in hand", async ({ app }) => {
    await app.go();
    await app.open("4 abba/baab/-/-");
    await app.tap(0);
    const [x, y] = await app.middleOf(2);
    await app.swipe([x, y + 50], [x, y - 50]);
    await expect(app.moves).toHaveCount(0);
    await app.tap(2);
    await expect(app.moves).toHaveCount(1);
  });

  test("the second tap of a double tap does nothing on the screen that the first one opened", async ({ app, page }) => {
    const downloads = [];
    page.on("download", (file) => downloads.push(file));
    const device = await page.context().newCDPSession(page);
    for (const card of ["Connect Four", "Three Musketeers"]) {
      await app.go();
      const button = page.getByRole("region", { name: card }).getByRole("button", { name: "Two players" });
      await page.getByRole("region", { name: card }).locator(".unfold").click();
      await button.scrollIntoViewIfNeeded();
      const [x, y] = await middleOf(button);
      // The taps carry their own times, so that a slow machine cannot part them.
      const start = Date.now() / 1000;
      const tap = async (timestamp) => {
        await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
        await device.send("Input.dispatchTouchEvent", {
          type: "touchEnd",
          touchPoints: [],
          timestamp: timestamp + 0.04,
        });
      };
      await tap(start);
      await expect(app.spots.first()).toBeAttached();
      await tap(start + 0.2);
      await app.picture();
      await expect(app.status).toContainText(/22 soldiers left|The first with four/);
      await expect(page.getByRole("dialog")).toHaveCount(0);
    }
    expect(downloads).toEqual([]);
  });
});

test("a key that only sits where a digit does is no move", async ({ app, page }) => {
  const device = await page.context().newCDPSession(page);
  const strike = (key, code, modifiers = 0) =>
    device.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, modifiers });
  const SHIFT = 8;
  await app.go("connect-four");
  await strike("'", "Digit4");
  await strike("4", "Digit4", SHIFT);
  await expect(app.moves, "a French keyboard, without Shift and with it").toHaveCount(2);
  await app.moves.first().click();
  await strike("End", "Numpad1");
  await strike("?", "Digit7", SHIFT);
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
  await page.keyboard.type("1");
  await page.keyboard.press("Escape");
  expect(await app.saved()).toMatchObject({ moves: ["4", "4"], place: 2 });
});

test("a dialog outlasts a drag that ends outside it, but not its page", async ({ app, page }) => {
  await app.go("connect-four");
  await app.press("New game");
  await page.getByRole("radio", { name: "Custom" }).check();
  await page.mouse.move(...(await middleOf(page.getByRole("spinbutton", { name: "Columns" }))));
  await page.mouse.down();
  await page.mouse.move(20, 300);
  await page.mouse.up();
  await expect(page.getByRole("dialog")).toBeVisible();
  await app.go();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a file that is dropped on a dialog closes it, whether it opens or is refused", async ({ app, page }) => {
  await app.go("connect-four");
  for (const [text, shows, words] of [
    ["o o M", app.alert, "could not be opened"],
    [sample("ball-sort"), page.locator("#title"), "Ball Sort"],
  ]) {
    await page.keyboard.press("n");
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.dispatchEvent("dialog[open]", "drop", {
      dataTransfer: await transferOf(page, { file: { text, name: "a.txt" } }),
    });
    await expect(shows).toContainText(words);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
});

test("dragging a card's link a little opens nothing", async ({ app, page }) => {
  await app.go();
  const [x, y] = await middleOf(page.getByRole("heading", { name: "Ball Sort" }));
  await page.evaluate(() => {
    addEventListener("dragend", () => Object.assign(globalThis, { hasDragged: true }));
    // Whatever is dropped is read from the event before that ends, or not at all.
    const { getData } = DataTransfer.prototype;
    globalThis.read = [];
    DataTransfer.prototype.getData = function (type) {
      globalThis.read.push(getData.call(this, type));
      return globalThis.read.at(-1);
    };
  });
  await page.mouse.move(x - 100, y);
  await page.mouse.down();
  await page.mouse.move(x - 60, y + 5, { steps: 5 });
  await page.mouse.up();
  await page.waitForFunction(() => globalThis.hasDragged);
  await page.dispatchEvent("body", "drop", { dataTransfer: await transferOf(page, { text: "4453" }) });
  await expect(app.spots).toHaveCount(7);
  expect(await page.evaluate(() => globalThis.read)).toEqual(["4453"]);
});

test("cells that are pasted with a picture of them are read as text", async ({ app, page }) => {
  await app.go();
  const file = { text: "\x89PNG\0", name: "image.png", type: "image/png" };
  const clipboardData = await transferOf(page, { text: sample("three-musketeers").replaceAll(" ", "\t"), file });
  await page.evaluate((clipboardData) => dispatchEvent(new ClipboardEvent("paste", { clipboardData })), clipboardData);
  await expect(app.status).toContainText("22 soldiers left");
});

test("the focus returns to the board", async ({ app, page }) => {
  await app.go("connect-four");
  const steps = [
    () => app.press("Restart"),
    () => app.newGame(),
    async () => {
      await page.getByRole("combobox", { name: "Yellow" }).focus();
      await app.seat("Yellow", "easy");
    },
    () => app.press("Rules").then(() => page.keyboard.press("Escape")),
  ];
  for (const step of steps) {
    await app.button("Menu").focus();
    await step();
    await expect(app.canvas).toBeFocused();
  }
});

test.describe("a double tap does one thing", () => {
  test.use(PHONE);

  /** The events carry their own times, so a slow machine cannot part them. */
  async function tapTwice(page, [x, y], pause = 90) {
    const [device, start] = [await page.context().newCDPSession(page), Date.now()];
    for (const [index, at] of [0, 30, 30 + pause, 60 + pause].entries()) {
      const [type, touchPoints] = index % 2 ? ["touchEnd", []] : ["touchStart", [{ x, y }]];
      await device.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (start + at) / 1000 });
    }
  }

  async function middleOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  test("on a column, and two quick taps that are meant are two moves", async ({ app, page }) => {
    await app.go("connect-four");
    await tapTwice(page, await app.middleOf(3));
    await app.pause();
    await expect(app.moves).toHaveCount(1);
    await tapTwice(page, await app.middleOf(3), 240);
    await expect(app.moves).toHaveCount(3);
    await app.tap(0, 1, 0, 1);
    await expect(app.moves).toHaveCount(7);
    await tapTwice(page, await middleOf(app.button("Undo")));
    await expect.poll(async () => (await app.saved()).place).toBe(5);
  });

  test("on a colour, while hidden balls are found out", async ({ app, page }) => {
    await app.go();
    await app.upload("4 ???a/???b/???c/???d/-/- pour");
    await tapTwice(page, await middleOf(page.locator("#answers button").nth(2)));
    await app.pause();
    expect((await app.saved()).modes.survey.reports.steps.filter(({ saw }) => saw)).toHaveLength(1);
  });

  test("on Next level", async ({ app, page }) => {
    await app.go();
    await app.choose("Ball Sort", "Play level 1");
    await app.type("2>3 1>2 1>3");
    await page.keyboard.press("Escape");
    await tapTwice(page, await middleOf(app.button("Next level")));
    await expect(page.locator("#subtitle")).toHaveText("Level 2");
    await app.pause();
    expect((await app.saved()).modes.level.hasExtraTube).toBe(false);
  });
});
