// Files and links, in and out.

import { App, expect, fixture, sample, test } from "../support/app.js";

test("a bad file is refused with its place and an example, and the game stays", async ({ app }) => {
  await app.go("connect-four");
  await app.click(3);
  await app.upload(sample("three-musketeers").replace("o o M o", "o ? M o"), "slip.txt");
  await expect(app.alert).toContainText('slip.txt could not be opened: line 3, column 3: unknown piece "?" on C2');
  await expect(app.alert.locator("pre")).toContainText("o o o o M");
  await expect(app.moves).toHaveCount(1);
});

test("a file that is too large is refused unread", async ({ app, page }) => {
  await app.go();
  await page.evaluate(() => {
    // Its first bytes tell whether it is a picture, which may be larger.
    const { arrayBuffer } = Blob.prototype;
    Blob.prototype.arrayBuffer = function () {
      return this.size > 1000 ? Promise.reject(new Error("it was read")) : arrayBuffer.call(this);
    };
  });
  await app.upload(Buffer.alloc(2_000_001));
  await expect(app.alert).toContainText("larger than 2 MB");
});

test("any file can be picked, and the same one twice", async ({ app, page }) => {
  await app.go("ball-sort");
  await expect(page.locator("input[type=file]")).not.toHaveAttribute("accept");
  const utf16 = Buffer.from(`\ufeff${sample("connect-four").replaceAll("\n", "\r\n")}`, "utf16le");
  await app.open(utf16, "board.png");
  await app.click(0);
  await expect(page.locator("input[type=file]")).toHaveValue("");
  await app.upload(utf16, "board.png");
  await expect(app.moves).toHaveCount(0);
  await expect(page).toHaveURL(/#\/connect-four$/);
});

test("a file can be dropped, and text pasted", async ({ app, page, context }) => {
  await app.go();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.txt"));
    return transfer;
  }, sample("ball-sort"));
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect(page.locator("#subtitle")).toHaveText("dropped.txt");

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("```\n4453\n```"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(app.spots.nth(3)).toHaveAccessibleName("Column 4, from the bottom: red X, yellow O");
});

test("a saved game opens with its history and its players, and downloads with them", async ({ app, page }) => {
  await app.go();
  await app.upload(fixture("saved-game-1.json"), "any.json");
  await expect(app.moves).toHaveCount(3);
  await expect(page.getByRole("combobox", { name: "Cardinal" })).toHaveValue("hard");
  const { name, text } = await app.download("Download game");
  const { start, moves, place, settings } = JSON.parse(fixture("saved-game-1.json"));
  expect(name).toBe("three-musketeers.parlour.json");
  expect(JSON.parse(text)).toMatchObject({ start, moves, place, modes: { versus: { players: settings.players } } });
});

test("names and titles that look like HTML stay text", async ({ app, page }) => {
  await app.go();
  await app.open(`<img src=x onerror=alert(1)> title\n${sample("connect-four")}`, "<b>bold.txt");
  await expect(app.status).toContainText("<img src=x");
  expect((await app.download("Download board")).name).toBe("out-_b_bold.txt");
  await app.upload("nonsense", "<i>bad");
  await expect(app.alert).toContainText("<i>bad");
  await app.press("Recent games");
  await expect(page.getByRole("dialog")).toContainText("<b>bold.txt");
  await expect(page.locator("img, #subtitle b, #alert i")).toHaveCount(0);
});

test("another program's level is shown first, and can be flipped, widened or declined", async ({ app, page }) => {
  const level = '[["Blue","Blue","Orange"],["Orange","Blue","Orange"]]';
  await app.go("connect-four");
  await app.upload(level);
  await expect(page.getByRole("dialog")).toContainText("listed from the bottom");
  await app.press("Close");
  await expect(page).toHaveURL(/connect-four$/);

  await app.upload(level);
  for (const name of ["Flip", "Add an empty tube", "Play this level"]) await app.press(name);
  await expect(app.spots).toHaveCount(5);
  await expect(app.spots.first()).toHaveAccessibleName("Tube 1, full, from the bottom: orange, blue, blue");
});

