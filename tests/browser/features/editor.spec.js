// Setting up a position by hand.

import { expect, squares, test } from "../support/app.js";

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
