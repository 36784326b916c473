// Backups, and every released version of what the browser stores.

import { App, expect, fixture, passed, savedGame, squares, test } from "../support/app.js";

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

/** What each fixture of the current formats holds. */
async function expectFixtures(app) {
  await app.go("connect-four");
  expect(await app.saved()).toMatchObject({
    moves: ["3", "3", "5"],
    place: 2,
    modes: { versus: { players: ["person", "hard"] } },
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

/** Makes the database as a release left it, before the page is first opened. */
async function storeInDatabase({ page, url }, version, stores) {
  await page.goto(`${url}icons/icon.svg`);
  const write = ([version, stores]) =>
    new Promise((resolve) => {
      const request = indexedDB.open("parlour", version);
      request.onupgradeneeded = () => {
        for (const [name, items] of Object.entries(stores)) {
          const store = request.result.createObjectStore(name, { keyPath: "id" });
          if (name === "entries") store.createIndex("keys", "keys", { multiEntry: true });
          if (name === "progress") store.createIndex("due", ["game", "due"]);
          for (const item of items) store.put(item);
        }
      };
      request.onsuccess = () => resolve(request.result.close());
    });
  await page.evaluate(write, [version, stores]);
}

async function expectProgress(app) {
  await app.go();
  await expect(app.button("Play level 4")).toBeVisible();
  await app.expectRecord("Gentle", "won 1, drawn 0, lost 1");
}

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
  await other.page.locator("[data-command='page.recents']").first().dispatchEvent("click");
  await expect(other.page.locator("#recents > li")).toHaveCount(2001);
  await other.page.locator("#recents .game", { hasText: "two.txt" }).click();
  await expect(other.spots).toHaveCount(4);
  await other.page.keyboard.type("132123");
  await other.page.click("[data-command='table.nextInPack']");
  await expect(other.page.locator("#subtitle")).toHaveText("two.txt, level 2 of 3");
  await other.page.close();
});

test("version 1 of the backup opens whole, and a damaged one is refused or reported", async ({ app, page }) => {
  const backup = fixture("backup-1.json");
  await app.go();
  await app.upload(`\ufeff${JSON.stringify(JSON.parse(backup), null, 2)}`);
  await expect(page.getByRole("link", { name: "Continue" })).toHaveCount(2);
  await expectFixtures(app);
  for (const [file, words] of [
    [backup.slice(0, -40), "cut off or damaged at line"],
    [backup.replace('"version":1', '"version":3'), "newer version"],
    [backup.replace("3 3 5", "3 3 9"), "left out: 1"],
  ]) {
    await app.go();
    await app.upload(file);
    await expect(app.alert).toContainText(words);
  }
  await app.upload(backup.replace("3 3 5", "3 3 1"));
  await expect(page.locator("#notice"), "another line of a stored game").toContainText("Games added: 1.");
});

test("version 2 of browser storage opens whole", async ({ app }) => {
  await storeInDatabase(app, 2, JSON.parse(fixture("storage-2.json")));
  await expectFixtures(app);
});

test("version 3 of browser storage opens whole", async ({ app }) => {
  await storeInDatabase(app, 3, JSON.parse(fixture("storage-3.json")));
  await expectProgress(app);
  await expectFixtures(app);
});

test("version 2 of the backup opens whole", async ({ app }) => {
  await app.go();
  await app.upload(fixture("backup-2.json"));
  await expectProgress(app);
  await expectFixtures(app);
});

for (const [moment, cutOff] of Object.entries({
  "before it is written": () => {
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  },
  "half way through clearing its old place": () => {
    const { removeItem } = Storage.prototype;
    let left = 2;
    Storage.prototype.removeItem = function (key) {
      if (left-- > 0) removeItem.call(this, key);
    };
  },
})) {
  test(`progress moves out of web storage whole, though the move is cut off ${moment}`, async ({ app, page }) => {
    const settings = {
      ...passed(3, 2),
      "result:connect-four:gentle:game:a": "win",
      "result:connect-four:gentle:game:b": "loss",
    };
    const keys = Object.entries(settings).map(([name, value]) => [`parlour:setting:${name}`, value]);
    const oldFacts = () => page.evaluate(() => Object.keys(localStorage).filter((key) => /stars|result/.test(key)));
    await page.addInitScript(`if (sessionStorage.isCutOff) (${cutOff})()`);
    await app.go();
    await page.evaluate(() => sessionStorage.setItem("isCutOff", "true"));
    await storeOld(app, Object.fromEntries(keys));
    await expectProgress(app);
    expect((await oldFacts()).length).toBeGreaterThan(2);

    await page.evaluate(() => delete sessionStorage.isCutOff);
    await app.reload();
    await expectProgress(app);
    expect(await oldFacts()).toEqual([]);
    await app.reload();
    await expectProgress(app);
  });
}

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
  const { start, moves, place, settings } = JSON.parse(fixture("saved-game-1.json"));
  expect(await later.saved()).toMatchObject({
    start,
    moves,
    place,
    source: { fileName: settings.name },
    modes: { versus: { players: settings.players } },
  });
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
