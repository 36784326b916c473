// What is on show at each moment, and how the controls take keys.

import { expect, savedGame, test } from "../support/app.js";

const namesOf = (buttons) => buttons.evaluateAll((all) => all.map((it) => it.ariaLabel ?? it.textContent.trim()));
const shownIn = (page, place) => namesOf(page.locator(`${place} button:visible`));
const _aboutToWin = (opponent, columns) =>
  savedGame("connect-four", "-", [...columns], { version: 3, settings: { players: ["person", opponent] } });

test("a game shows only the controls that the moment needs", async ({ app, page }) => {
  await app.go("connect-four");
  expect(await shownIn(page, "#game > header")).toEqual(["Sound", "Open file", "Download board", "Menu"]);
  expect(await shownIn(page, "#buttons")).toEqual(["Rules", "New game", "Hint"]);
  await page.keyboard.type("44");
  expect(await shownIn(page, "#buttons")).toEqual(["Undo", "Hint"]);
  await page.keyboard.type("u");
  expect(await shownIn(page, "#buttons")).toEqual(["Undo", "Redo", "Hint"]);
  await app.press("Menu");
  expect((await shownIn(page, "#menu")).join(", ")).toBe(
    "New game, Restart, Rules, Analysis, Review, Puzzles, Learn, Practice, Edit position, Share, Download game, Recent games, Console, Settings",
  );
});

test("a level has one way to start again, and Solve my level in its menu", async ({ app, page }) => {
  await app.go();
  await app.press("Play level 1");
  await expect(app.status).toContainText("Target: 3");
  await page.keyboard.type("132123");
  await app.press("Next level");
  await expect(app.status).toContainText("Target: 8");
  await page.keyboard.type("14");
  await app.press("Menu");
  await expect(page.locator("[data-command='table.restart']:visible")).toHaveText(["Restart"]);
  await app.press("Solve my level");
  await expect(page.getByRole("dialog", { name: "Solve my level" })).toBeVisible();
});

test("the moves stand in a column for each side, with no number but a move's own", async ({ app, page }) => {
  await app.go("connect-four");
  await page.keyboard.type("443");
  await expect(app.moves).toHaveText(["Column 4", "Column 4", "Column 3"]);
  await expect(app.moves.nth(1)).toHaveAccessibleName("Move 2, Yellow: Column 4");
  await expect(app.moves.locator("canvas")).toHaveCount(3);
  const [first, second, third] = await Promise.all([0, 1, 2].map((index) => app.moves.nth(index).boundingBox()));
  expect([second.y, third.x]).toEqual([first.y, first.x]);
});

test.describe("by keyboard", () => {
  test("Restart hands the keys to the board", async ({ app, page }) => {
    await app.go();
    await app.open("2 ab/ba/-/-");
    await page.keyboard.type("13");
    await app.button("Restart").press("Enter");
    await expect(app.canvas).toBeFocused();
  });

  test("stepping through a list changes nothing until Enter", async ({ app, page }) => {
    await app.go("connect-four");
    const seat = page.getByRole("combobox", { name: "Red: played by" });
    for (const key of ["ArrowDown", "ArrowDown"]) await seat.press(key);
    await expect(page.locator("#subtitle")).toHaveText("Two players");
    await seat.press("Escape");
    await expect(seat).toHaveValue("person");
    for (const key of ["ArrowDown", "Enter"]) await seat.press(key);
    await expect(app.moves).toHaveCount(1);

    await app.press("Menu");
    await page.getByRole("combobox", { name: "Language" }).press("End");
    await expect(page.locator("#menu")).toBeVisible();
    await page.keyboard.press("Enter");
    await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  });

  test("Escape closes the Console, and leaving the menu closes it", async ({ app, page }) => {
    await app.go("connect-four");
    await app.press("Console");
    await page.keyboard.press("Escape");
    await expect(app.transcript).toBeHidden();
    await app.press("Menu");
    await page.getByRole("combobox", { name: "Language" }).press("Tab");
    await expect(page.locator("#menu")).toBeHidden();
    await page.keyboard.press("4");
    await expect(app.moves).toHaveCount(1);
  });

  test("the arrows step on from a mistake that was clicked, and Escape closes the review", async ({ app, page }) => {
    await app.go("connect-four");
    await page.keyboard.type("44441");
    await app.press("Review");
    await page.locator("#slips .slip").last().click();
    await page.keyboard.press("ArrowLeft");
    await expect(page.locator("#moves [aria-current]")).toHaveAccessibleName(/^Move 3,/);
    await page.keyboard.press("Escape");
    await expect(page.locator("#review")).toBeHidden();
  });
});