test("a pack opens as a list, and goes on to its next level even after a reload", async ({ app, page }) => {
  await app.go();
  await app.upload("0,0:1,1-0,1:1,0-0,1:0,1", "pack.txt");
  await page.getByRole("combobox", { name: "Level" }).selectOption("Level 2 of 3");
  await app.press("Play this level");
  await expect(page.locator("#subtitle")).toHaveText("pack.txt, level 2 of 3");
  await app.click(0, 2, 1, 0, 1, 2);
  await app.reload();
  await app.press("Next level");
  await expect(page.locator("#subtitle")).toHaveText("pack.txt, level 3 of 3");
  await app.press("Levels");
  await expect(page.getByRole("combobox", { name: "Level" }).getByRole("option")).toHaveCount(3);
});

test("a link opens the same game elsewhere, and keeps the recipient's own", async ({ app, page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.go("connect-four");
  await app.click(3, 3, 4);
  await app.press("Undo");
  await app.press("Share");
  await expect(page.locator("#notice")).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.length - app.url.length).toBeLessThan(40);

  const friend = new App(await browser.newPage(), app.url);
  await friend.go("connect-four");
  await friend.click(0);
  await friend.page.goto(link);
  const { game, start, moves, place } = await app.saved();
  expect(await friend.saved()).toMatchObject({ game, start, moves, place });
  await friend.press("Recent games");
  await friend.page.getByRole("button", { name: /1 move / }).click();
  await expect(friend.moves).toHaveText([/1$/]);
  await friend.page.close();
});

test("a puzzle's link opens the puzzle, and gives no moves away", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.go();
  await app.upload(fixture("saved-puzzle-1.json"));
  await expect(app.moves).toHaveCount(1);
  await app.press("Share");
  await expect(page.locator("#notice")).toContainText("opens this puzzle");
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(app.status).toContainText("Sort it in 3 moves: 0 made");
  await expect(page.locator("#subtitle")).toHaveText("Daily puzzle, 2027-03-14");
});

test("a refusal goes once the player has gone on", async ({ app, page }) => {
  await app.go("connect-four");
  await app.upload("o o M");
  await expect(app.alert).toContainText("could not be opened");
  await page.keyboard.type("4");
  expect(await app.alert.textContent()).toBe("");
});

test("an app that is installed on iOS shares a file instead of downloading it", async ({ app, page }) => {
  await page.addInitScript(() => {
    const share = async ({ files: [file] }) => Object.assign(globalThis, { shared: [file.name, await file.text()] });
    Object.assign(navigator, { standalone: true, canShare: () => true, share });
  });
  await app.go("three-musketeers");
  await app.press("Download board");
  await expect
    .poll(() => page.evaluate(() => globalThis.shared))
    .toEqual(["out-three-musketeers.txt", sample("three-musketeers")]);
});

test("without a clipboard, Share shows the link", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.go("ball-sort");
  await app.press("Share");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#\/ball-sort\/1\./);
});

test("a cut-off, altered or newer link gets a message, and the game stays", async ({ app }) => {
  const [, , route] = fixture("links-1.txt").split("\n");
  await app.go(route);
  await expect(app.moves).toHaveCount(3);
  for (const [bad, words] of [
    [route.slice(0, -3), "cut off"],
    [route.replace("cce", "ccd"), "altered"],
    ["connect-four/9.x", "newer version"],
  ]) {
    await app.go(bad);
    await expect(app.alert).toContainText(words);
    await expect(app.moves).toHaveCount(3);
    await app.press("Dismiss");
  }
});

test("a level that is nearly right can be mended in the editor", async ({ app, page }) => {
  await app.go("connect-four");
  await app.upload('{"jars": [\n["red", "red", "blue"],\n["blue", "rde", "blue"],\n[]]}', "level.json");
  await expect(app.alert).toContainText("line 3, column 10");
  await app.press("Open it in the editor");
  await expect(page).toHaveURL(/#\/ball-sort\/edit/);
  await expect(app.alert).toBeEmpty();
  await expect(app.spots.nth(4)).toHaveAccessibleName("Tube 2, row 2 from the top: rde");
});

test("a list of moves opens as a game with its history", async ({ app }) => {
  await app.go();
  await app.open("1. d1 d2 2. e1 c1");
  await expect(app.moves).toHaveCount(4);
});

test("moves pasted into the console are played as far as the first refusal", async ({ app, page, context }) => {
  await app.go();
  await app.open(sample("three-musketeers"));
  await app.type("board");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("A,5=L\r\nB,5=U\r\nA,1=L\r\nC,3=U\r\n"));
  await page.locator("#command").press("ControlOrMeta+v");
  await expect(page.locator("#transcript")).toContainText("Entries left out: 1");
  await expect(app.moves).toHaveCount(2);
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
