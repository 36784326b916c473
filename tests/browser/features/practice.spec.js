// Practice and its course.

import fs from "node:fs";
import { App, expect, savedGame, test } from "../support/app.js";

const EMPTY = "......./......./......./......./......./.......";
const reviewed = savedGame("connect-four", EMPTY, ["4", "4", "3", "1", "2"], {
  settings: { players: ["easy", "person"] },
});

test("a whole game of practice stops a move that lets the win go, which comes back the next day", async ({
  app,
  page,
}) => {
  await page.clock.setFixedTime("2027-03-01T12:00:00");
  await app.go();
  await app.onPath("connect-four", "Practice");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(10);
  await app.press("Practise a whole game");
  await expect(app.status).toContainText("Any move that keeps the win will do.");
  const plain = await app.picture();
  await app.click(0);
  await expect(app.status).toContainText("Column 1 turns a win into a loss. Yellow replies: Column 4.");
  await expect(app.moves).toHaveCount(0);
  expect(await app.picture()).not.toBe(plain);
  await app.click(3);
  await expect(app.moves).toHaveCount(2);
  await expect(app.status).toContainText("Column 4: the only move that keeps the win.");
  await app.reload();
  await expect(page.locator("#subtitle")).toHaveText("Practice");

  await page.clock.setFixedTime("2027-03-02T12:00:00");
  await app.press("Practice");
  await page.getByRole("button", { name: /Today's practice.*positions to try again: 1/ }).click();
  await expect(app.status).toContainText("A move went wrong here before.");
  await app.click(3);
  await expect(app.status).toContainText("Column 4: the only move that keeps the win.");
  await app.press("Next");
  await expect(app.status).toContainText("Dropping a disc");
});

test("the course counts a win, and a backup carries it and a review's mistakes to another device", async ({
  app,
  page,
  browser,
  site,
}) => {
  await app.go();
  await app.upload(reviewed);
  await app.press("Review");
  await expect(page.locator("#review")).toContainText("Mistakes:");
  await app.onPath("three-musketeers", "Practice");
  await page.getByRole("button", { name: /From 7 soldiers/ }).click();
  const row = fs.readFileSync("src/games/three_musketeers/course.tsv", "utf8").match(/^7\t.*\t(.*)$/m);
  for (const [ply, move] of row[1].split(" ").entries()) {
    if (ply % 2 === 0) await app.type(move);
    await expect(app.moves.nth(ply)).toBeVisible();
  }
  await expect(app.status).toContainText("You did it unaided.");
  await app.recents();
  const backup = await app.download("Back up everything");

  const other = new App(await (await browser.newContext()).newPage(), site);
  await other.go();
  for (const _ of ["once", "twice"]) await other.upload(backup.text, backup.name);
  await other.onPath("three-musketeers", "Practice");
  await expect(other.page.getByRole("button", { name: /From 7 soldiers 1 of \d+ won unaided/ })).toBeVisible();
  await other.press("Close");
  await other.onPath("connect-four", "Practice");
  await expect(other.page.getByRole("dialog")).toContainText("positions to try again: 1");
  await other.press("A real game against Perfect");
  await other.click(3);
  await expect(other.moves).toHaveCount(2);
  expect((await other.saved()).modes.versus.players).toEqual(["person", "perfect"]);
  await other.page.context().close();
});

test("the Cardinal's course opens from its address, and leaves the game in play alone", async ({ app, page }) => {
  await app.go("three-musketeers");
  await app.click(4, 3);
  await app.go("three-musketeers/practice/9");
  await expect(page.locator("#subtitle")).toHaveText("An ending as the Cardinal");
  await app.hint();
  await expect(app.status).toContainText(/wins in \d/i);
  await app.go("three-musketeers");
  await expect(app.moves).toHaveCount(1);
});

test("an exercise comes back half played, and a reload does not forget its hint", async ({ app }) => {
  await app.go("connect-four/practice/start");
  await app.hint();
  await expect(app.status).toContainText("Column 4");
  await app.click(3);
  await expect(app.moves).toHaveCount(2);
  await app.reload();
  await expect(app.moves).toHaveCount(2);
  expect((await app.saved()).help).toMatchObject([{ kind: "hint" }]);
});
