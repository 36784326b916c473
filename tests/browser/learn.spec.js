// Analysis, review, puzzles and the editor.

import { expect, fixture, savedGame, squares, test } from "./app.js";

test("analysis marks every move, on the canvas and in words, and follows the move list", async ({ app }) => {
  await app.go("connect-four");
  await app.page.keyboard.type("4");
  const plain = await app.picture();
  await app.press("Analysis");
  await expect(app.spots.nth(6)).toHaveAccessibleName(/Column 7 loses in/);
  expect(await app.picture()).not.toBe(plain);
  await app.button("Start").click();
  await expect(app.spots.nth(3)).toHaveAccessibleName(/Column 4 wins in 21/);
  await expect(app.spots.nth(2)).toHaveAccessibleName(/Column 3 draws/);
  await app.press("Analysis");
  await expect(app.spots.nth(3)).toHaveAccessibleName("Column 4: empty");
});

test("review finds a planted blunder, and trying again keeps the game", async ({ app, page }) => {
  await app.go("connect-four");
  await page.keyboard.type("44441");
  const played = await app.saved();
  await app.press("Review");
  await expect(page.locator("#slips li")).toHaveText([
    /Move 5, Red Column 1 turns a win into a loss\. Yellow replies: Column 3\./,
  ]);

  const chart = page.getByRole("slider", { name: "Move shown" });
  await chart.click({ position: { x: 4, y: 20 } });
  await expect(page.locator("#moves [aria-current]")).toHaveText("Start");
  await chart.press("ArrowRight");
  await expect(app.status).toContainText("Yellow to move");

  await app.press("Try again from here");
  await app.click(6);
  await expect(app.status).toContainText("That does not work");
  await app.press("Try another move");
  await app.click(3);
  await expect(app.status).toContainText("That works");
  await app.press("Back to the review");
  expect((await app.saved()).moves).toEqual(played.moves);

  await app.press("Try again from here");
  await app.click(5);
  await app.reload();
  expect((await app.saved()).moves, "a reload returns to the game itself").toEqual(played.moves);
  await app.press("Recent games");
  await expect(page.getByRole("dialog")).toContainText("variation");
});

test("a very long game lists only nearby moves, and is reviewed while the page answers", async ({ app, page }) => {
  const moves = Array.from({ length: 2001 }, (_, ply) => (ply ? ["4>3", "3>4"][ply % 2] : "1>3"));
  await app.go();
  await app.upload(savedGame("ball-sort", "4 abba/baab/-/-", moves));
  await expect(app.status).toContainText("Moves: 2001");
  await app.press("Review");
  await app.press("Undo");
  await expect(app.status).toContainText("Moves: 2000");
  await expect(page.locator("#review")).toContainText("Mistakes: 2000");
  expect(await page.locator("*").count()).toBeLessThan(2000);
  await app.button("Start").click();
  await expect(app.status).toContainText("Moves: 0");
  await app.moves.last().click();
  await expect(app.status).toContainText("Moves: 2001");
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

test("a 14-tube level is entered a colour at a time, survives a reload and Back, and is solved", async ({
  app,
  page,
}) => {
  await app.go("ball-sort");
  await app.newGame({ Tubes: 13 });
  for (const name of ["Edit position", "Clear", "Tubes: one more"]) await app.press(name);
  await expect(app.button("Play it")).toBeHidden();
  for (let colour = 0; colour < 12; colour++) {
    await page
      .getByRole("radio")
      .nth(colour + 1)
      .check();
    const cells = [0, 1, 2, 3].map((row) => row * 14 + ((colour + row) % 12));
    await app.click(...cells.slice(0, 3));
    if (colour === 0) await expect(app.status).toContainText("Three red balls; four are needed.");
    await app.click(cells[3]);
    if (colour === 5) await app.reload();
    if (colour === 8) {
      await page.goBack();
      await app.press("Edit position");
      await expect(app.status).toContainText("the draft that you left");
    }
  }
  await expect(app.status).toContainText("Ready to play");
  expect((await app.download("Download board")).text).toContain(" 1 | @ | * | + |");
  await app.press("Solve it");
  await expect(app.status).toContainText("Steps 1–5 of");
});

test("the editor sets up Three Musketeers with either side to move, and keeps the game", async ({ app }) => {
  await app.go("three-musketeers");
  await app.click(...squares("A5 A4"));
  await app.press("Edit position");
  await app.click(...squares("B2"));
  await expect(app.status).toContainText("Four Musketeers; three are needed.");
  await app.click(...squares("A4"));
  await app.press("Change the side to move");
  await app.press("Play it");
  expect((await app.saved()).start).toBe("ooo../oMooo/ooMoo/ooooo/Moooo m");
  await app.press("Recent games");
  await expect(app.page.locator("#recents > li")).toHaveCount(2);
});

test("beside a review on a laptop, the moves have room", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await app.go("connect-four");
  await page.keyboard.type("4444177226");
  await app.press("Review");
  await page.locator("#slips .slip").first().click();
  for (const move of [app.moves.first(), app.moves.last()]) await expect(move).toBeInViewport({ ratio: 1 });
});
