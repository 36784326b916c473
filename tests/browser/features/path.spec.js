// A game's path, and the links from an idea to its lesson.

import { expect, PHONE, test } from "../support/app.js";

test("the path's button leads on, through a reload, Back and a second tab", async ({ app, page }) => {
  await app.go();
  await app.choose("Connect Four", "Learn");
  await expect(page).toHaveURL(/#\/connect-four\/path$/);
  await expect(page.locator("#ideas small")).toHaveText(Array(13).fill("New"));
  const other = await app.tab("connect-four/path");
  await page.getByRole("button", { name: "Next Lesson: Dropping a disc About a minute" }).dblclick();
  await expect(app.status).toContainText("Two players take turns");
  await expect(app.moves).toHaveCount(0);
  await app.pause();
  await app.click(3);
  await app.press("Next");
  await app.click(4);
  await expect(app.status).toContainText("Lesson done!");
  await expect(other.page.locator("#path-next")).toContainText("Up and diagonal");

  await expect(page.locator("#announcements")).toContainText("Column 5");
  await page.goBack();
  await expect(page.locator("#path-next")).toContainText("Up and diagonal");
  await expect(page.locator("#announcements"), "the game's moves are left behind").toBeEmpty();
  await app.reload();
  await expect(page.locator("#ideas small").first()).toHaveText("Sure");
  await app.go();
  await expect(page.getByRole("region", { name: "Connect Four" })).toContainText("Lesson: Up and diagonal");
});

test("a failed puzzle of an idea makes it the weakest, and comes back", async ({ app, page }) => {
  await app.go("connect-four/path");
  await app.press("Puzzles: The 7 trap");
  await expect(page.locator("#subtitle")).toHaveText("Puzzle: The 7 trap");
  await app.hint();
  await expect(app.status).toContainText("7 trap");
  await app.go("connect-four/path");
  await expect(page.getByRole("region", { name: "Your weakest idea" })).toContainText("The 7 trap");
  await expect(page.getByRole("region", { name: "What comes back" })).toContainText("1 position comes back tomorrow.");
  await expect(page.getByRole("img", { name: /Your rating on each day/ })).toBeVisible();
  await app.press("Work on it");
  await expect(page.locator("#subtitle")).toHaveText("Puzzle: The 7 trap");
});

test.describe(() => {
  test.use(PHONE);

  test("a hint's idea leads to its lesson, and back to the game as it was", async ({ app, page }) => {
    await app.go("connect-four");
    await app.tap(3, 3, 2, 2);
    await app.hint();
    const link = page.getByRole("link", { name: "Lesson: Two threats at once" });
    for (const goBack of [() => app.press("Back to my game"), () => page.goBack()]) {
      await expect(link).toBeInViewport({ ratio: 1 });
      await link.click();
      await expect(app.status).toContainText("One threat can be blocked");
      await app.reload();
      await goBack();
      await expect(app.moves).toHaveCount(4);
      await expect(app.status).toContainText("makes two threats at once");
    }
  });
});
