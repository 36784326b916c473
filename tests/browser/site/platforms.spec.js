// Browsers and systems that do not behave as one would assume.

import fs from "node:fs";
import { readCatalogues } from "../../../scripts/lib/catalogues.js";
import { filesIn } from "../../../scripts/lib/files.js";
import { App, expect, test } from "../support/app.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const notice = (page) => page.locator("#notice");

async function backUp(app) {
  await app.recents();
  return JSON.parse((await app.download(() => app.button("Back up everything").last().click())).text);
}

async function playTwoGames(app) {
  await app.go("connect-four");
  await app.click(3);
  await app.press("Restart");
  await app.click(2);
  await expect(await app.recents()).toHaveCount(2);
  await app.page.keyboard.press("Escape");
}

test("a backup is whole after the browser has dropped its connection to the database", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...parameters) {
      globalThis.drop = () => this.close();
      return transaction.apply(this, parameters);
    };
  });
  await playTwoGames(app);
  await page.evaluate(() => globalThis.drop());
  expect((await backUp(app)).games).toHaveLength(2);
});

test("a backup that cannot be whole says so", async ({ app, page }) => {
  await playTwoGames(app);
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("lost", "UnknownError");
    };
  });
  await backUp(app);
  await expect(notice(page)).toContainText("only those of this visit");
});

test("play goes on while another tab blocks the database, and is stored afterwards", async ({ app, page, site }) => {
  const blocker = await page.context().newPage();
  await blocker.goto(`${site}icons/icon.svg`);
  await blocker.evaluate(async () => {
    const request = indexedDB.open("parlour", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("games", { keyPath: "id" }).createIndex("opened", ["game", "opened"]);
      request.result.createObjectStore("packs", { keyPath: "id" });
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    globalThis.held = request.result;
  });
  await app.go("connect-four");
  await app.click(3);
  await expect(notice(page)).toContainText("the latest moves of 1 game");
  await blocker.close();
  await expect(notice(page)).toBeEmpty();
  await app.reload();
  await expect(app.moves).toHaveCount(1);
});

test("lasting storage is asked for again on another day, whatever a backup says", async ({ app, page }) => {
  let asked = 0;
  await page.exposeFunction("asks", () => ++asked && false);
  await page.addInitScript(() => Object.assign(navigator.storage, { persist: globalThis.asks }));
  await app.go("connect-four");
  for (const day of [1, 2]) {
    await page.clock.setFixedTime(new Date(2027, 2, day));
    await app.click(day, day);
    await expect.poll(() => asked).toBe(day);
  }
  expect((await backUp(app)).settings).toEqual({});
  expect(asked).toBe(2);
});

test("a link leaves out what a chat added to the address, and can be pasted on the home page", async ({
  app,
  page,
  site,
}) => {
  const fromChat = new App(page, `${site}?fbclid=abc`);
  await fromChat.go("connect-four");
  await app.click(3, 3);
  await app.press("Share");
  await expect(notice(page)).toContainText("copied");
  const link = await clipboard(page);
  expect(link.split("#")[0]).toBe(site);

  await app.go();
  await app.button("Paste a link").click();
  await expect(app.moves).toHaveCount(2);

  await page.evaluate(() => navigator.clipboard.writeText("shopping list"));
  await app.press("Restart");
  await app.go();
  await app.button("Paste a link").click();
  await page.getByRole("textbox", { name: "Link" }).fill(`Your move! ${link}`);
  await app.button("Open the link").click();
  await expect(app.moves).toHaveCount(2);
});

test("a share sheet that has nowhere to send a move leaves a way to copy it", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject(new DOMException("no target", "AbortError"));
  });
  await app.go("connect-four");
  await app.press("New game");
  await page.getByRole("radio", { name: "Invite a friend" }).check();
  await page.getByRole("dialog").getByRole("button", { name: "Start" }).click();
  await app.click(3);
  await app.press("Send your move");
  await app.press("Copy the link");
  await expect(app.status).toContainText("Your move is sent");
  expect(await clipboard(page)).toContain("#/connect-four/4.");
});

test("the build passes over the files that macOS leaves in folders", () => {
  const folder = test.info().outputPath("locales");
  fs.cpSync("locales", folder, { recursive: true });
  fs.writeFileSync(`${folder}/.DS_Store`, "\0");
  expect(readCatalogues(folder).map(({ tag }) => tag)).toEqual(["en", "el", "ru"]);
  expect(filesIn(folder)).toHaveLength(3);
});
