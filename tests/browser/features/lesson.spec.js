// Reasons, lessons and the pictures of the rules.

import { expect, GAMES, squares, test } from "../support/app.js";

test("a hint gives the idea, then the move, then the line", async ({ app }) => {
  await app.go();
  await app.open("4444433335522");
  const plain = await app.picture();
  await app.press("Hint");
  await expect(app.status).toContainText("Look for a move that blocks four in a row.");
  await expect(app.status).not.toContainText("Column");
  const clue = await app.picture();
  await app.press("Which move?");
  await expect(app.status).toContainText("Column 6: blocks four in a row.");
  expect(new Set([plain, clue, await app.picture()]).size).toBe(3);

  await app.pause();
  await app.press("Show me");
  await expect(app.moves).toHaveText([/6/]);
  await app.pause();
  await app.press("Next");
  await expect(app.moves).toHaveCount(2);
  await app.press("Back to my game");
  await expect(app.moves).toHaveCount(13);
  expect(await app.picture()).toBe(plain);
});

test("analysis marks the threats, and its legend lists only what is on the board", async ({ app, page }) => {
  await app.go("connect-four");
  await app.press("Analysis");
  await expect(page.locator("#legend span")).toHaveText(["wins", "draws", "loses", /number/]);
  await page.keyboard.type("4444433335522");
  // The plan is the engine's last answer, and takes the place of the verdict that comes before it.
  await expect(app.status).toContainText("Red cannot be stopped now");
  await expect(page.locator("#legend span")).toHaveText([/odd row/, /even row/, /number/]);
  await expect(app.spots.nth(5)).toHaveAccessibleName(/Threat on row 1 from the bottom: Red/);
});

test("lessons are fetched when wanted, answer a wrong move, and are remembered", async ({ app, page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("/lessons/") && fetched.push(request.url().split("/").at(-1)));
  await app.go("three-musketeers");
  await app.click(...squares("A5 A4"));
  await app.go();
  expect(fetched).toEqual([]);
  await app.button("Learn").first().click();
  await page.getByRole("button", { name: /^Never three in one line/ }).click();
  expect(fetched.toSorted()).toEqual(["en.ftl", "three-musketeers.json"]);

  await app.click(...squares("A4 B4"));
  await expect(app.status).toContainText("Never three in one line That put all three in row B.");
  await app.click(...squares("B5 B4"));
  await app.press("Next");
  await app.click(...squares("C3 C2"));
  await expect(app.status).toContainText("Lesson done!");
  await app.pause();
  await app.press("Next");
  await expect(app.status).toContainText("How the pieces move");
  await app.go("three-musketeers/learn/escape");
  await app.reload();
  await expect(app.status).toContainText("Step out of reach");

  await app.press("Menu");
  await page.getByRole("combobox", { name: "Language" }).selectOption("ru");
  await expect(app.status).toContainText("Уйдите от солдат");
  await app.go();
  await app.button("Уроки").first().click();
  await expect(page.locator("#ideas li:has(.sure) b")).toHaveText(["Не вставайте на одну линию"]);
  await app.go("three-musketeers");
  await expect(app.moves, "a lesson leaves the game in play alone").toHaveCount(1);
});

test("lessons that cannot be fetched are said to be, and come at the next try", async ({ app, page }) => {
  await page.route("**/lessons/*.json", (route) => route.abort(), { times: 1 });
  await app.go("ball-sort/learn");
  await expect(app.alert).toContainText("The lessons could not be loaded.");
  await app.press("Learn");
  await page.getByRole("button", { name: /^Moving a ball/ }).click();
  await expect(app.status).toContainText("Tap a tube");
});

test("every rule has a picture of its own", async ({ app, page }) => {
  for (const game of GAMES) {
    await app.go(game);
    await app.press("Rules");
    const rules = page.locator("#rules li");
    const pictures = () =>
      rules
        .locator("canvas")
        .evaluateAll((all) => new Set(all.filter(({ width }) => width < 300).map((it) => it.toDataURL())).size);
    await expect.poll(pictures).toBe(Math.max(await rules.count(), 3));
    await page.keyboard.press("Escape");
  }
});

test("the top level is called Strongest where it is not proven", async ({ app, page }) => {
  await app.go("connect-four");
  const top = (name) => page.getByRole("combobox", { name }).locator("option").last();
  await expect(top("Yellow: played by")).toHaveText("Computer: Perfect");
  await app.press("New game");
  await page.getByRole("radio", { name: "Play the computer" }).check();
  await page.getByRole("radio", { name: "Large" }).check();
  await expect(page.locator("#skills label").last()).toHaveText("Strongest");
  await page.getByRole("dialog").getByRole("button", { name: "Start" }).click();
  await expect(top("Yellow: played by")).toHaveText("Computer: Strongest");
});

test("keys do only what the buttons allow", async ({ app, page }) => {
  await app.go();
  await app.button("Learn").first().click();
  await page.getByRole("button", { name: /^Never three in one line/ }).click();
  await expect(app.button("Analysis")).toBeHidden();
  await page.keyboard.press("a");
  await page.keyboard.press("h");
  await app.click(...squares("B5 B4"));
  await expect(app.button("Next")).toBeVisible();
  await expect(page.locator("#buttons [data-command='page.analysis']")).toHaveAttribute("aria-pressed", "false");
});

test("a lesson comes back at its step after a reload", async ({ app, page }) => {
  await app.go("connect-four/learn/drop");
  await app.click(3);
  await app.press("Next");
  await app.reload();
  await expect(page.locator("#subtitle")).toHaveText("Lesson · step 2 of 2");
  await app.go("connect-four/learn/drop/9");
  await expect(page.locator("#subtitle")).toHaveText("Lesson · step 1 of 2");
});
