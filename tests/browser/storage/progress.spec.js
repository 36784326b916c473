// What a player has done is where they left it, and is counted rightly.

import { backupWith, expect, passed, savedGame, test } from "../support/app.js";

const PACK = "0,1:1,0-0,1:1,0-0,1:0,1";
const SORTING = [0, 2, 1, 0, 1, 2];
const card = (app, name) => app.page.getByRole("region", { name });
const continuing = (app, name) => app.page.getByRole("link", { name: `Continue ${name}` });

async function merge(app, settings) {
  await app.go();
  await app.upload(backupWith(settings));
  await expect(app.page.locator("#notice")).toContainText("is merged");
}

async function chooseLevel(app, name) {
  await app.press("Levels");
  await app.page.getByRole("dialog").getByRole("button", { name }).click();
}

test("stars that could not be stored are written once there is room", async ({ app, page }) => {
  await app.go();
  await app.button("Play level 1").click();
  await expect(app.status).toContainText("Moves: 0");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await app.click(...SORTING);
  await expect(page.locator("#notice")).toContainText("your latest results and stars");
  await page.evaluate(() => globalThis.makeRoom());
  await app.press("Next level");
  await expect(page.locator("#notice")).toBeEmpty();
  await app.go();
  await app.reload();
  await expect(app.button("Play level 2")).toBeVisible();
});

test("a backup's progress is counted, and what cannot be so holds nobody back", async ({ app, page }) => {
  const lessons = { "lesson:ball-sort:moves": "done", "lesson:ball-sort:no-such": "done" };
  await merge(app, { ...passed(50, 2), "stars:ball-sort:3": "99", ...lessons });
  await expect(page.locator("#notice")).toContainText("results added: 51");
  await expect(app.alert).toContainText("left out: 1");
  await expect(app.button("Play level 51")).toBeVisible();
  await expect(card(app, "Ball Sort")).toContainText("Lesson: Free a tube");
});

test("the map shows five chapters at a time, around the next level", async ({ app, page }) => {
  await merge(app, passed(75, 3));
  await app.go("ball-sort");
  await app.press("Levels");
  const levels = page.getByRole("dialog").getByRole("button", { name: /^Level/ });
  await expect(levels).toHaveCount(50);
  await expect(app.button("Level 76")).toBeFocused();
  await expect(app.button("Level 76")).toBeInViewport();
  await expect(app.button("Level 77")).toHaveAccessibleDescription("Not reached yet");
  await expect(page.getByRole("heading", { name: "Chapter 8 The Night Sky Stars: 15 of 42" })).toBeVisible();
  await app.button("Earlier levels").click();
  await expect(levels).toHaveCount(90);
  await expect(app.button("Earlier levels")).toBeHidden();
});

test("a level that is half played waits while another is, and while the clock is put right", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 15));
  await merge(app, passed(1, 3));
  await app.button("Play level 2").click();
  await expect(app.status).toContainText("Moves: 0");
  await app.click(0, 3);
  await page.clock.setFixedTime(new Date(2027, 2, 15, 1));
  await chooseLevel(app, /^Level 1\b/);
  await expect(page.locator("#subtitle")).toHaveText("Level 1");
  await app.click(...SORTING);
  await chooseLevel(app, /^Level 2\b/);
  await expect(app.status).toContainText("Moves: 1");

  await page.clock.setFixedTime(new Date(2027, 2, 14));
  await app.reload();
  await page.clock.setFixedTime(new Date(2027, 2, 14, 1));
  await app.press("Restart");
  await app.click(0, 3, 1, 4);
  await app.go();
  await app.button("Play level 2").click();
  await expect(app.status).toContainText("Moves: 2");
});

test("a pack keeps its place, and an added tube is for one level", async ({ app, page }) => {
  await app.go();
  await app.upload(PACK, "pack.txt");
  for (const name of ["Add an empty tube", "Add an empty tube", "Remove the added tube", "Play this level"])
    await app.press(name);
  await expect(app.spots).toHaveCount(5);
  await app.click(0, 2);
  await app.press("Levels");
  await app.press("Play this level");
  await expect(page.getByRole("dialog")).toBeHidden();
  await app.reload();
  await expect(app.moves).toHaveCount(1);

  await app.click(...SORTING.slice(2));
  await expect(app.button("Next level")).toBeVisible();
  await app.go();
  await expect(continuing(app, "Ball Sort")).toBeVisible();
  await app.upload(PACK, "pack.txt");
  await app.press("Play this level");
  await expect(page.locator("#subtitle")).toHaveText("pack.txt, level 2 of 3");
  await expect(app.spots).toHaveCount(4);
});

