// Each game from start to end, on the canvas and in the console.

import { expect, GAMES, sample, squares, test } from "../support/app.js";

const CARDINALS_WIN = "o o o M o\no o o . o\no o o . o\n. o . M o\n. o . M o\n";

test("Three Musketeers is uploaded, played to the Cardinal's win and downloaded", async ({ app }) => {
  await app.go();
  await app.open(sample("three-musketeers"), "theboard.txt");
  await app.click(...squares("A5 A4 B5 A5 C3 D3 C4 C3 E1 E2 D1 E1 E2 E3 E1 E2 D3 D4 B4 B5 E3 E4"));
  await expect(app.status).toContainText("Cardinal Richelieu's men win!");
  expect(await app.download("Download the board")).toEqual({ name: "out-theboard.txt", text: CARDINALS_WIN });
  await app.press("Play again, sides swapped");
  await expect(app.status).toContainText("22 soldiers left");
});

test("a dealt Ball Sort is sorted by clicking", async ({ app, page }) => {
  await app.go();
  await app.choose("Ball Sort", "New deal");
  while (!(await app.status.textContent()).includes("You won!")) {
    await app.hint();
    await expect(app.status).toContainText("the fewest possible");
    const [, from, to] = /Tube (\d+) to (\d+)/.exec(await app.status.textContent());
    await app.click(from - 1, to - 1);
  }
  await expect(app.status).toContainText("That is the fewest possible!");
  await expect(page.getByRole("button", { name: "Play again" })).toBeVisible();
});

test("a Connect Four game is won by clicking, and shows in the transcript", async ({ app }) => {
  await app.go("connect-four");
  await app.newGame({ Columns: 5, Rows: 4 });
  await app.click(0, 1, 0, 1, 1, 2, 0, 1, 0);
  await expect(app.status).toContainText("Red wins!");
  await app.press("Console");
  await expect(app.transcript).toContainText("| X | O | O | . | . |");
  expect((await app.download("Download board")).name).toBe("out-connect-four.txt");
});

test("a game is typed in the Console, and its end downloads the board", async ({ app }) => {
  await app.go();
  await app.open("4 ^+/@@@@/+++/****/-/^^^", "worked.txt");
  const file = await app.download(() => app.type("1 3 1 6"));
  expect(file).toEqual({ name: "out-worked.txt", text: expect.stringContaining(" 1 |   | @ | + | * |   | ^ |") });
  await expect(app.transcript).toContainText("Saving out-worked.txt...done");
});

test("a refused move says why and changes nothing", async ({ app }) => {
  await app.go("three-musketeers");
  await app.click(...squares("A1"));
  await expect(app.status).toContainText("That piece belongs to the other side.");
  await app.open("2 ab/ba/-");
  await app.click(0, 1);
  await expect(app.status).toContainText("A colour goes on the same colour");
  await app.open("111111");
  await app.click(0);
  await expect(app.status).toContainText("That column is full.");
  await expect(app.moves).toHaveCount(6);
});

test("a half-played board resumes with the right side, which one tap changes", async ({ app }) => {
  await app.go();
  await app.open("oo.M.\n.o...\n....M\nM..oo\n..ooo");
  await expect(app.status).toContainText("Worked out from the board: the Cardinal to move.");
  await app.press("Give the move to the Musketeers");
  await expect(app.status).toContainText("Musketeers to move");
  await app.open((await app.download("Download board")).text);
  await expect(app.status, "its file keeps the turn").toContainText("Musketeers to move");
});

test("the move count is the length of the line, through undo, redo, the list and restart", async ({ app }) => {
  await app.go();
  await app.open("2 ab/ba/-/-");
  await app.click(0, 2, 1, 3);
  await expect(app.status).toContainText("Moves: 2");
  await app.press("Undo");
  await expect(app.status).toContainText("Moves: 1");
  await app.press("Redo");
  await expect(app.status).toContainText("Moves: 2");
  await expect(app.button("Redo")).toBeHidden();
  await app.moves.first().click();
  await expect(app.status).toContainText("Moves: 1");
  await app.press("Restart");
  await expect(app.status).toContainText("Moves: 0");
  await expect(app.moves).toHaveCount(0);
});

test("the page deals as the terminal does", async ({ app }) => {
  await app.go("ball-sort");
  await app.newGame({ "Deal number": 3 });
  expect((await app.download("Download board")).text).toBe(sample("ball-sort"));
});

test("a size that cannot be dealt gets a message, and a preset is dealt", async ({ app, page }) => {
  await app.go("ball-sort");
  await app.newGame({ Tubes: 30 });
  await expect(page.getByRole("dialog")).toContainText("4 to 16 tubes");
  await page.getByRole("radio", { name: "Custom" }).check();
  for (const [tubes, words] of [
    ["0", "4 to 16 tubes"],
    ["1000", "4 to 16 tubes"],
    ["-1", "from 4 to 16"],
  ]) {
    await page.getByRole("spinbutton", { name: "Tubes 4–16" }).fill(tubes);
    await page.keyboard.press("Enter");
    await expect(page.locator("#new-game-error")).toContainText(words);
  }
  await page.getByRole("radio", { name: "Hard" }).check();
  await page.getByRole("dialog").getByRole("button", { name: "Start" }).click();
  await expect(app.spots).toHaveCount(14);
});

test("New deal has the size that was last chosen, whatever was played since", async ({ app }) => {
  const deal = async () => {
    await app.go();
    await app.choose("Ball Sort", "New deal");
    await expect(app.status).toContainText("Moves: 0");
  };
  await app.go();
  await app.open("2 ab/ba/-");
  await deal();
  await expect(app.spots).toHaveCount(6);
  await app.newGame({ Tubes: 9 });
  await app.press("Puzzles");
  await app.press("Daily puzzle");
  await expect(app.spots).toHaveCount(7);
  await deal();
  await expect(app.spots).toHaveCount(9);
});

test("the rules offer each game's sample files", async ({ app, page }) => {
  for (const game of GAMES) {
    await app.go(game);
    await app.press("Rules");
    const file = await app.download(() => page.getByRole("link", { name: "A half-played one" }).click());
    expect(file.text).toBe(sample(`${game}-half-played`));
    await page.keyboard.press("Escape");
  }
});
