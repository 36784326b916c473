// How long a move takes from one player's key to the other's board, with both on this machine.

import fs from "node:fs";
import os from "node:os";
import { withRelay } from "../../scripts/lib/addresses.js";
import { serve } from "../../scripts/lib/static-server.js";
import { withEachRelay } from "./relays.js";
import { summary } from "./support.js";

const GAME = "444446255155252254266612113667117";
const GAMES = 3;

/** Runs in each page. It notes when a key is pressed, and the first frame in which it is this player's move. */
function keepTimes() {
  const now = () => performance.timeOrigin + performance.now();
  const headline = document.getElementById("headline");
  addEventListener("keydown", () => Object.assign(window, { pressed: now(), arrived: undefined }), true);
  new MutationObserver(() => {
    if (headline.textContent.startsWith("Your move"))
      requestAnimationFrame(() => Object.assign(window, { arrived: now() }));
  }).observe(headline, { childList: true });
}

/** @type {(browser: import("@playwright/test").Browser, url: string) => Promise<number[]>} */
async function timeGame(browser, url) {
  const open = () => browser.newPage({ serviceWorkers: "block" });
  const [players, times] = [[await open(), await open()], []];
  await players[0].goto(url);
  const card = players[0].getByRole("region", { name: "Connect Four" });
  await card.getByRole("button", { name: "More ways to play" }).click();
  await card.getByRole("button", { name: "Invite a friend" }).click();
  await players[1].goto(await players[0].getByRole("textbox", { name: "Invitation" }).inputValue());
  await players[1].getByRole("button", { name: "Join" }).click();
  await players[0].getByText("Your friend is here").waitFor();
  for (const page of players) await page.evaluate(keepTimes);
  for (const [ply, column] of [...GAME].entries()) {
    const [mover, friend] = ply % 2 ? players.toReversed() : players;
    await mover.keyboard.press(column);
    await mover.waitForTimeout(900);
    const arrived = await (await friend.waitForFunction(() => window.arrived)).jsonValue();
    times.push(arrived - (await mover.evaluate(() => window.pressed)));
  }
  await Promise.all(players.map((page) => page.close()));
  return times;
}

/** @param {import("@playwright/test").Page} page */
export function liveMove(page) {
  return withEachRelay(async (name, { address }) => {
    // The embedded relay takes only its own pages.
    const own = address.endsWith("/relay") && address.replace("ws", "http").replace(/relay$/, "");
    const folder = fs.mkdtempSync(`${os.tmpdir()}/parlour-`);
    fs.cpSync("dist", folder, { recursive: true });
    fs.writeFileSync(`${folder}/index.html`, withRelay(fs.readFileSync("dist/index.html", "utf8"), address));
    const [site, times] = [await serve(folder), []];
    for (let game = 0; game < GAMES; game++) times.push(...(await timeGame(page.context().browser(), own || site.url)));
    console.log(`${name}, from a key to the friend's board: ${summary(times)}`);
    site.close();
    fs.rmSync(folder, { recursive: true });
  });
}
