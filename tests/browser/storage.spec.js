// Nothing is lost.

import { App, expect, fixture, GAMES, savedGame, squares, test } from "./app.js";

/** Puts items of storage version 1 in place, as the last release left them. */
async function storeOld(app, entries) {
  await app.go();
  await app.page.evaluate((entries) => Object.assign(localStorage, entries), entries);
  await app.reload();
}

const oldKeys = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage).filter((key) => /:(game|pack):/.test(key) && !key.includes("reported")),
  );

/** A pack of nearly 2 MB, whose levels are sorted by `1>3 2>1 2>3`. */
const largePack = (title) => `${title}\n${"0,1:1,0-".repeat(3)}\n${`// ${"x".repeat(990)}\n`.repeat(1900)}`;

async function openPack(app, text, name) {
  await app.upload(text, name);
  await app.press("Play this level");
  await expect(app.page.locator("#subtitle")).toContainText(`${name}, level 1`);
}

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

/** Plays columns and leaves, as when the browser is too busy to write before the page has gone. */
function moveAndLeave({ page }, columns, destination) {
  const inPage = ([keys, url]) => {
    for (const key of keys) dispatchEvent(new KeyboardEvent("keydown", { key }));
    IDBObjectStore.prototype.get = () => new Promise(() => undefined);
    if (url) location.assign(url);
    else location.reload();
  };
  return Promise.all([page.waitForEvent("load"), page.evaluate(inPage, [columns, destination])]);
}

test("a move that is made as the page closes is kept", async ({ app }) => {
  await app.go("connect-four");
  await moveAndLeave(app, "445");
  await expect(app.moves).toHaveCount(3);
});

test("moves that are made as tabs close are kept, whatever other tabs do in that game", async ({ app }) => {
  await app.go("connect-four");
  await app.page.keyboard.type("4");
  await app.recents();
  const tabs = await Promise.all([1, 2, 3].map(() => app.tab("connect-four")));
  await moveAndLeave(tabs[0], "1", "about:blank");
  await moveAndLeave(tabs[1], "2", "about:blank");
  await tabs[2].page.keyboard.type("3");
  await tabs[2].recents();
  await tabs[0].go("connect-four");
  await expect(tabs[0].moves).toHaveText([/4$/, /1$/]);
  await expect(await tabs[0].recents()).toHaveCount(3);
});

test("every played game stays, and only untouched games and closed side lines go", async ({ app, page }) => {
  await app.go("connect-four");
  for (let game = 0; game < 12; game++) {
    await page.keyboard.type(`${1 + (game % 7)}n`);
    await page.keyboard.press("Enter");
    await expect(app.moves).toHaveCount(0);
    await expect(app.canvas).toBeFocused();
  }
  await page.keyboard.type("44441");
  await app.press("Review");
  for (const column of "12") {
    await app.press("Try again from here");
    await page.keyboard.type(column);
    await app.press("Back to the review");
  }
  await app.press("Close this panel");
  await app.newGame();
  await app.newGame();
  await expect(await app.recents()).toHaveCount(13);
  const stored = () =>
    new Promise((resolve) => {
      indexedDB.open("parlour").onsuccess = ({ target }) => {
        target.result.transaction("games").objectStore("games").count().onsuccess = (event) =>
          resolve(event.target.result);
      };
    });
  expect(await page.evaluate(stored), "and the one on the board").toBe(14);
});

test("an opened board is listed once, and stays after a restart with no moves made", async ({ app }) => {
  await app.go("connect-four");
  await app.open("4453", "opening.txt");
  await app.press("Restart");
  await app.newGame();
  await app.open("4453", "opening.txt");
  await expect(await app.recents()).toHaveText([/opening\.txt/]);
});

test("Recent games shows each game, filters by game, and deletes with undo", async ({ app, page }) => {
  await app.go("connect-four");
  await app.open("121212", "end.txt");
  await app.seat("Yellow", "hard");
  await page.keyboard.type("1");
  await openPack(app, "0,1:1,0-0,1:0,1", "pack.txt");
  await app.go();
  const rows = await app.recents();
  await expect(rows).toHaveText([/Ball Sort pack\.txt, level 1 of 2/, /You – Computer: Hard 1 move · You win!/]);
  await expect(rows.locator("canvas")).toHaveCount(2);
  await page.getByRole("combobox", { name: "Show" }).selectOption("Ball Sort");
  await expect(rows).toHaveCount(1);
  await app.press("Delete it");
  await rows.getByRole("button", { name: "Undo" }).click();
  await page.getByRole("combobox", { name: "Show" }).selectOption("Connect Four");
  await expect(rows).toHaveText([/end\.txt/]);
  await app.press("Delete it");
  await expect(rows).toHaveText([/Deleted/]);
  await app.reload();
  await expect(await app.recents()).toHaveCount(1);
  await rows.getByRole("button").first().click();
  await app.press("Levels");
  await expect(page.getByRole("option", { name: "Level 2 of 2" })).toBeAttached();
});

