// The wasm exports that docs/architecture.md lists, used as an outside script would use them. Their
// names and arguments are promises. What `act` takes and `view` gives is the page's own.

import fs from "node:fs";
import { expect, test } from "@playwright/test";

const folder = `dist/${fs.readdirSync("dist").find((name) => name.startsWith("app-"))}`;
const glue = fs.readFileSync(`${folder}/parlour.js`).toString("base64");
const { default: init, checkFileSize, Engine, Opened, Table } = await import(`data:text/javascript;base64,${glue}`);
await init({ module_or_path: fs.readFileSync(`${folder}/parlour-web_bg.wasm`) });

const engine = new Engine();
const read = (file, game = "") => new Opened(new TextEncoder().encode(file), game);
const open = (file) => read(file).table(0, undefined, false, 0);
const saved = (table) => JSON.parse(table.gameFile().text);
const fixture = (name) => fs.readFileSync(`tests/fixtures/${name}`, "utf8").trim();
const fixtureRows = (name) =>
  fixture(name)
    .split("\n")
    .map((line) => line.split(" "));

/** Acts, and has the engine answer every question. */
function act(table, action) {
  table.act(action);
  for (let [question] = table.view().questions; question; [question] = table.view().questions) {
    const book = engine.bookFor(question);
    if (book) engine.loadBook(book, fs.readFileSync(`dist/books/${book}.bin`));
    engine.ask(question);
    while (!engine.step());
    table.act({ news: { answer: { question, answer: engine.takeAnswer(), isComplete: true } } });
  }
  return table.view();
}

test("a table acts, and an engine answers its questions from a book", () => {
  const table = new Table("connect-four");
  expect(act(table, { table: "hint" }).drawing.advised).toEqual({ from: null, to: 3 });
  act(table, { table: { type: { text: "4" } } });
  expect(saved(table)).toMatchObject({ format: "parlour", game: "connect-four", moves: ["4"], place: 1 });
  expect(() => table.act("touch")).toThrow(Error);
});

test("the editor, and a draft of the released form", () => {
  const editor = open("2 @*/*@/- pour").edit();
  expect(saved(Table.fromDraft(editor.edit().view().modes.editor.draft)).start).toBe("2 @*/*@/- pour");
  editor.act({ editor: "clear" });
  expect(() => editor.gameFile()).toThrow(Error);
  expect(Table.fromDraft("nonsense")).toBeUndefined();
  expect(saved(Table.fromDraft(fixture("draft-1.json"))).start).toBe("2 @*/*@/- | * Dark Blue");
});

test("files and links, in and out", () => {
  const pack = read("1,0,0:1,0,1-0,1,1:0,0,1", "ball-sort");
  expect([pack.levels, pack.isUnoriented, typeof pack.notes]).toEqual([2, true, "string"]);
  const table = pack.table(1, "pack.txt", true, 1);
  expect(saved(table)).toMatchObject({ format: "parlour", start: "3 011/001/-/-/-" });
  expect(table.boardFile()).toEqual({ name: "out-pack.txt", text: expect.any(String), caveat: null });
  expect(table.gameFile().name).toBe("ball-sort.parlour.json");
  for (const route of fixture("links-1.txt").split("\n"))
    expect(Opened.fromLink(route).table(0, undefined, false, 0).link()).toBe(route);
  expect(() => read("")).toThrow(/no board/);
  expect(() => Opened.fromLink("connect-four/1.5x4")).toThrow(/cut off/);
  expect(() => checkFileSize(2_000_001)).toThrow(/2 MB/);
  expect(() => checkFileSize(2_000_000)).not.toThrow();
  expect(() => new Table("chess")).toThrow(Error);
  expect(() => new Engine().loadBook("connect-four", new Uint8Array(3))).toThrow(Error);
});

test("a deal number gives the same deal", () => {
  const table = new Table("ball-sort");
  for (const [columns, rows, seed, ...deal] of fixtureRows("deals.txt").filter((row) => row[2] < 2 ** 32)) {
    table.act({ start: { solitaire: { options: { columns: +columns, rows: +rows }, deal: +seed } } });
    expect(saved(table).start).toBe(deal.join(" "));
  }
});

test("a date gives the same daily puzzle", () => {
  for (const [daily, game, moves, ...start] of fixtureRows("daily-puzzles.txt")) {
    const table = new Table(game);
    act(table, { start: { puzzle: { daily } } });
    expect(saved(table)).toMatchObject({
      start: start.join(" "),
      modes: { puzzle: { moves: +moves, source: { daily } } },
    });
  }
});
