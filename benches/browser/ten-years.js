// What the page costs after ten years of daily play, beside what it costs when it is empty.

import { timeMoves, upload, visit } from "./growth.js";
import { glueOf, median } from "./support.js";

const DAYS = 3653;
const VARIATIONS = 1000;
const ROUNDS = 15;
const GAME = "56715217367171551715";

/** A legal position for each number. */
function position(number) {
  const heights = [...number.toString(3).padStart(7, "0").slice(-7)].map((digit) => 2 * Number(digit));
  const disc = (column, row) => (row >= heights[column] ? "." : "XO"[(row + (column >> 1)) % 2]);
  return [5, 4, 3, 2, 1, 0].map((row) => heights.map((_, column) => disc(column, row)).join("")).join("/");
}

/** One day's 79 facts, as sheets of a backup. */
function dayOfPlay(day, index) {
  let at = day * 86_400_000;
  const sheet = (game, subject, ...events) => ({
    game,
    subject,
    facts: events.map((event) => ({ event, day, at: at++ })),
  });
  const each = (count, make) => Array.from({ length: count }, (_, nth) => make(index * count + nth));
  const ended = { ended: { skill: "easy", size: null, ending: "win" } };
  const passed = (level) => ({ passed: { level, isMystery: false, stars: 3 } });
  return [
    sheet("connect-four", { daily: day }, "won"),
    ...each(18, (number) => sheet("connect-four", { try: `game ${number}` }, ended)),
    ...each(10, (number) => sheet("ball-sort", { try: `level ${number}` }, passed(number + 1))),
    ...each(15, (number) => sheet("three-musketeers", { puzzle: `${number}` }, { begun: "easy" }, "won")),
    ...each(10, (number) => sheet("connect-four", { position: position(number) }, number % 3 ? "recalled" : "missed")),
    ...each(10, (number) => sheet("connect-four", { exercise: { day, start: position(number % 50) } }, "won")),
  ];
}

/** Runs in the page: the saved game, with so many variations of up to eight random moves from anywhere in it. */
async function gameWithVariations([glue, moves, count]) {
  const { default: init, Table } = await import(glue);
  await init();
  let seed = 1;
  const random = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  const table = new Table("connect-four");
  const type = (text) => table.act({ table: { type: { text } } });
  for (const column of moves) type(column);
  table.act({ start: { analysis: null } });
  while ((JSON.parse(table.gameFile().text).tree?.variations?.length ?? 0) < count) {
    table.act({ table: { goTo: { place: random(moves.length) } } });
    for (let ply = 0; ply < 8 && !table.view().isOver; ply++) type(`${random(7) + 1}`);
    table.act({ variation: { leaveAt: { place: moves.length } } });
  }
  table.act({ analysis: "stop" });
  return table.gameFile().text;
}

function backup(text, dayCount) {
  const today = Math.floor(Date.now() / 86_400_000);
  const days = Array.from({ length: dayCount }, (_, index) => dayOfPlay(today - dayCount + index, index));
  return { format: "parlour-backup", version: 2, games: [{ opened: 1, text }], progress: days.flat() };
}

/** Runs in the page from its start: when the board, or the way back to it, is first there. */
function noteWhenShown() {
  new MutationObserver(() => {
    if (document.querySelector("#outline button, #tiles a")) globalThis.shownAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
}

async function timeLoad(page, url) {
  await page.goto("about:blank");
  await visit(page, url);
  return (await page.waitForFunction(() => globalThis.shownAt)).jsonValue();
}

export async function tenYears(first, url) {
  const second = await first.context().browser().newPage({ reducedMotion: "reduce", serviceWorkers: "block" });
  const pages = [first, second];
  for (const page of pages) {
    await page.addInitScript(noteWhenShown);
    await visit(page, url);
    const isFull = page === second;
    const game = await page.evaluate(gameWithVariations, [glueOf(url), GAME, isFull ? VARIATIONS : 0]);
    const [file, start] = [backup(game, isFull ? DAYS : 0), performance.now()];
    await upload(page, "backup.json", file);
    await page.getByRole("link", { name: "Continue" }).waitFor({ timeout: 120_000 });
    const facts = file.progress.reduce((sum, sheet) => sum + sheet.facts.length, 0);
    if (facts)
      console.log(`a backup of ${facts} facts is merged in ${((performance.now() - start) / 1000).toFixed(0)} s`);
  }
  console.log(await second.locator("#tiles small", { hasText: "in a row" }).textContent());

  const times = { "home page": [[], []], "start-up": [[], []], "a move": [[], []] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, page] of pages.entries()) {
      times["home page"][index].push(await timeLoad(page, url));
      times["start-up"][index].push(await timeLoad(page, `${url}#/connect-four`));
      // Each move takes the place of the last, which is undone first.
      times["a move"][index].push(...(await page.evaluate(timeMoves, ["u3", "u2", "u3", "u2"])));
    }
  }
  for (const [name, [empty, full]] of Object.entries(times).map(([name, both]) => [name, both.map(median)]))
    console.log(`${name}: ${empty.toFixed(1)} ms empty, ${full.toFixed(1)} ms full; ${(full / empty).toFixed(2)}×`);
  await second.close();
}
