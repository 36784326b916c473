import { expect, fixture, savedGame, test } from "../support/app.js";

test("a puzzle that needs a hint lowers the rating that the dialog shows", async ({ app, page }) => {
  await app.go();
  await app.onPath("connect-four", "Puzzles");
  await expect(page.getByRole("dialog")).toContainText("Your rating: 800.");
  await app.press("A puzzle for your rating");
  await expect(page.locator("#subtitle")).toHaveText("Easy puzzle");
  await app.press("Hint");
  await expect(app.button("Which move?")).toBeVisible();
  await app.reload();
  await app.press("Puzzles");
  await expect(page.getByRole("dialog")).toContainText(/Your rating: 6\d\d\./);
});

test("the daily puzzle is the one that native code makes for the date", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 14, 23, 30));
  for (const [index, line] of fixture("daily-2027-03-14.txt").trim().split("\n").entries()) {
    await app.go();
    await app.button("Daily puzzle").nth(index).click();
    await expect(page.locator("#subtitle")).toHaveText("Daily puzzle, 2027-03-14");
    const { game, start } = await app.saved();
    expect(`${game} ${start}`).toBe(line);
  }
});

test("a puzzle takes a wrong move back, and is solved against the defence", async ({ app }) => {
  await app.go("connect-four");
  await app.press("Puzzles");
  await app.press("Easy");
  const bestColumn = async (moves) => {
    await expect(app.status).toContainText(`to move and win in ${moves}`);
    await app.hint();
    await expect(app.status).toContainText(new RegExp(`Column.*wins in ${moves}`, "i"));
    return /Column (\d)/.exec(await app.status.textContent())[1] - 1;
  };
  const best = await bestColumn(2);
  const labels = await app.spots.evaluateAll((all) => all.map((spot) => spot.ariaLabel));
  await app.click(labels.findIndex((label, column) => column !== best && !label.includes("full")));
  await expect(app.status).toContainText("does not solve the puzzle");
  await app.click(best);
  await app.click(await bestColumn(1));
  await expect(app.status).toContainText("Finished, with help");
  await app.press("Next puzzle");
  await expect(app.status).toContainText("win in 2");
});

test("a solved puzzle is folded away in Recent games", async ({ app }) => {
  await app.go();
  await app.upload(
    savedGame("ball-sort", "2 @*/*@/-/-", ["1>3"], {
      settings: { puzzle: { moves: 3, source: { daily: "2027-03-14" } } },
    }),
  );
  await app.type("2>1 2>3");
  await expect(app.button("Next puzzle")).toBeVisible();
  await expect(await app.recents()).toHaveCount(0);
  await app.press("Solved puzzles: 1");
  await expect(app.page.getByRole("dialog").getByRole("listitem")).toHaveText([/Daily puzzle/]);
});
