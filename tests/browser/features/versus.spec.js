// Games against the computer.

import { expect, PHONE, savedGame, squares, test } from "../support/app.js";

const namesOf = (buttons) => buttons.evaluateAll((all) => all.map((it) => it.ariaLabel ?? it.textContent.trim()));
const _shownIn = (page, place) => namesOf(page.locator(`${place} button:visible`));
const aboutToWin = (opponent, columns) =>
  savedGame("connect-four", "-", [...columns], { version: 3, settings: { players: ["person", opponent] } });

test("a first game is against Gentle, and shows the goals until one is won", async ({ app, page }) => {
  const goals = page.locator("#goals").getByRole("img");
  await app.go();
  await app.choose("Three Musketeers", "Play the computer");
  await expect(page.getByRole("combobox", { name: "Cardinal: played by" })).toHaveValue("gentle");
  await expect(goals).toHaveCount(2);
  await expect(app.button("Learn")).toBeVisible();
  await app.seat("Cardinal", "person");
  await app.click(...squares("A5 A4 B5 A5 C3 D3 C4 C3 E1 E2 D1 E1 E2 E3 E1 E2 D3 D4 B4 B5 E3 E4"));
  await app.press("Same sides");
  await expect(app.status).toContainText("22 soldiers left");
  await expect(goals).toHaveCount(0);
  await app.reload();
  await expect(goals).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two wins running lead to the next difficulty, which the home page then starts", async ({ app, page }) => {
    const opponent = page.getByRole("combobox", { name: "Yellow: played by" });
    for (const [columns, wayOn] of [
      ["121213", "Play again"],
      ["121214", "Harder opponent"],
    ]) {
      await app.go();
      await app.reload();
      await app.upload(aboutToWin("gentle", columns));
      await expect(app.moves).toHaveCount(6);
      await app.tap(0);
      await expect(page.locator("#offers .primary")).toHaveText(wayOn);
      await expect(app.button("Review")).toBeInViewport({ ratio: 1 });
    }
    await app.press("Harder opponent");
    await expect(opponent).toHaveValue("beginner");
    await app.go();
    await app.choose("Connect Four", "Play the computer");
    await expect(opponent).toHaveValue("beginner");
  });
});

test("a tap does not wait for the computer's reply to be shown", async ({ app, page }) => {
  await page.addInitScript(() => {
    // The pause before the computer's move never ends, as if the last disc were still falling.
    const later = setTimeout;
    globalThis.setTimeout = (run, wait, ...rest) =>
      `${run}`.includes('"tick"') ? ++globalThis.replies : later(run, wait, ...rest);
    globalThis.replies = 0;
  });
  await app.go("connect-four");
  await app.seat("Yellow", "gentle");
  await page.evaluate(async () => {
    const spots = document.querySelectorAll("#outline button");
    const reply = async (before = globalThis.replies) => {
      while (globalThis.replies === before) await new Promise(requestAnimationFrame);
    };
    spots[0].click();
    await reply();
    spots[6].click();
  });
  await expect(app.moves).toHaveCount(3);
});

test("a newcomer's pictures give way to a file's refusal", async ({ app, page }) => {
  await app.go("three-musketeers");
  await expect(page.locator("#goals")).toBeVisible();
  await app.upload("no board here");
  await expect(app.alert).toBeVisible();
  await expect(page.locator("#goals")).toBeHidden();
});

test("two people give their names in their seats, and a result is a card beside the board", async ({ app, page }) => {
  await app.go("connect-four");
  await app.press("Red: give a name");
  await page.keyboard.type("Ann");
  await page.keyboard.press("Enter");
  await app.reload();
  const board = await app.canvas.boundingBox();
  await page.keyboard.type("1212121");
  await expect(app.status).toContainText("Ann wins! Four in a row, straight up.");
  await expect(page.locator("#report")).toHaveAttribute("data-result", "win");
  expect((await page.locator("#report").boundingBox()).x).toBeGreaterThanOrEqual(board.x + board.width);
});
