// A game by link between two browsers, and what the home page remembers.

import { App, expect, savedGame, squares, test } from "../support/app.js";

const permissions = ["clipboard-read", "clipboard-write"];
test.use({ permissions });

const clipboard = (app) => app.page.evaluate(() => navigator.clipboard.readText());
const start = (page) => page.getByRole("dialog").getByRole("button", { name: "Start" }).click();

async function send(app, button = "Send your move") {
  await app.press(button);
  await expect(app.page.locator("#notice")).toContainText("Link copied");
  return (await clipboard(app)).split("#/")[1];
}

async function invite(app, game, name) {
  await app.go(game);
  await app.press("New game");
  await app.page.getByRole("radio", { name: "Invite a friend" }).check();
  await app.page.getByRole("textbox", { name: "Your name" }).fill(name);
  await start(app.page);
}

const elsewhere = async (browser, site) => new App(await (await browser.newContext({ permissions })).newPage(), site);

test("two friends play by link, to a resignation and a rematch", async ({ app, browser, site }) => {
  const friend = await elsewhere(browser, site);
  await invite(app, "three-musketeers", "<b>Ann</b>");
  await app.click(...squares("A5 A4"));
  const first = await send(app);
  await friend.go(first);
  await expect(friend.status).toContainText("Your move (Cardinal)");
  await expect(friend.page.locator(".seat b")).toHaveText(["<b>Ann</b>", "You"]);
  for (const name of ["Hint", "Analysis"]) await expect(friend.button(name)).toBeHidden();
  await friend.click(...squares("B5 A5"));
  const second = await send(friend);
  await friend.click(...squares("C3"));
  await expect(friend.status).toContainText("your friend's turn");

  // The reply opens in a new tab, as it would from a chat.
  const tab = await app.tab(second);
  await expect(tab.status).toContainText("Your move (Musketeers)");
  await app.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(app.moves).toHaveCount(2);
  await app.go(first);
  await expect(app.status).toContainText("old link");
  await expect(app.moves).toHaveCount(2);
  await app.go();
  await app.page.getByRole("region", { name: "Waiting for you" }).getByRole("button").click();
  await app.press("Resign");
  await friend.go(await send(app, "Tell your friend"));
  await expect(friend.status).toHaveText("You win! <b>Ann</b> has resigned.");
  await expect(await friend.recents()).toHaveCount(1);
  await friend.page.keyboard.press("Escape");
  await friend.press("Rematch");
  await expect(friend.status).toContainText("Your move (Musketeers)");
  await friend.page.context().close();
});

test("a link that contradicts the stored moves says so, and both lines are kept", async ({ app, browser, site }) => {
  await invite(app, "connect-four", "");
  await app.click(3);
  const invitation = await send(app);
  for (const column of [0, 6]) {
    const friend = await elsewhere(browser, site);
    await friend.go(invitation);
    await expect(friend.status).toContainText("Your move");
    await friend.click(column);
    await app.go(await send(friend));
    await expect(app.status).toContainText("Your move");
    await friend.page.context().close();
  }
  await expect(app.status).toContainText("contradicts your stored game from move 2");
  await expect(app.moves).toHaveText([/4/, /1/]);
  await app.press("Open the other version");
  await expect(app.moves).toHaveText([/4/, /7/]);
  await expect(await app.recents()).toHaveCount(2);
});

test("a move is sent by the share sheet, and stands only if that was not cancelled", async ({ app, page }) => {
  await page.addInitScript(() => {
    const answers = [() => Promise.reject(new DOMException("", "AbortError")), async () => undefined];
    navigator.share = () => answers.shift()();
  });
  await invite(app, "connect-four", "Ann");
  await app.click(3);
  await app.press("Send your move");
  await expect(app.status).toContainText("Now send your move");
  await app.press("Send your move");
  await expect(app.status).toContainText("Your friend to move");
});

test("two people have names and a score, and take turns to start", async ({ app, page }) => {
  await app.go("connect-four");
  await app.press("New game");
  await page.getByRole("textbox", { name: "Name: Red" }).fill("Ann");
  await page.getByRole("textbox", { name: "Name: Yellow" }).fill("Bo");
  await start(page);
  await app.toggle("Warn if I am about to lose");
  await app.click(0, 1, 0, 1, 0);
  await expect(app.spots.nth(2)).toHaveAccessibleName(/Column 3 loses at once/);
  await app.click(1, 0);
  await expect(app.status).toContainText("Ann wins!");
  await app.press("Play again, sides swapped");
  await app.reload();
  await expect(app.status).toContainText("Bo to move");
  await expect(page.locator(".seat i")).toHaveText(["0", "1"]);
});

test("the record and the level last chosen are kept, and a backup carries them once", async ({
  app,
  browser,
  site,
}) => {
  await app.go("connect-four");
  await app.seat("Yellow", "gentle");
  await app.upload(
    savedGame("connect-four", "-", [..."121212"], { version: 3, settings: { players: ["person", "gentle"] } }),
  );
  await expect(app.moves).toHaveCount(6);
  await app.click(0);
  await expect(app.status).toContainText("You win!");
  for (const name of ["Undo", "Redo"]) await app.press(name);
  await app.go();
  const record = ["Gentle", "won 1, drawn 0, lost 0"];
  await app.expectRecord(...record);
  await app.recents();
  const backup = await app.download("Back up everything");

  const other = await elsewhere(browser, site);
  await other.go();
  for (const added of ["Games added: 1", "Games added: 0"]) {
    await other.upload(backup.text);
    await expect(other.page.locator("#notice")).toContainText(added);
  }
  await other.expectRecord(...record);
  await other.button("Play the computer").last().click();
  await expect(other.page.locator(".seat b").last()).toHaveText("Gentle");
  await other.page.context().close();
});

test("a solved daily gets a tick, a streak and a result that gives nothing away", async ({ app, page }) => {
  for (const day of [13, 14]) {
    await page.clock.setFixedTime(new Date(2027, 2, day, 12));
    await app.go();
    await app.button("Daily puzzle").last().click();
    for (const moves of [3, 2, 1]) {
      await expect(app.status).toContainText(`win in ${moves}`);
      await app.hint();
      await expect(app.status).toContainText("Column");
      await app.click(/Column (\d)/.exec(await app.status.textContent())[1] - 1);
    }
    await expect(app.status).toContainText("Finished, with help Theme:");
    await expect(app.status).toContainText(day === 14 ? "Days in a row: 2." : "Your rating");
  }
  await app.press("Share the result");
  await expect(page.locator("#notice")).toContainText("copied");
  const [result, link] = (await clipboard(app)).split("\n");
  expect(result).toBe(
    "Parlour · Connect Four · 2027-03-14 · solved with the computer's help · hints: 3 · days in a row: 2",
  );
  expect(link).toContain("#/connect-four/2.");
  await app.go();
  await expect(app.button("Daily puzzle")).toHaveCount(2);
  for (const [day, streak] of [
    [15, /Today's puzzle .* · 2 days in a row$/],
    [16, /Today's puzzle [^·]*$/],
  ]) {
    await page.clock.setFixedTime(new Date(2027, 2, day, 12));
    await app.reload();
    await expect(page.locator("#tiles")).toHaveText(streak);
  }
});
