import { expect, PHONE, sample, savedGame, test } from "../support/app.js";

test("a variation is in the list of moves, survives a reload, and can be copied as columns", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.go("connect-four");
  await page.keyboard.type("4433");
  await app.press("Analysis");
  await app.moves.nth(1).click();
  await app.click(5, 6);
  const columns = [/4/, /4/, /3/, /6/, /7/, /3/];
  await expect(app.moves).toHaveText(columns);
  await app.press("Copy the columns");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("4467");
  await app.reload();
  await expect(app.moves).toHaveText(columns);
  await expect(page.locator("#moves [aria-current]")).toHaveAccessibleName(/^Variation: .*Column 7/);
  await app.moves.last().click();
  await expect(app.status).toContainText("Red to move");
  await expect(app.status).not.toContainText("Variation");
  await page.keyboard.press("ArrowUp");
  await expect(app.status).toContainText("Variation");
});

test("a board of 8×5 shows estimates, and then proves them unasked", async ({ app }) => {
  await app.go();
  await app.upload(savedGame("connect-four", Array(5).fill("........").join("/"), [..."121287873"]));
  await app.press("Analysis");
  await expect(app.status).toContainText("an estimate");
  await expect(app.status).not.toContainText("an estimate", { timeout: 60_000 });
  await expect(app.spots.first()).toHaveAccessibleName(/wins|loses|draws/);
});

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
  await expect(page.locator("#slips li")).toHaveText([/How it was decided/, "Move 5, Red from a win to a loss"]);
  await expect(app.status).toContainText("Red has been losing since move 5 (Column 1)");

  const chart = page.getByRole("slider", { name: "Move shown" });
  await chart.click({ position: { x: 4, y: 20 } });
  await expect(page.locator("#moves [aria-current]")).toHaveText("Start");
  await chart.press("ArrowRight");
  await expect(app.status).toContainText("Yellow to move");

  await page.locator("#slips button").last().click();
  await expect(page.locator("#mistake dd")).toHaveText([/^Column 1 turns/, /^Yellow replies/, /^Column 4 wins/]);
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
  await expect(app.status, "a reload stays in the try").toContainText("That does not work");
  expect((await app.saved()).moves).toEqual(played.moves);
  await expect(await app.recents()).toHaveCount(1);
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

test("beside a review on a laptop, the moves have room", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await app.go("connect-four");
  await page.keyboard.type("4444177226");
  await app.press("Review");
  await page.locator("#slips .slip").last().click();
  for (const move of [app.moves.first(), app.moves.last()]) await expect(move).toBeInViewport({ ratio: 1 });
});

test("Analysis outlasts a reload, so that a move is a variation and the game stays", async ({ app, page }) => {
  await app.go();
  await app.upload(savedGame("connect-four", "-", [..."4455667"]));
  await expect(app.moves).toHaveCount(7);
  await page.keyboard.type("a");
  await app.moves.nth(4).click();
  await app.reload();
  await expect(app.button("Analysis")).toHaveAttribute("aria-pressed", "true");
  await app.click(2);
  expect(await app.saved()).toMatchObject({
    moves: [..."4455667"],
    tree: { variations: [{ after: 5, steps: ["3"] }] },
  });
});

for (const locale of ["el", "ru"]) {
  test.describe(`on a small phone, in ${locale}`, () => {
    test.use({ ...PHONE, locale });

    test("what is said of each mistake is read whole", async ({ app, page }) => {
      await app.go();
      await page.setInputFiles("#picker", {
        name: "a.txt",
        mimeType: "text/plain",
        buffer: Buffer.from("[4,4,1,4,7,4,1,4]"),
      });
      await page.locator('#offers [data-command="start.review"]').click();
      await expect(page.locator("#review-progress")).toBeHidden();
      for (let place = 7; place >= 0; place--) {
        await page.keyboard.press("u");
        await expect(page.locator("#moves button").nth(place)).toHaveAttribute("aria-current", "step");
        await expect(page.locator("#words")).not.toHaveClass(/scrolling/);
      }
    });
  });
}

test("Analysis marks the moves even where all are alike, and says ? among hidden balls", async ({ app, page }) => {
  await app.go();
  await app.open(sample("three-musketeers"));
  await app.type("A,5=L B,5=U undo undo");
  await page.keyboard.press("Escape");
  const bare = await app.picture();
  await app.press("Analysis");
  await expect(app.status).toContainText("every move loses");
  await expect(page.locator("#legend")).toContainText("loses");
  expect(await app.picture()).not.toBe(bare);

  await app.open("4 abcd/bcda/cdab/dabc/-/- hidden");
  await app.press("Analysis");
  await expect(page.locator("#legend .unknown")).toBeVisible();
  await expect(page.locator("#legend .even")).toHaveCount(0);
});
