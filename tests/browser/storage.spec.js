// Nothing is lost.

import { App, expect, fixture, GAMES, squares, test } from "./app.js";

async function store(app, entries) {
  await app.go();
  await app.page.evaluate((entries) => Object.assign(localStorage, entries), entries);
  await app.reload();
}

const recents = (app) => app.page.locator("#recents > li");

test("each game keeps its place and history", async ({ app, page }) => {
  await app.go("three-musketeers");
  await app.click(...squares("A5 A4 B5 A5"));
  await app.press("Undo");
  await app.go("connect-four");
  await app.click(3);
  await app.go("ball-sort");
  const deal = await app.saved();
  await app.reload();
  expect(await app.saved()).toEqual(deal);

  await app.go();
  await expect(page.getByRole("link", { name: "Continue" })).toHaveCount(2);
  await page.getByRole("link", { name: "Continue" }).first().click();
  expect(await app.saved()).toMatchObject({ game: GAMES[0], moves: ["A,5=L", "B,5=U"], place: 1 });
});

test("starting another game keeps the unfinished one, in a list that stays short", async ({ app }) => {
  await app.go("connect-four");
  await app.click(3, 4);
  for (let width = 4; width < 17; width++) {
    await app.newGame({ Columns: width });
    await app.page.keyboard.type("1212121");
  }
  await app.press("Recent games");
  await expect(recents(app)).toHaveCount(10);
  await recents(app).getByRole("button", { name: "under way" }).click();
  await expect(app.moves).toHaveText([/4$/, /5$/]);
});

test("an opened board stays in the list after a restart with no moves made", async ({ app }) => {
  await app.go("connect-four");
  await app.open("4453", "opening.txt");
  await app.press("Restart");
  await app.newGame();
  await app.press("Recent games");
  await expect(recents(app)).toHaveText([/opening\.txt/]);
});

test("two tabs lose neither game", async ({ app, context }) => {
  await app.go("connect-four");
  await app.click(3);
  const other = new App(await context.newPage(), app.url);
  await other.go("connect-four");
  await other.click(0);
  await app.click(6);
  for (const [tab, moves] of [
    [app, ["4", "7"]],
    [other, ["4", "1"]],
  ]) {
    await tab.reload();
    expect((await tab.saved()).moves).toEqual(moves);
  }
  await app.press("Recent games");
  await expect(recents(app)).toHaveCount(2);
});

const BROKEN_STORAGE = {
  blocked: () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(globalThis, { localStorage: { get }, sessionStorage: { get } });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [state, sabotage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${state}, play goes on with a notice`, async ({ app, page }) => {
    await page.addInitScript(sabotage);
    await app.go("connect-four");
    await expect(page.locator("#notice")).toContainText("nothing is being kept");
    await app.click(3, 3);
    await app.go("ball-sort");
    await app.go("connect-four");
    await expect(app.moves).toHaveCount(2);
  });
}

test("a corrupt or newer stored game is set aside untouched, and can be downloaded", async ({ app, page }) => {
  const entries = {
    "parlour:game:a": '{"version":1,"upd',
    "parlour:game:b": JSON.stringify({
      version: 1,
      updated: 1,
      save: fixture("saved-game-1.json").replace("B,5=U", "B,4=U"),
    }),
    "parlour:game:c": '{"version":2,"anything":true}',
    "parlour:pack:c": "1,2:2,1-2,1:1,2",
  };
  await store(app, entries);
  await expect(app.alert).toContainText("set aside");
  await app.go("three-musketeers");
  await app.click(...squares("A5 A4"));
  await app.press("Recent games");
  await expect(recents(app).filter({ hasText: "newer version" })).toHaveCount(1);
  const damaged = recents(app).filter({ hasText: "it is damaged" }).getByRole("button", { name: "Download it" });
  expect((await app.download(() => damaged.click())).text).toBe(entries["parlour:game:a"]);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(entries);
});

test("version 1 of browser storage opens whole", async ({ app, page }) => {
  await store(app, JSON.parse(fixture("storage-1.json")));
  await app.go("three-musketeers");
  expect(await app.saved()).toEqual(JSON.parse(fixture("saved-game-1.json")));
  await app.go("ball-sort");
  await app.press("Next level");
  await expect(page.locator("#subtitle")).toHaveText("pack.txt, level 2 of 2");
  await expect(app.spots).toHaveCount(5);
  await app.press("Menu");
  await expect(app.button("Sound")).toHaveAttribute("aria-pressed", "true");
});
