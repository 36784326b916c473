// The page as a player meets it, for the tests. They run against the release build in dist/.

import fs from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../../scripts/lib/static-server.js";

export { expect };
export const GAMES = ["three-musketeers", "ball-sort", "connect-four"];
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** The details of a test that is repeated in several settings. All but the first are left to .ci/run. */
export const sweep = (index) => ({ tag: index === 0 ? [] : "@sweep" });
export const sample = (name) => fs.readFileSync(`public/samples/${name}.txt`, "utf8");
export const fixture = (name) => fs.readFileSync(`tests/fixtures/${name}`, "utf8");
/** Three Musketeers squares, such as "A5 A4", as spots. */
export const squares = (names) => names.split(" ").map((name) => (name.charCodeAt(0) - 65) * 5 + Number(name[1]) - 1);

export const savedGame = (game, start, moves, more = {}) =>
  JSON.stringify({ format: "parlour", version: 1, game, start, moves, place: moves.length, ...more });

export const backupWith = (settings, games = []) =>
  JSON.stringify({ format: "parlour-backup", version: 1, settings, games });
/** The settings of a player who has passed so many levels. */
export const passed = (count, stars) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`stars:ball-sort:${index + 1}`, `${stars}`]));

export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.canvas = page.locator("canvas").first();
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.transcript = page.getByRole("log", { name: "Transcript" });
    this.spots = page.locator("#outline button");
    this.moves = page.locator("#moves button:not(:first-child)");
  }

  async go(route = "") {
    await this.page.goto(`${this.url}#/${route}`);
    await this.ready();
  }

  /** Another tab of the same browser. */
  async tab(route) {
    const other = new App(await this.page.context().newPage(), this.url);
    await other.go(route);
    return other;
  }

  /** Has the tab behave as one that is behind another. A headless browser has them all in view. */
  hide() {
    return this.page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  }

  /** Opens Recent games, and gives its rows. */
  async recents() {
    await this.press("Recent games");
    await expect(this.page.getByRole("dialog", { name: "Recent games" })).toBeVisible();
    return this.page.getByRole("dialog").getByRole("listitem");
  }

  async swipe([x0, y0], [x1, y1]) {
    const device = await this.page.context().newCDPSession(this.page);
    const touch = (type, touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [{ x: x0, y: y0 }]);
    for (let step = 1; step <= 8; step++)
      await touch("touchMove", [{ x: x0 + ((x1 - x0) * step) / 8, y: y0 + ((y1 - y0) * step) / 8 }]);
    await touch("touchEnd", []);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await expect(this.page.locator("#boot")).toHaveCount(0);
    if (this.page.url().endsWith("/path")) await expect(this.page.locator("#path")).toBeVisible();
    else if (GAMES.some((game) => this.page.url().includes(`#/${game}`)))
      await expect(this.spots.first()).toBeAttached();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Presses a button, behind the menu if that is where it is. */
  async press(name) {
    if (await this.page.locator("#menu button", { hasText: new RegExp(`^\\s*${name}\\s*$`) }).count()) {
      // `isVisible` does not wait, and the game's screen may still be on its way.
      await expect(this.button(name).or(this.button("Menu")).first()).toBeVisible();
      if (!(await this.button(name).isVisible())) await this.button("Menu").click();
    }
    await this.#deliberately(name, () => this.button(name).click());
  }

  /** Presses something, and not so soon after the last press on it as to make a double tap. */
  async #deliberately(aim, press) {
    if (aim === this.#last.aim) await this.page.waitForTimeout(Math.max(0, this.#last.at + 230 - Date.now()));
    await press();
    this.#last = { aim, at: Date.now() };
  }
  #last = {};

  /** Turns one of the switches in Settings over. */
  async toggle(name) {
    await this.press("Settings");
    await this.page.getByRole("checkbox", { name }).click();
    await this.button("Close").click();
  }

  /** Presses a button on a game's card on the home page. */
  async choose(title, name) {
    const card = this.page.getByRole("region", { name: title });
    await expect(card.locator(".main button")).toBeVisible();
    if (await card.locator(".more[hidden] button", { hasText: name }).count()) await card.locator(".unfold").click();
    await card.getByRole("button", { name, exact: true }).click();
  }

  /** Presses a button on a game's path. */
  async onPath(game, name) {
    await this.page.goto(`${this.url}#/${game}/path`);
    await this.page.locator("#path-now").getByRole("button", { name, exact: true }).click();
  }

  /** Asks for both stages of a hint. */
  async hint() {
    await this.press("Hint");
    await this.press("Hint");
  }

  async middleOf(spot) {
    const { x, y, width, height } = await this.spots.nth(spot).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Clicks the canvas on each spot in turn. */
  async click(...spots) {
    for (const spot of spots)
      await this.#deliberately(spot, async () => this.page.mouse.click(...(await this.middleOf(spot))));
  }

  async tap(...spots) {
    for (const spot of spots)
      await this.#deliberately(spot, async () => this.page.touchscreen.tap(...(await this.middleOf(spot))));
  }

  async type(lines) {
    const field = this.page.getByRole("textbox", { name: "Command" });
    if (!(await field.isVisible())) await this.press("Console");
    for (const line of lines.split(" ")) {
      await field.fill(line);
      await field.press("Enter");
    }
  }

  /** Opens a file through the real picker. */
  async upload(content, name = "board.txt") {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Open file")]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  }

  /** Opens a board that needs no question, and waits for it. */
  async open(content, name = `board-${++this.#opened}.txt`) {
    await this.upload(content, name);
    await expect(this.page.locator("#subtitle")).toHaveText(name);
    await expect(this.spots.first()).toBeAttached();
  }
  #opened = 0;

  /** The file that a button, or any other action, downloads. */
  async download(action) {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      typeof action === "string" ? this.press(action) : action(),
    ]);
    return { name: file.suggestedFilename(), text: fs.readFileSync(await file.path(), "utf8") };
  }

  async saved() {
    return JSON.parse((await this.download("Download game")).text);
  }

  seat(name, player) {
    return this.page.getByRole("combobox", { name: `${name}: played by` }).selectOption(player);
  }

  async newGame(fields = {}) {
    await this.press("New game");
    if (Object.keys(fields).length) await this.page.getByRole("radio", { name: "Custom" }).check();
    for (const [label, value] of Object.entries(fields))
      await this.page.getByRole("spinbutton", { name: label }).fill(`${value}`);
    await this.page.getByRole("dialog").getByRole("button", { name: "Start" }).click();
  }

  /** The record against a difficulty on Connect Four's usual board, as New game shows it. */
  async expectRecord(difficulty, record) {
    await this.go("connect-four");
    await this.press("New game");
    await this.page.getByRole("radio", { name: "Play the computer" }).check();
    await this.page.getByRole("radio", { name: difficulty }).check();
    await this.page.getByRole("radio", { name: "Classic" }).check();
    await expect(this.page.locator("#new-record")).toHaveText(`${difficulty}: ${record}`);
    await this.go();
  }

  /** Waits until the next press cannot be taken for the second half of a double tap. */
  pause() {
    return this.page.waitForTimeout(450);
  }

  /** The canvas's pixels, once they have stopped changing. */
  async picture() {
    let [before, now] = ["", "first"];
    while (before !== now) {
      await this.page.waitForTimeout(100);
      [before, now] = [now, await this.canvas.evaluate((canvas) => canvas.toDataURL())];
    }
    return now;
  }
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serve("dist");
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],

  app: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => /Content.Security.Policy|panicked/.test(message.text()) && faults.push(message.text()),
    );
    await use(new App(page, site));
    expect(faults).toEqual([]);
  },
});
