// The computer, hints, and the worker behind them.

import { expect, squares, test } from "../support/app.js";

const EXACT_HINT = /Column \d: (wins|keeps the draw|makes it hardest|the only)/;

/** Holds the worker's answers back until `release()` is called in the page. */
function delayAnswers() {
  globalThis.held = [];
  globalThis.Worker = class extends Worker {
    set onmessage(handler) {
      super.onmessage = (event) =>
        globalThis.held && event.data.answer ? globalThis.held.push(() => handler(event)) : handler(event);
    }
  };
  globalThis.release = () => {
    const late = globalThis.held;
    globalThis.held = null;
    for (const deliver of late) deliver();
  };
}

async function untilAnswerIsHeld(app) {
  await app.page.addInitScript(delayAnswers);
  await app.go("connect-four");
  await app.seat("Yellow", "easy");
  await app.click(3);
  await app.page.waitForFunction(() => globalThis.held.length > 0);
}

test("the home page starts a game against the computer, and its move is announced", async ({ app, page }) => {
  await app.go();
  await page
    .getByRole("region", { name: "Three Musketeers" })
    .getByRole("button", { name: "Play the computer" })
    .click();
  await expect(page.getByRole("combobox", { name: "Cardinal" })).toHaveValue("gentle");
  await expect(page.locator(".seat span")).toHaveText([
    "Goal: have nobody to capture",
    "Goal: get the three in one line",
  ]);
  await expect(page.locator("#report")).not.toContainText("Cardinal wins");
  await app.click(...squares("C3 C4"));
  await expect(page.locator("#announcements[aria-live]")).toContainText(
    /Musketeers: C3 to C4\.Cardinal \(computer\): \w\d to C3\./,
  );
  await app.press("Undo");
  await expect(app.status).toContainText("22 soldiers left");
  await app.reload();
  // At once, since a passing notice would soon clear itself.
  expect(await page.locator("#notice").textContent(), "the odds are told once").toBe("");
});

test("a win against the computer says so, and the sides can be swapped", async ({ app }) => {
  await app.go();
  await app.open("121212");
  await app.seat("Yellow", "beginner");
  await app.click(0);
  await expect(app.status).toContainText("You win");
  await app.press("Swap sides");
  await expect(app.status).toContainText("Your move (Yellow)");
});

test("an answer that comes after an undo is dropped", async ({ app, page }) => {
  await page.clock.install();
  await untilAnswerIsHeld(app);
  await app.press("Undo");
  await page.evaluate(() => globalThis.release());
  await page.clock.runFor(10_000);
  expect(await app.saved()).toMatchObject({ moves: ["4"], place: 0 });
  await app.click(0);
  await expect(app.moves).toHaveText([/1/, /\d/]);
});

const INTERRUPTIONS = {
  "a new game": (app) => app.newGame(),
  undo: (app) => app.press("Undo"),
  async "opening a file"(app) {
    await app.open("-");
    await app.seat("Yellow", "easy");
  },
  async "switching game"(app) {
    await app.go("ball-sort");
    await app.go("connect-four");
    await app.press("Undo");
  },
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`after ${name} while it thinks, the computer plays on`, async ({ app, page }) => {
    await untilAnswerIsHeld(app);
    await interrupt(app);
    await page.evaluate(() => globalThis.release());
    await app.click(0);
    await expect(app.moves).toHaveText([/1$/, /./]);
  });
}

test("a long search gives way to the next question", async ({ app }) => {
  await app.go("connect-four");
  await app.newGame({ Columns: 20, Rows: 20 });
  await app.page.keyboard.type("1212123434345656567878789090902121214343436565658787870909");
  await app.press("Review");
  await expect(app.page.locator("#review")).toContainText("Reviewing…");
  await app.open("121212");
  await app.hint();
  await expect(app.status).toContainText("Column 1: makes four in a row.");
});

test("a request waits for a slow worker, and a dead worker is replaced", async ({ app, page, context }) => {
  await context.route("**/worker.js", (route) => setTimeout(() => route.continue(), 1000));
  await app.go("connect-four");
  await app.seat("Yellow", "easy");
  await app.click(3);
  await expect(app.moves).toHaveCount(2);
  await page.workers()[0].evaluate(() => setTimeout(close));
  await app.click(3);
  await expect(app.moves).toHaveCount(4);
});

test("a worker that cannot start is reported, and can be tried again", async ({ app, context }) => {
  await context.route("**/worker.js", (route) => route.abort());
  await app.go("connect-four");
  await app.hint();
  await expect(app.alert).toContainText("The computer cannot start thinking");
  await expect(app.status).toContainText("The computer has stopped");
  await context.unroute("**/worker.js");
  await app.press("Try again");
  await expect(app.status).toContainText("wins in 21");
  await expect(app.alert).toBeEmpty();
});

/** Serves the wasm with a limit on its memory, past which allocation fails. */
async function capMemory(context, megabytes) {
  await context.route("**/*.wasm", async (route) => {
    const wasm = await (await route.fetch()).body();
    // Sections are an id, a length and a body. The memory section, 5, holds one entry of one number.
    let at = 8;
    while (wasm[at] !== 5) {
      let [length, shift] = [0, 0];
      do length += (wasm[++at] & 127) << (7 * shift++);
      while (wasm[at] & 128);
      at += length + 1;
    }
    expect([...wasm.subarray(at, at + 4)]).toEqual([5, 3, 1, 0]);
    const pages = Math.floor((megabytes * 1e6) / 65536);
    const section = Buffer.from([5, 5, 1, 1, wasm[at + 4], (pages & 127) | 128, pages >> 7]);
    await route.fulfill({
      contentType: "application/wasm",
      body: Buffer.concat([wasm.subarray(0, at), section, wasm.subarray(at + 5)]),
    });
  });
}

