// No game is lost.

import { App, expect, GAMES, squares, test } from "../support/app.js";

/** Every line of a saved game of Connect Four. */
const linesOf = ({ moves, tree }) =>
  [moves, ...(tree?.variations ?? []).map(({ after, steps }) => [...moves.slice(0, after), ...steps])]
    .map((line) => line.join(""))
    .sort();

async function openPack(app, text, name) {
  await app.upload(text, name);
  await app.press("Play this level");
  await expect(app.page.locator("#subtitle")).toContainText(`${name}, level 1`);
}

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
  await page.getByRole("link", { name: "Continue Three Musketeers" }).click();
  expect(await app.saved()).toMatchObject({ game: GAMES[0], moves: ["A,5=L", "B,5=U"], place: 1 });
});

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
  expect(linesOf(await tabs[0].saved())).toEqual(["41", "42", "43"]);
});

test("every played game stays, and untouched games go", async ({ app, page }) => {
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
        target.result.transaction("entries").objectStore("entries").count().onsuccess = (event) =>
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
  await expect(rows).toHaveText([/Ball Sort pack\.txt, level 1 of 2/, /You – Computer: Hard 7 moves · You win!/]);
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

test("a tab in view follows another, and one out of view loses nothing by moving", async ({ app }) => {
  await app.go("connect-four");
  await app.page.keyboard.type("44");
  await app.recents();
  await app.page.keyboard.press("Escape");
  const other = await app.tab("connect-four");
  await other.page.keyboard.type("5");
  await expect(app.moves).toHaveCount(3);

  await app.hide();
  await other.page.keyboard.type("532");
  await expect(await other.recents()).toHaveText([/6 moves/]);
  await app.page.keyboard.type("7");
  await expect(app.moves).toHaveCount(7);
  await other.reload();
  expect(linesOf(await other.saved())).toEqual(["445532", "4457"]);
});

test("a backup that has more of the game on the board moves the board on", async ({ app, browser }) => {
  await app.go("connect-four");
  await app.page.keyboard.type("44");
  const elsewhere = new App(await browser.newPage(), app.url);
  await elsewhere.go();
  await elsewhere.upload((await app.download("Download game")).text);
  await expect(elsewhere.moves).toHaveCount(2);
  await elsewhere.page.keyboard.type("55");
  await elsewhere.recents();
  await app.upload((await elsewhere.download("Back up everything")).text);
  await expect(app.moves).toHaveCount(4);
  await elsewhere.page.close();
});

test("a clock that was wrong once changes neither the dates nor the order of games", async ({ app, page }) => {
  const play = async (year, moves) => {
    await page.clock.setFixedTime(new Date(year, 5, 15));
    await app.reload();
    await app.newGame();
    await page.keyboard.type(moves);
    await expect(app.moves).toHaveCount(moves.length);
  };
  await app.go("connect-four");
  await play(2027, "1");
  await play(2040, "11");
  await play(2027, "111");
  // The last move is stored before the clock is changed again.
  await app.go();
  await expect(await app.recents()).toHaveCount(3);
  await page.clock.setFixedTime(new Date(2001, 5, 15));
  await app.go("three-musketeers");
  await app.reload();
  await app.click(...squares("A5 A4"));
  await app.go();
  await expect(await app.recents()).toHaveCount(4);
  await page.clock.setFixedTime(new Date(2027, 5, 16));
  await app.reload();
  await expect(await app.recents()).toHaveText([/Musketeers.*2001/, /3 moves.*2027/, /2 moves/, /1 move/]);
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
