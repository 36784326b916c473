// The home page.

import { backupWith, expect, PHONE, savedGame, test } from "../support/app.js";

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
  await app.onPath("three-musketeers", "Puzzles");
  await app.press("Easy");
  await expect(app.status).toContainText("to move and win");
});

test.describe(() => {
  test.use(PHONE);

  test("of fifty games in which a friend waits, the home page shows three and counts the rest", async ({
    app,
    page,
  }) => {
    const games = Array.from({ length: 50 }, (_, id) => {
      const settings = { friend: { id, side: "second", settled: 1, resigned: null } };
      return { id: `game:${id}`, opened: id, save: savedGame("connect-four", "-", ["4"], { version: 3, settings }) };
    });
    await app.go();
    await app.upload(backupWith({}, games));
    await expect(page.getByRole("region", { name: "Waiting for you" }).getByRole("button")).toHaveCount(4);
    await app.reload();
    await expect(app.button("Play the computer").first()).toBeInViewport();
    await app.button("47 more").click();
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(50);
  });
});

test("where the browser will not promise to keep things, the home page offers a backup", async ({ app, page }) => {
  await app.go();
  await expect(app.button("Download a backup")).toBeHidden();
  await app.go("connect-four");
  await app.click(3);
  await app.go();
  expect(await page.evaluate(() => navigator.storage.persisted())).toBe(false);
  expect(JSON.parse((await app.download("Download a backup")).text).games).toHaveLength(1);
});

test("Settings leads to the licences of all that the site is made of", async ({ app, page }) => {
  await app.go();
  await app.press("Settings");
  const link = await page.getByRole("link", { name: "Licences" }).getAttribute("href");
  const names = (await (await fetch(new URL(link, app.url))).text()).match(/^=+ .*/gm).join(", ");
  for (const part of ["ed25519-dalek", "serde_json", "fluent-bundle", "mqtt", "idb", "lean-qr", "Fraunces"])
    expect(names).toContain(` ${part}`);
});

test("a first visit has one main button for each game, and a later one opens with the player's own", async ({
  app,
  page,
}) => {
  await app.go();
  await expect(page.locator("#home .primary")).toHaveText(["Play the computer", "Play level 1", "Play the computer"]);
  await expect(page.locator("#tiles")).toBeHidden();
  await app.press("Play level 1");
  await expect(app.status).toContainText("Target");
  await app.click(0, 2, 1, 0, 1, 2);
  await expect(app.status).toContainText("Perfect, in 3 moves!");
  await app.go("connect-four");
  await app.click(3);
  await app.go();
  await expect(page.locator("#tiles > *")).toHaveText([
    /^Continue Connect Four/,
    /^Today's puzzle Connect Four/,
    /^Next level Level 2/,
  ]);
  await expect(page.getByRole("region", { name: "Connect Four" })).toContainText("Drop discs");
  await page.getByRole("button", { name: /^Next level/ }).click();
  await expect(page.locator("#subtitle")).toHaveText("Level 2");
  await app.click(0, 3);
  await expect(page.locator("#buttons button:visible")).toHaveText([
    "Undo",
    "Restart",
    "Tube",
    "Levels",
    "Water",
    "Hint",
  ]);
  await expect(page.locator("#moves")).toBeHidden();
});

test("a level that is half played is offered once, and today's puzzle is of the player's own game", async ({
  app,
  page,
}) => {
  await app.go();
  await app.press("Play level 1");
  await expect(app.status).toContainText("Target");
  await app.click(0, 2, 1, 0, 1, 2);
  await app.press("Next level");
  await expect(page.locator("#subtitle")).toHaveText("Level 2");
  await app.go();
  await expect(page.locator("#tiles > *")).toHaveText([/^Today's puzzle Ball Sort/, /^Next level Level 2/]);
  await app.press("Play level 2");
  await expect(app.status).toContainText("Target");
  await app.click(0, 3);
  await app.go();
  await expect(page.locator("#tiles > *")).toHaveText([/^Continue Ball Sort · Level 2/, /^Today's puzzle Ball Sort/]);
});
