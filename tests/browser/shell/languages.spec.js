// Greek and Russian, from the first paint to the download.

import { expect, GAMES, PHONE, sample, squares, sweep, test } from "../support/app.js";

/** Names, keys, typed commands and the files of these tests are the same in every language. */
const THE_SAME =
  /^(Parlour|QR|Richelieu|English|Enter|Esc|Ctrl|undo|redo|board|hint|help|quit|out|txt|three|musketeers|ball|sort|connect|four)$/;

/** Runs in the page: every text and label, shown or not. */
function allWords() {
  const labels = [...document.querySelectorAll("*")].flatMap((node) =>
    ["aria-label", "title", "placeholder"].map((name) => node.getAttribute(name) ?? ""),
  );
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) labels.push(texts.currentNode.data);
  return [document.title, ...labels].join(" ");
}

async function expectNoEnglish(page) {
  const words = (await page.evaluate(allWords)).match(/[A-Za-z]{2,}/g) ?? [];
  expect([...new Set(words)].filter((word) => !THE_SAME.test(word))).toEqual([]);
}

/** Presses a button by its command, since its name depends on the language. */
async function run(page, command) {
  const button = page.locator(`[data-command='${command}']:visible`).first();
  if (!(await button.isVisible())) await page.click("[popovertarget]");
  await button.click();
}

async function upload(page, text) {
  await page.setInputFiles("#picker", { name: "board.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
}

const PLAYS = {
  "three-musketeers": [
    sample("three-musketeers"),
    squares("A5 A4 B5 A5 C3 D3 C4 C3 E1 E2 D1 E1 E2 E3 E1 E2 D3 D4 B4 B5 E3 E4"),
  ],
  "ball-sort": ["2 @*/*@/-/-", [0, 2, 2, 3, 1, 0, 1, 3]],
  "connect-four": ["-", [0, 1, 0, 1, 0, 1, 0]],
};

for (const [index, locale] of ["el-GR", "ru-RU"].entries()) {
  test.describe(`in a browser set to ${locale}`, sweep(index), () => {
    test.use({ locale, ...PHONE });

    for (const game of GAMES) {
      test(`${game} is opened, played, reviewed and downloaded without a word of English`, async ({ app, page }) => {
        const [board, spots] = PLAYS[game];
        await app.go();
        await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
        await upload(page, "o o M");
        await expect(app.alert).toContainText("board.txt");
        await expectNoEnglish(page);
        await upload(page, board);
        await expect(page.locator("#subtitle")).toHaveText("board.txt");
        for (const command of ["page.analysis", "table.nudge", "table.nudge"]) await run(page, command);
        await expect(app.status).toHaveAttribute("data-tone", "good");
        await expectNoEnglish(page);
        await app.tap(...spots);
        await expect(page.locator("#offers .primary")).toBeVisible();
        await expectNoEnglish(page);
        await run(page, "start.review");
        await expect(page.locator("#review-progress")).toBeHidden();
        for (const command of ["page.recents", "page.newGame"]) {
          await run(page, command);
          await expect(page.getByRole("dialog")).toBeVisible();
          await page.keyboard.press("Escape");
        }
        await expectNoEnglish(page);
        expect((await app.download(() => run(page, "table.downloadBoard"))).name).toBe("out-board.txt");
        await run(page, "start.editor");
        await run(page, "editor.clear");
        await expectNoEnglish(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
      });
    }
  });
}

test.describe("in a Greek browser", () => {
  test.use({ locale: "el-GR" });

  test("only the Greek catalogue is fetched, and headings have a Greek face", async ({ app, page }) => {
    const catalogues = [];
    page.on("request", (request) => catalogues.push(...(request.url().match(/\w+\.ftl$/) ?? [])));
    await app.go("connect-four");
    expect(catalogues).toEqual(["el.ftl"]);
    const faces = () => [...document.fonts].filter(({ status }) => status === "loaded").map((it) => it.unicodeRange);
    await expect.poll(() => page.evaluate(faces)).toContain("U+370-3FF");
  });

  test("the home page is worded before the wasm comes, and a button pressed then is obeyed", async ({ page, site }) => {
    const held = [];
    await page.route("**/*.wasm", (route) => held.push(route));
    await page.goto(site, { waitUntil: "commit" });
    const card = page.getByRole("region", { name: "Τέσσερα στη Σειρά" });
    await card.locator(".unfold").click();
    await card.getByRole("button", { name: "Δύο παίκτες" }).click();
    await held[0].continue();
    await expect(page.getByRole("status")).toContainText("Παίζει το κόκκινο");
  });

  for (const part of ["*.wasm", "main.js", "*.ftl"]) {
    test(`a start that fails for want of ${part} is explained in Greek`, async ({ page, site }) => {
      await page.route(`**/${part}`, (route) => route.abort());
      await page.goto(site);
      await expect(page.getByText("Το Parlour δεν ξεκίνησε")).toBeVisible({ timeout: 5000 });
      await expect(page.getByText("Parlour has not started")).toBeHidden();
    });
  }
});

test("a language takes effect in mid-game, and is remembered", async ({ app, page }) => {
  await app.go("connect-four");
  await app.type("4 9");
  await app.hint();
  await expect(app.status).toContainText("makes it hardest for the other side");
  await app.upload("o o M");
  await app.press("Menu");
  await page.getByRole("combobox", { name: "Language" }).selectOption("Русский");
  await expect(app.status).toContainText(/Ход жёлтых.*усложняет задачу сопернику/);
  await expect(page.getByRole("log")).toContainText("Такого столбца нет");
  await expect(app.alert).toContainText("Не удалось открыть файл");
  await expectNoEnglish(page);
  await app.reload();
  await expect(app.moves).toHaveCount(1);
  await app.go();
  await page.getByRole("combobox", { name: "Язык" }).selectOption("Ελληνικά");
  await expect(page.getByRole("link", { name: "Συνέχεια" })).toBeVisible();
});

test("a language that cannot be fetched is said to be, and the page stays as it was", async ({ app, page }) => {
  await app.go();
  await page.route("**/ru.ftl", (route) => route.abort());
  await page.getByRole("combobox", { name: "Language" }).selectOption("ru");
  await expect(app.alert).toContainText("could not be loaded");
  await expect(page.getByRole("combobox", { name: "Language" })).toHaveValue("en");
});
