// What is on show at each moment, how the page takes keys, and a newcomer's first games.

import { expect, PHONE, savedGame, squares, test } from "./app.js";

const namesOf = (buttons) => buttons.evaluateAll((all) => all.map((it) => it.ariaLabel ?? it.textContent.trim()));
const shownIn = (page, place) => namesOf(page.locator(`${place} button:visible`));
const aboutToWin = (opponent, columns) =>
  savedGame("connect-four", "-", [...columns], { version: 3, settings: { players: ["person", opponent] } });

test("a game shows only the controls that the moment needs", async ({ app, page }) => {
  await app.go("connect-four");
  expect(await shownIn(page, "#game > header")).toEqual(["Open file", "Download board", "Menu"]);
  expect(await shownIn(page, "#buttons")).toEqual(["Rules", "New game", "Hint"]);
  await page.keyboard.type("44");
  expect(await shownIn(page, "#buttons")).toEqual(["Undo", "Hint"]);
  await page.keyboard.type("u");
  expect(await shownIn(page, "#buttons")).toEqual(["Undo", "Redo", "Hint"]);
  await app.press("Menu");
  expect((await shownIn(page, "#menu")).join(", ")).toBe(
    "New game, Restart, Rules, Analysis, Review, Practice, Share, Download game, Recent games, Console, Settings",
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
  await expect(page.locator("[data-command=restart]:visible")).toHaveText(["Restart"]);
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

test("the home page has each way to play, on the usual board", async ({ app, page }) => {
  await app.go("connect-four");
  await app.newGame({ Columns: 12 });
  for (const [way, title] of [
    ["Play the computer", "Against the computer"],
    ["Two players", "Two players"],
    ["Invite a friend", "Your friend"],
  ]) {
    await app.go();
    await app.choose("Connect Four", way);
    await expect(page.locator("#subtitle")).toContainText(title);
    await expect(app.spots).toHaveCount(7);
  }
  await app.go();
  await app.choose("Three Musketeers", "Puzzles");
  await app.press("Easy");
  await expect(app.status).toContainText("to move and win");
});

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

test("a tap does not wait for the computer's reply to be shown, but a slip of the finger is no move", async ({
  app,
  page,
}) => {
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
    const now = performance.now();
    performance.now = () => now;
    const reply = async (before = globalThis.replies) => {
      while (globalThis.replies === before) await new Promise(requestAnimationFrame);
    };
    spots[0].click();
    await reply();
    spots[6].click();
    await reply();
    spots[6].click();
  });
  await expect(app.moves).toHaveCount(3);
});

test("a refused move shakes its piece and nothing else, unless motion is reduced", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.go("three-musketeers");
  /** The spots whose pixels change in the frames after a tap on the first. */
  const stirred = () =>
    page.evaluate(async () => {
      const [canvas, spots] = [document.querySelector("canvas"), [...document.querySelectorAll("#outline button")]];
      const pen = canvas.getContext("2d");
      const look = () => spots.map((it) => pen.getImageData(it.offsetLeft + 20, it.offsetTop + 20, 40, 40).data.join());
      const [before, changed] = [look(), new Set()];
      spots[0].click();
      for (let frame = 0; frame < 4; frame++) {
        await new Promise(requestAnimationFrame);
        for (const [spot, pixels] of look().entries()) if (pixels !== before[spot]) changed.add(spot);
      }
      return [...changed];
    });
  await app.picture();
  expect(await stirred()).toEqual([0]);
  await app.picture();
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await stirred()).toEqual([]);
});

test("a move vibrates under the sound switch, unless motion is reduced", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.addInitScript(() => {
    globalThis.vibrations = 0;
    navigator.vibrate = () => ++globalThis.vibrations;
  });
  const vibrationsOfMove = async () => {
    const before = await page.evaluate(() => globalThis.vibrations);
    await page.keyboard.press("4");
    return (await page.evaluate(() => globalThis.vibrations)) - before;
  };
  await app.go("connect-four");
  expect(await vibrationsOfMove()).toBe(0);
  await app.toggle("Sound and vibration");
  expect(await vibrationsOfMove()).toBe(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await vibrationsOfMove()).toBe(0);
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

test("a pack lists its passed levels, and a solution ends with the next", async ({ app, page }) => {
  await app.go();
  await app.upload("2 ab/ba/-\n2 ab/ba/-/-\n2 ba/ab/-/-/-\n");
  await app.press("Play this level");
  await expect(app.spots).toHaveCount(3);
  await page.keyboard.type("132123");
  await app.press("Next level");
  await expect(app.spots).toHaveCount(4);
  await app.press("Show solution");
  await app.press("Next level");
  await expect(app.spots).toHaveCount(5);
  await app.press("Levels");
  await expect(page.locator("#import-level option")).toHaveText(["Level 1 of 3 ✓", "Level 2 of 3", "Level 3 of 3"]);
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
    await page.locator("#slips .slip").click();
    await page.keyboard.press("ArrowLeft");
    await expect(page.locator("#moves [aria-current]")).toHaveAccessibleName(/^Move 3,/);
    await page.keyboard.press("Escape");
    await expect(page.locator("#review")).toBeHidden();
  });
});