test("a tab that plays over another's moves leaves that line as its own game", async ({ app }) => {
  await app.go("connect-four");
  await app.page.keyboard.type("445532");
  await app.recents();
  const other = await app.tab("connect-four");
  await other.page.keyboard.type("uuu7");
  await expect(await other.recents()).toHaveCount(2);
  await app.reload();
  expect(await app.saved()).toMatchObject({ moves: [..."445532"], place: 6 });
  await other.reload();
  expect((await other.saved()).moves).toEqual([..."4457"]);
  await other.page.keyboard.type("u1");
  await expect(await other.recents(), "but its own undone move goes").toHaveCount(2);
});

test("tabs that all move at once keep every line", async ({ app }) => {
  await app.go("connect-four");
  await app.page.keyboard.type("4");
  const tabs = [app, ...(await Promise.all([1, 2].map(() => app.tab("connect-four"))))];
  await Promise.all(tabs.map(({ page }, index) => page.keyboard.type(`${index + 1}5`)));
  for (const [index, tab] of tabs.entries()) {
    await tab.reload();
    await expect(tab.moves).toHaveText([/4$/, new RegExp(`${index + 1}$`), /5$/]);
  }
  await expect(await app.recents()).toHaveCount(3);
});

test("a pack outlasts opening its level's saved game", async ({ app, page }) => {
  await app.go();
  await openPack(app, "0,1:1,0-0,1:0,1", "pack.txt");
  await app.click(0, 2);
  await app.upload((await app.download("Download game")).text, "level.json");
  await app.recents();
  await app.reload();
  await app.press("Levels");
  await expect(page.getByRole("option", { name: "Level 2 of 2" })).toBeAttached();
});

test("a draft outlasts Cancel and its tab, and never replaces the position without a word", async ({ app, page }) => {
  await app.go("connect-four");
  await app.press("Edit position");
  await app.click(41);
  await app.press("Cancel");
  await expect(app.status).toContainText("Red to move");
  const other = await app.tab("connect-four");
  await page.close();
  await other.press("Edit position");
  await expect(other.status).toContainText("This is the draft that you left.");
  await expect(other.spots.nth(41)).toHaveAccessibleName(/red X/);
  await other.press("Start from the game's position");
  await expect(other.spots.nth(41)).toHaveAccessibleName(/empty/);
  await other.click(35);
  await expect(await other.recents()).toHaveText([/A draft/, /A draft/]);
});

test("today's puzzle goes on from where it was left", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 14));
  const daily = async () => {
    await app.go();
    await app.button("Daily puzzle").nth(1).click();
  };
  await daily();
  await expect(app.status).toContainText("0 made");
  await page.keyboard.type("21");
  await app.newGame();
  await daily();
  await expect(app.status).toContainText("1 made");
});

test("persistent storage is asked for once there is something to keep", async ({ app, page }) => {
  let asked = 0;
  await page.exposeFunction("asks", () => ++asked);
  await page.addInitScript(() => Object.assign(navigator.storage, { persist: globalThis.asks }));
  await app.go("connect-four");
  await app.recents();
  await expect(page.getByRole("dialog")).toContainText("may clear these");
  expect(asked).toBe(0);
  await page.keyboard.press("Escape");
  await page.keyboard.type("44");
  await expect.poll(() => asked).toBe(1);
});

test("with storage blocked, play goes on and the notice says what is not kept", async ({ app, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(globalThis, { localStorage: { get }, sessionStorage: { get }, indexedDB: { get } });
  });
  await app.go("connect-four");
  await expect(page.locator("#notice")).toContainText("nothing is being kept");
  await page.keyboard.type("44");
  await app.go("ball-sort");
  await app.go("connect-four");
  await expect(app.moves).toHaveCount(2);
  await expect(page.locator("#notice")).toContainText("the latest moves of 1 game.");
  expect(JSON.parse((await app.download(() => app.button("Back up everything").click())).text).games).toHaveLength(1);
});

test("full storage names what was not kept, and keeps it once there is room", async ({ app, page }) => {
  await app.go("connect-four");
  await page.keyboard.type("4");
  await app.recents();
  await page.keyboard.press("Escape");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.keyboard.type("5");
  await openPack(app, "0,1:1,0-0,1:0,1", "pack.txt");
  await expect(page.locator("#notice")).toContainText(/is full.*2 games and the pack pack\.txt\./);
  await page.evaluate(() => globalThis.makeRoom());
  await page.keyboard.type("13");
  await expect(page.locator("#notice")).toBeEmpty();
  await app.reload();
  await expect(await app.recents()).toHaveText([/pack\.txt/, /2 moves/]);
});

