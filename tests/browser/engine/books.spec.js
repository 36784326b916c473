// A returning player, whose browser has kept a Three Musketeers book.

import fs from "node:fs";
import { expect, test } from "../support/app.js";

const ADDRESS = "books/three-musketeers.bin";
const LATEST = fs.statSync(`dist/${ADDRESS}`).size;
/** The first edition is how the latest one begins. */
const FIRST = 347_943;

const keptSize = (page) =>
  page.evaluate(async (address) => (await (await caches.match(address))?.blob())?.size, ADDRESS);

const keptLastByte = (page) =>
  page.evaluate(async (address) => new Uint8Array(await (await caches.match(address)).arrayBuffer()).at(-1), ADDRESS);

/** Keeps the book's first bytes as the released pages do, with nothing to say which edition they are. */
async function keep(app, size, { isDamaged = false } = {}) {
  await app.go();
  await app.page.evaluate(
    async ([address, size, isDamaged]) => {
      const bytes = new Uint8Array(await (await fetch(address)).arrayBuffer()).slice(0, size);
      if (isDamaged) bytes[size - 1] ^= 1;
      await (await caches.open("parlour-books")).put(address, new Response(bytes));
    },
    [ADDRESS, size, isDamaged],
  );
}

/** Perfect waits for a book, and says so if it has to do without. */
async function expectPerfectToHaveABook(app) {
  await app.go("three-musketeers");
  await app.seat("Musketeers", "perfect");
  await expect(app.moves).toHaveCount(1);
  await expect(app.status).not.toContainText("may make mistakes");
}

test("a kept copy of the latest edition is not fetched again", async ({ app, context }) => {
  await keep(app, LATEST);
  const requests = [];
  await context.route("**/books/*", (route) => requests.push(route));
  await expectPerfectToHaveABook(app);
  expect(requests).toHaveLength(0);
});

test("a kept book of the right length but other contents is replaced", async ({ app, page }) => {
  await keep(app, LATEST, { isDamaged: true });
  await expectPerfectToHaveABook(app);
  await expect.poll(() => keptLastByte(page)).toBe(fs.readFileSync(`dist/${ADDRESS}`).at(-1));
});

test("a damaged book is not kept, even while no other can be had", async ({ app, page, context }) => {
  await keep(app, LATEST, { isDamaged: true });
  await context.route("**/books/*", (route) => route.abort());
  await app.go("three-musketeers");
  await app.seat("Musketeers", "perfect");
  await expect(app.status).toContainText("may make mistakes");
  expect(await keptSize(page)).toBeUndefined();
});

test("without a cache or a way to hash, as on plain HTTP, the book still serves", async ({ app, page }) => {
  await page.addInitScript(() => {
    delete globalThis.caches;
    delete Crypto.prototype.subtle;
  });
  await expectPerfectToHaveABook(app);
});

test("the latest edition takes the first one's place, and is fetched only once", async ({ app, page, context }) => {
  await keep(app, FIRST);
  await expectPerfectToHaveABook(app);
  await expect.poll(() => keptSize(page)).toBe(LATEST);

  const requests = [];
  await context.route("**/books/*", (route) => requests.push(route));
  await app.reload();
  await app.hint();
  await expect(app.status).toContainText(/wins in \d+/);
  expect(requests).toHaveLength(0);
});

for (const [fault, spoil] of Object.entries({
  "cannot be had": (route) => route.abort(),
  "arrives damaged": (route) => route.fulfill({ body: "nonsense" }),
})) {
  test(`the first edition serves while the latest ${fault}`, async ({ app, page, context }) => {
    await keep(app, FIRST);
    await context.route("**/books/*", spoil);
    await expectPerfectToHaveABook(app);
    expect(await keptSize(page)).toBe(FIRST);

    await context.unroute("**/books/*");
    await app.reload();
    await app.press("Hint");
    await expect.poll(() => keptSize(page)).toBe(LATEST);
  });
}
