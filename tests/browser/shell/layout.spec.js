// The board keeps its place and its size through a whole game, and uses the room that there is.

import { expect, savedGame, squares, sweep, test } from "../support/app.js";

const SIZES = {
  "a small phone": { viewport: { width: 360, height: 640 }, hasTouch: true, locale: "el" },
  "a phone on its side": { viewport: { width: 844, height: 390 }, hasTouch: true, locale: "ru" },
  "a tablet": { viewport: { width: 768, height: 1024 }, hasTouch: true },
  "a laptop": { viewport: { width: 1366, height: 768 } },
  "a phone with large text": { viewport: { width: 390, height: 844 }, hasTouch: true, locale: "el" },
};

const NAMED = { version: 3, settings: { names: ["Alexandra", "Konstantinos"], score: [2, 1] } };
/** For each game: a board, a touch that is refused, and the touches that end it. */
const GAMES = [
  [
    savedGame("three-musketeers", "ooooM/ooooo/ooMoo/ooooo/Moooo m", [], NAMED),
    squares("A1"),
    squares("A5 A4 B5 A5 C3 D3 C4 C3 E1 E2 D1 E1 E2 E3 E1 E2 D3 D4 B4 B5 E3 E4"),
  ],
  [savedGame("connect-four", "-", [..."777777"], NAMED), [6], [0, 1, 0, 1, 0, 1, 0]],
  [savedGame("ball-sort", "2 ab/ba/-/-", []), [0, 1], [0, 2, 1, 0, 1, 2]],
];

/** Notes each place that the board has from now on, whenever anything on the page changes. */
function watchBoard() {
  const places = new Set();
  const note = () => {
    const parts = document.querySelectorAll("#canvas, #outline button:is(:first-child, :last-child)");
    places.add(JSON.stringify([...parts].map((part) => part.getBoundingClientRect())));
  };
  new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
  note();
  globalThis.boardPlaces = places;
}

for (const [index, [name, setting]] of Object.entries(SIZES).entries()) {
  test.describe(name, sweep(index), () => {
    test.use({ ...setting, permissions: ["clipboard-write"] });

    test("the board never moves, whatever comes and goes", async ({ app, page }) => {
      const command = (name) => page.locator(`#game [data-command='${name}']`).first().dispatchEvent("click");
      const choose = (text) =>
        page.setInputFiles("#picker", { name: "a.txt", mimeType: "", buffer: Buffer.from(text) });
      for (const [file, refused, toTheEnd] of GAMES) {
        await app.go();
        if (name.includes("large text"))
          await page.evaluate(() => document.documentElement.style.setProperty("font-size", "150%"));
        await choose(file);
        await app.picture();
        await page.evaluate(watchBoard);

        await app.click(...refused);
        await expect(app.status).toHaveAttribute("data-tone", "bad");
        await page.keyboard.type("hh");
        await expect(page.locator("#offers [data-command='start.demonstration']")).toBeInViewport({ ratio: 1 });
        await page.keyboard.press("a");
        await command("table.share");
        await expect(page.locator("#notice p")).toBeVisible();
        await choose("o o M");
        await expect(app.alert).toContainText("a.txt");
        await app.click(...toTheEnd);
        await expect(app.status).toHaveAttribute("data-ending", "win");
        for (const offer of await page.locator("#offers button").all())
          await expect(offer).toBeInViewport({ ratio: 1 });
        await expect(page.locator("#moves [aria-current]")).toBeInViewport();
        expect(await page.evaluate(() => [...globalThis.boardPlaces])).toHaveLength(1);
      }
    });

    test("the board takes the width of an upright screen, and the height of any other", async ({ app, page }) => {
      const { width, height } = setting.viewport;
      for (const game of ["three-musketeers", "connect-four"]) {
        await app.go(game);
        const [first, last] = [await app.spots.first().boundingBox(), await app.spots.last().boundingBox()];
        const share =
          width < height ? (last.x + last.width - first.x) / width : (last.y + last.height - first.y) / height;
        // The spots leave out the frame, which is a sixth of a Three Musketeers board.
        expect(share, game).toBeGreaterThan(0.78);
        expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
      }
    });
  });
}

for (const [width, height] of [
  [1280, 720],
  [1536, 730],
  [844, 390],
  [390, 664],
]) {
  test(`the editor's way on is in view at ${width}×${height}, and its places are large enough`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await app.go("ball-sort");
    await app.newGame({ Tubes: 14 });
    await app.press("Edit position");
    await expect(app.button("Solve it")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("#game button:disabled:visible")).toHaveCount(0);
    await expect.poll(async () => (await app.spots.first().boundingBox()).width).toBeGreaterThanOrEqual(44);
  });
}

test("a refusal in New game shows above its button on a short screen", async ({ app, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await app.go("connect-four");
  await app.newGame({ Columns: 21 });
  const [error, start] = [
    page.locator("#new-game-error"),
    page.getByRole("dialog").getByRole("button", { name: "Start" }),
  ];
  await expect(error).toBeInViewport({ ratio: 1 });
  const { y, height } = await error.boundingBox();
  expect(y + height).toBeLessThanOrEqual((await start.boundingBox()).y);
});

for (const [locale, width] of [
  ["el", 320],
  ["ru", 320],
  ["el", 390],
  ["ru", 390],
]) {
  test.describe(`in ${locale} at ${width} pixels`, () => {
    test.use({ locale, viewport: { width, height: 640 } });
    test("no title or seat is cut off", async ({ app, page }) => {
      const cutOff = () =>
        page.$$eval("#subtitle, .seat", (parts) =>
          parts.filter((it) => it.scrollHeight > it.clientHeight + 1).map((it) => it.textContent),
        );
      await app.go("ball-sort");
      expect(await cutOff()).toEqual([]);
      await app.go("three-musketeers");
      await page.locator(".seat select").last().selectOption("beginner");
      expect(await cutOff()).toEqual([]);
    });
  });
}

test("a long hint fits whole on a small phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.go("three-musketeers");
  await app.type("A,5=L");
  await page.keyboard.press("Escape");
  await app.hint();
  await expect(app.status).toContainText("wins in");
  await expect(page.locator("#detail")).toBeInViewport({ ratio: 1 });
});