test("a backup of 2,000 games and three large packs is merged whole, once", async ({ app, page, browser }) => {
  test.slow();
  const old = Array.from({ length: 1997 }, (_, game) => {
    const save = savedGame(
      "connect-four",
      "-",
      [...game.toString(7).padStart(4, "0")].map((digit) => `${+digit + 1}`),
    );
    return [`parlour:game:${game}`, JSON.stringify({ version: 1, updated: game, save })];
  });
  await storeOld(app, Object.fromEntries(old));
  for (const name of ["one", "two", "three"]) await openPack(app, largePack(name), `${name}.txt`);
  await app.reload();
  await app.recents();
  const backup = await app.download("Back up everything");
  expect(backup.text.length).toBeGreaterThan(5_600_000);
  await page.close();

  const other = new App(await browser.newPage(), app.url);
  await other.go("three-musketeers");
  await other.click(...squares("A5 A4"));
  for (const words of ["Games added: 2,000. Games already here: 0.", "Games added: 0. Games already here: 2,000."]) {
    await other.upload(backup.text, backup.name);
    await expect(other.page.locator("#notice")).toContainText(words);
  }
  await other.reload();
  await other.page.locator("[data-command=recents]").first().dispatchEvent("click");
  await expect(other.page.locator("#recents > li")).toHaveCount(2001);
  await other.page.locator("#recents .game", { hasText: "two.txt" }).click();
  await expect(other.spots).toHaveCount(4);
  await other.page.keyboard.type("132123");
  await other.page.click("[data-command=nextLevel]");
  await expect(other.page.locator("#subtitle")).toHaveText("two.txt, level 2 of 3");
  await other.page.close();
});

/** What each fixture of the current formats holds. */
async function expectFixtures(app) {
  await app.go("connect-four");
  expect(await app.saved()).toMatchObject({
    moves: ["3", "3", "5"],
    place: 2,
    settings: { players: ["person", "hard"] },
  });
  await app.go("ball-sort");
  await expect(app.status).toContainText("Step 2 of 2");
  await app.press("Levels");
  await app.press("Play this level");
  await expect(app.page.getByRole("dialog")).toBeHidden();
  await expect(app.spots).toHaveCount(5);
  await expect(app.status).toContainText("Step 2 of 2");
  await app.press("Edit position");
  await expect(app.spots.first()).toHaveAccessibleName(/dark blue/);
}

test("version 1 of the backup opens whole, and a damaged one is refused or reported", async ({ app, page }) => {
  const backup = fixture("backup-1.json");
  await app.go();
  await app.upload(`\ufeff${JSON.stringify(JSON.parse(backup), null, 2)}`);
  await expect(page.getByRole("link", { name: "Continue" })).toHaveCount(2);
  await expectFixtures(app);
  for (const [file, words] of [
    [backup.slice(0, -40), "cut off"],
    [backup.replace('"version":1', '"version":2'), "newer version"],
    [backup.replace("3 3 5", "3 3 9"), "left out: 1"],
  ]) {
    await app.go();
    await app.upload(file);
    await expect(app.alert).toContainText(words);
  }
  await app.upload(backup.replace("3 3 5", "3 3 1"));
  await expect(page.locator("#notice"), "another line of a stored game").toContainText("Games added: 1.");
});

test("version 2 of browser storage opens whole", async ({ app, page }) => {
  await app.go();
  const write = (stores) =>
    new Promise((resolve) => {
      indexedDB.open("parlour").onsuccess = ({ target }) => {
        const transaction = target.result.transaction(Object.keys(stores), "readwrite");
        for (const [name, items] of Object.entries(stores))
          for (const item of items) transaction.objectStore(name).put(item);
        transaction.oncomplete = () => resolve();
      };
    });
  await page.evaluate(write, JSON.parse(fixture("storage-2.json")));
  await expectFixtures(app);
});

test("version 1 of browser storage opens whole, and stays until it has been moved", async ({ app, page, context }) => {
  const entries = JSON.parse(fixture("storage-1.json"));
  await page.addInitScript(() => {
    if (sessionStorage.isFull)
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
  });
  await app.go();
  const draft = fixture("draft-1.json");
  await page.evaluate(
    (draft) => Object.assign(sessionStorage, { isFull: true, "parlour:draft:ball-sort": draft }),
    draft,
  );
  await storeOld(app, entries);
  await app.go("three-musketeers");
  await expect(app.moves).toHaveCount(3);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(entries);

  await page.evaluate(() => sessionStorage.removeItem("isFull"));
  await app.reload();
  await expect.poll(() => oldKeys(page)).toEqual([]);
  const later = new App(await context.newPage(), app.url);
  await later.go("three-musketeers");
  expect(await later.saved()).toEqual(JSON.parse(fixture("saved-game-1.json")));
  await later.go("ball-sort");
  await expect(later.spots).toHaveCount(5);
  await later.press("Next level");
  await expect(later.page.locator("#subtitle")).toHaveText("pack.txt, level 2 of 2");
  await later.press("Edit position");
  await expect(later.spots.first()).toHaveAccessibleName(/dark blue/);
  await later.press("Settings");
  await expect(later.page.getByRole("checkbox", { name: "Sound" })).toBeChecked();
});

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
  await storeOld(app, entries);
  await expect(app.alert).toContainText("could not be opened");
  await app.go("three-musketeers");
  await app.click(...squares("A5 A4"));
  const rows = await app.recents();
  await expect(rows.filter({ hasText: "newer version" })).toHaveCount(1);
  const damaged = rows.filter({ hasText: "it is damaged" }).getByRole("button", { name: "Download it" });
  expect((await app.download(() => damaged.click())).text).toBe(entries["parlour:game:a"]);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(entries);
});