test("a level entered by hand is offered again, until the player starts afresh", async ({ app, page }) => {
  const enterByHand = async () => {
    await app.go();
    for (const name of ["Solve my level", "Enter it by hand"]) await app.button(name).click();
    await expect(app.button("Clear")).toBeVisible();
  };
  await enterByHand();
  await app.click(18);
  await enterByHand();
  await expect(app.spots.nth(18)).toHaveAccessibleName(/red/);
  await app.press("Start from the game's position");
  await expect(app.status).not.toContainText("draft");
  await app.press("Cancel");
  await expect(page).toHaveURL(/ball-sort$/);
  await app.press("Edit position");
  await expect(app.status).toHaveText(/^Ready to play\s*$/);
});

test("a match can be continued before its next game has a move", async ({ app }) => {
  await app.go("connect-four");
  await app.click(0, 1, 0, 1, 0, 1, 0);
  await app.press("Play again, sides swapped");
  await app.go();
  await expect(continuing(app, "Connect Four")).toBeVisible();
});

test("Two players on the home page goes on with the names and the score", async ({ app, page }) => {
  await app.go();
  const settings = { names: ["Ann", "Bo"], score: [2, 1] };
  await app.upload(savedGame("connect-four", "-", [..."121212"], { version: 3, settings }));
  await expect(app.moves).toHaveCount(6);
  await app.click(0);
  await app.go();
  await app.choose("Connect Four", "Two players");
  await expect(app.moves).toHaveCount(0);
  await expect(page.locator(".seat")).toHaveText([/^AnnRed3/, /^BoYellow1/]);
});

test("a game on another board has a record of its own", async ({ app, page }) => {
  const settings = { players: ["person", "perfect"] };
  await app.go();
  await app.upload(savedGame("connect-four", `${"........./".repeat(6)}.........`, [..."121212"], { settings }));
  await expect(app.moves).toHaveCount(6);
  await app.click(0);
  await app.press("New game");
  await page.getByRole("radio", { name: "Strongest" }).check();
  await expect(page.locator("#new-record")).toHaveText("Strongest: won 1, drawn 0, lost 0");
  await page.getByRole("radio", { name: "Classic" }).check();
  await expect(page.locator("#new-record")).toBeEmpty();
});

test("a game that is open in two tabs has one result", async ({ app }) => {
  // Red can make three in the bottom row with both ends open, in two ways.
  const settings = { players: ["person", "gentle"] };
  await app.go();
  await app.upload(savedGame("connect-four", "-", [..."3344"], { version: 3, settings }));
  await expect(app.moves).toHaveCount(4);
  const other = await app.tab("connect-four");
  await other.hide();
  await app.click(4);
  await expect(app.moves).toHaveCount(6);
  await app.click((await app.saved()).moves[5] === "2" ? 5 : 1);
  await expect(app.status).toContainText("You win!");
  await other.click(1);
  await expect(other.status, "its move brings it the rest").toContainText("You win!");
  await app.reload();
  await app.press("New game");
  await app.page.getByRole("radio", { name: "Gentle" }).check();
  await expect(app.page.locator("#new-record")).toHaveText("Gentle: won 1, drawn 0, lost 0");
});

test("a daily puzzle remembers a hint through a visit to another game", async ({ app }) => {
  const daily = async () => {
    await app.go();
    await app.button("Daily puzzle").last().click();
    await expect(app.status).toContainText("to move and win");
  };
  await daily();
  await app.hint();
  await expect(app.status).toContainText("Column");
  await app.newGame();
  await daily();
  expect((await app.saved()).help).toMatchObject([{ kind: "hint" }]);
});

test("the home page follows the date, and the deletion of a game", async ({ app, page }) => {
  await page.clock.install({ time: new Date(2027, 2, 14, 23) });
  await merge(app, { "daily:2027-03-14:ball-sort": "solved" });
  await expect(card(app, "Ball Sort").getByRole("button", { name: "Daily puzzle" })).toBeHidden();
  await page.clock.fastForward("09:00:00");
  await expect(card(app, "Ball Sort").getByRole("button", { name: "Daily puzzle" })).toBeVisible();

  await app.go("connect-four");
  await app.click(3);
  await app.go();
  await expect(continuing(app, "Connect Four")).toBeVisible();
  await (await app.recents()).getByRole("button", { name: "Delete it" }).click();
  await expect(app.button("Undo")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(card(app, "Connect Four").locator("canvas")).toBeVisible();
  await expect(continuing(app, "Connect Four")).toBeHidden();
});
