// A returning player, whose browser has kept the first edition of the Three Musketeers book.

import fs from "node:fs";
import { expect, test } from "./app.js";

const ADDRESS = "books/three-musketeers.bin";
const LATEST = fs.statSync(`dist/${ADDRESS}`).size;
/** The first edition is how the latest one begins. */
const FIRST = 347_943;

const keptSize = (page) =>
  page.evaluate(async (address) => (await (await caches.match(address))?.blob())?.size, ADDRESS);

test.beforeEach(async ({ app, page }) => {
  await app.go();
  await page.evaluate(
    async ([address, size]) => {
      const book = await (await fetch(address)).blob();
      await (await caches.open("parlour-books")).put(address, new Response(book.slice(0, size)));
    },
    [ADDRESS, FIRST],
  );
});

/** Perfect waits for a book, and says so if it has to do without. */
async function expectPerfectToHaveABook(app) {
  await app.go("three-musketeers");
  await app.seat("Musketeers", "perfect");
  await expect(app.moves).toHaveCount(1);
  await expect(app.status).not.toContainText("estimates");
}

test("the latest edition takes its place, and is fetched only once", async ({ app, page, context }) => {
  await expectPerfectToHaveABook(app);
  await expect.poll(() => keptSize(page)).toBe(LATEST);

  const requests = [];
  await context.route("**/books/*", (route) => requests.push(route));
  await app.reload();
  await app.press("Hint");
  await expect(app.status).toContainText(/wins in \d+/);
  expect(requests).toHaveLength(0);
});

for (const [fault, spoil] of Object.entries({
  "cannot be had": (route) => route.abort(),
  "arrives damaged": (route) => route.fulfill({ body: "nonsense" }),
})) {
  test(`the first edition serves while the latest ${fault}`, async ({ app, page, context }) => {
    await context.route("**/books/*", spoil);
    await expectPerfectToHaveABook(app);
    expect(await keptSize(page)).toBe(FIRST);

    await context.unroute("**/books/*");
    await app.reload();
    await app.press("Hint");
    await expect.poll(() => keptSize(page)).toBe(LATEST);
  });
}
