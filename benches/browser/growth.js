// What the page costs as a game grows long, and as games grow many.

import { median } from "./support.js";

const DEAL = "4 @*+^/#$%&/-/-/*+^#/$%&@/+^#$/%&@*/^#$%/&@*+";
const shuttle = (length) => Array.from({ length }, (_, ply) => (ply ? ["4>3", "3>4"][ply % 2] : "1>3"));

export async function visit(page, url) {
  await page.goto(url);
  await page.waitForSelector("#boot", { state: "detached" });
}

export const upload = (page, name, file) =>
  page.setInputFiles("#picker", { name, mimeType: "application/json", buffer: Buffer.from(JSON.stringify(file)) });

async function openGame(page, length) {
  const game = { game: "ball-sort", start: DEAL, moves: shuttle(length), place: length };
  await upload(page, "game.json", { format: "parlour", version: 1, ...game });
  await page.getByRole("status").getByText(`Moves: ${length}`).waitFor();
}

/** Runs in the page: the time from each move's key until it is laid out and stored. An untimed key comes before each. */
export async function timeMoves(pairsOfKeys) {
  const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
  const { put } = IDBObjectStore.prototype;
  const nextWrite = () =>
    new Promise((resolve) => {
      IDBObjectStore.prototype.put = function (item) {
        IDBObjectStore.prototype.put = put;
        this.transaction.addEventListener("complete", resolve);
        return put.call(this, item);
      };
    });
  const times = [];
  for (const [first, last] of pairsOfKeys) {
    press(first);
    await new Promise((resume) => setTimeout(resume, 80));
    const [stored, start] = [nextWrite(), performance.now()];
    press(last);
    document.body.getBoundingClientRect();
    await stored;
    times.push(performance.now() - start);
  }
  return times;
}

/** Runs in the page: how long until something matches the selector, and the longest that the page did not answer. */
async function timeCommand([command, selector]) {
  const start = performance.now();
  let [last, stall] = [start, 0];
  document.querySelector(`[data-command="${command}"]`).click();
  do {
    await new Promise((resume) => setTimeout(resume, 4));
    [last, stall] = [performance.now(), Math.max(stall, performance.now() - last)];
  } while (!document.querySelector(selector));
  return `${(last - start).toFixed(0)} ms, the longest stall ${stall.toFixed(0)} ms`;
}

export async function longGames(page, url) {
  await visit(page, url);
  // Ten moves are played in each round, which takes the two lengths in turn so that noise hits both.
  const times = { 5: [], 9989: [] };
  for (let round = 0; round < 8; round++) {
    for (const length of [5, 9989]) {
      await openGame(page, length);
      await page.waitForTimeout(300);
      times[length].push(...(await page.evaluate(timeMoves, Array(5).fill(["34", "43"]).flat())));
    }
  }
  const [short, long] = [median(times[5]), median(times[9989])];
  console.log(
    `a move in a game of 10: ${short.toFixed(1)} ms; of 10,000: ${long.toFixed(1)} ms; ${(long / short).toFixed(2)}×`,
  );
  for (const length of [101, 1001, 9999]) {
    await openGame(page, length);
    console.log(
      `review of ${length} moves: ${await page.evaluate(timeCommand, ["start.review", "#review-progress[hidden]"])}`,
    );
    await page.evaluate(() => document.getElementById("review-progress").removeAttribute("hidden"));
  }
}

export async function manyGames(page, url) {
  await page.addInitScript(() => {
    const isShown = () => document.querySelector("#outline button");
    const watcher = new MutationObserver(() => {
      if (isShown()) globalThis.shownAt ??= performance.now();
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
  for (const count of [10, 2000]) {
    const line = { start: DEAL, moves: `${shuttle(41).join(" ")} `, place: 41 };
    const play = { game: "ball-sort", line, settings: {}, solution: null };
    const games = Array.from({ length: count }, (_, opened) => ({ id: `game:${opened}`, opened, play }));
    await visit(page, url);
    await upload(page, "backup.json", { format: "parlour-backup", version: 1, games });
    await page.getByText("The backup is merged").waitFor();
    const starts = [];
    for (let run = 0; run < 7; run++) {
      await page.goto("about:blank");
      await visit(page, `${url}#/ball-sort`);
      starts.push(await (await page.waitForFunction(() => globalThis.shownAt)).jsonValue());
    }
    console.log(`${count} games: start-up to the board ${median(starts).toFixed(0)} ms`);
    console.log(
      `  Recent games opens in ${await page.evaluate(timeCommand, ["page.recents", "#recents-dialog[open] li"])}`,
    );
    await page.keyboard.press("Escape");
    await visit(page, url);
    console.log(
      `  and is whole in ${await page.evaluate(timeCommand, ["page.recents", `#recents > :nth-child(${count})`])}`,
    );
    await page.keyboard.press("Escape");
  }
}

export async function manyLevels(page, url) {
  for (const count of [10, 10_000]) {
    const stars = Array.from({ length: count }, (_, level) => [`stars:ball-sort:${level + 1}`, "3"]);
    const backup = { format: "parlour-backup", version: 1, games: [], settings: Object.fromEntries(stars) };
    await visit(page, url);
    const start = performance.now();
    await upload(page, "backup.json", backup);
    await page.getByText(`Play level ${count + 1}`).waitFor();
    console.log(`${count} levels passed: merged and on the home page in ${(performance.now() - start).toFixed(0)} ms`);
    await page.goto(`${url}#/ball-sort`);
    await page.waitForSelector("#outline button");
    console.log(
      `  Levels opens in ${await page.evaluate(timeCommand, ["start.level", "#ladder-dialog[open] .primary"])}`,
    );
    await page.keyboard.press("Escape");
  }
}