test("every engine at full stretch stays under 128 MB", async ({ app, page }) => {
  await app.go("connect-four");
  const hint = async (words) => {
    await app.hint();
    await expect(app.status).toContainText(words);
  };
  await hint("wins in 21");
  await app.go("three-musketeers");
  await hint("keeps a choice of safe captures");
  // So many empty tubes give more choices than the search has room for.
  await app.open(
    "4 plme/snsr/egbf/hfai/gnqa/knbs/qkci/pfhn/jdre/jmso/kokq/hojc/bpcg/mceg/dlad/jrim/rpld/fbho/aqli/-/-/-/-/-",
  );
  await hint("there may be a shorter way");
  await app.go("connect-four");
  await app.newGame({ Columns: 9, Rows: 7 });
  await hint("an estimate");
  const memory = async () => (await (await import("../parlour.js")).default()).memory.buffer.byteLength;
  expect(await page.workers()[0].evaluate(memory)).toBeLessThan(128e6);
});

test("when allocation fails, a smaller table gives the same answer", async ({ app, context }) => {
  await capMemory(context, 24);
  await app.go("connect-four");
  await app.hint();
  await expect(app.status).toContainText("Column 4: wins in 21 moves.");
});

test("no book is fetched until it is needed, and a hint waits for it", async ({ app, context }) => {
  const waiting = [];
  await context.route("**/books/*", (route) => waiting.push(route));
  await app.go("connect-four");
  await app.seat("Red", "hard");
  await expect(app.moves).toHaveCount(1);
  expect(waiting).toHaveLength(0);
  await app.hint();
  await expect(app.status).toContainText("getting ready");
  await expect(app.status).not.toContainText("Column");
  await waiting[0].continue();
  await expect(app.status).toContainText(EXACT_HINT);
});

for (const [fault, spoil] of Object.entries({
  missing: (route) => route.abort(),
  corrupt: (route) => route.fulfill({ body: "nonsense" }),
})) {
  test(`with its book ${fault}, Perfect says that it is playing on estimates`, async ({ app, context }) => {
    await context.route("**/books/*", spoil);
    await app.go("connect-four");
    await app.seat("Red", "perfect");
    await expect(app.moves).toHaveCount(1);
    await expect(app.status).toContainText("may make mistakes");
    await app.hint();
    await expect(app.status).toContainText("A hint here needs the hint data");
    await context.unroute("**/books/*");
    await app.press("Try again");
    await expect(app.status).toContainText(EXACT_HINT);
  });
}

test("Perfect waits for a slow book, shows how far it has come, and then plays the winning move", async ({
  app,
  page,
}) => {
  await app.go("connect-four");
  const device = await page.context().newCDPSession(page);
  const line = { offline: false, latency: 0, downloadThroughput: 800_000, uploadThroughput: -1 };
  await device.send("Network.emulateNetworkConditions", line);
  await app.seat("Red", "perfect");
  await expect(app.status).toContainText(/getting ready: [5-9]\d%/);
  await expect(app.moves).toHaveCount(0);
  await expect(app.moves).toHaveText([/4$/]);
});

test("a book that stalls is asked for again", async ({ app, context }) => {
  await context.route("**/books/*", () => undefined, { times: 1 });
  await app.go("connect-four");
  await app.seat("Red", "perfect");
  await expect(app.moves).toHaveText([/4$/], { timeout: 30_000 });
  await expect(app.status).not.toContainText("mistakes");
});

test("a book is fetched early: when Perfect is chosen, or once a game is under way", async ({ app, page }) => {
  await app.go("three-musketeers");
  await app.press("New game");
  await page.getByRole("radio", { name: "Play the computer" }).check();
  await Promise.all([
    page.waitForRequest("**/books/three-musketeers.bin"),
    page.getByRole("radio", { name: "Perfect" }).check(),
  ]);
  await app.go("connect-four");
  await expect(app.spots).toHaveCount(7);
  await Promise.all([page.waitForRequest("**/books/connect-four.bin"), page.keyboard.type("4455")]);
});

test("only a proven dead end is reported, and the warning can be turned off", async ({ app }) => {
  await app.go();
  await app.open("3 acc/aca/bbb/-");
  await app.toggle("Warn of dead ends");
  await app.click(2, 3);
  await app.hint();
  await expect(app.status).toContainText("the fewest possible");
  await app.press("Undo");
  await app.click(1, 3);
  await expect(app.status).toContainText("Dead end");
  await app.toggle("Warn of dead ends");
  await expect(app.status).not.toContainText("Dead end");
  await app.hint();
  await app.press("Back to the last solvable position");
  await expect(app.status).toContainText("Moves: 0");
});

test("Ball Sort tells the fewest moves, and its solution survives a reload as a solution", async ({ app }) => {
  await app.go();
  await app.open("4 abba/baab/-/-");
  await app.press("Fewest moves");
  await expect(app.status).toContainText("The fewest possible is 8 moves.");
  await app.press("Show solution");
  await app.press("Pause");
  const step = Number(/Step (\d) of 8/.exec(await app.status.textContent())[1]);
  await app.reload();
  await app.go();
  await app.page.getByRole("link", { name: "Continue" }).click();
  await app.press("Next");
  await expect(app.status).toContainText(`Step ${step + 1} of 8`);
  await app.press("Play on");
  await expect(app.status).toContainText("Sorted in 8 moves");
  await expect(app.status).toContainText("That is the solution");
  await app.reload();
  await expect(app.status).toContainText("That is the solution");
  await app.press("Back to my game");
  await expect(app.status).toContainText("Moves: 0");
});
