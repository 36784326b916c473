// The wasm exports that were released at 0a624af, used as a script written then would use them.
// These tests are promises. Add to them with each release, and never change one.

import fs from "node:fs";
import { expect, test } from "@playwright/test";

const folder = `dist/${fs.readdirSync("dist").find((name) => name.startsWith("app-"))}`;
const glue = fs.readFileSync(`${folder}/parlour.js`).toString("base64");
const { default: init, checkFileSize, Engine, Opened, Table } = await import(`data:text/javascript;base64,${glue}`);
await init({ module_or_path: fs.readFileSync(`${folder}/parlour-web_bg.wasm`) });

const [text, number, flag] = ["string", "number", "boolean"];
const orNull = (shape) => ({ orNull: shape });
const oneOf = (...values) => new Set(values);
const GESTURE = { from: orNull(number), to: number };
const EFFECT = {
  cue: orNull(oneOf("move", "refusal", "win", "end")),
  branch: orNull(oneOf("new", "fork", "detour", "rejoin")),
  transcript: text,
  announcement: text,
  download: flag,
  error: orNull(text),
};
const PLAY = {
  title: text,
  isFinished: flag,
  lifts: flag,
  lifted: orNull(number),
  options: [{ ...GESTURE, isFatal: flag }],
  lastMove: orNull(GESTURE),
  hint: orNull(GESTURE),
  slip: orNull(GESTURE),
  marks: orNull([{ ...GESTURE, grade: orNull(number), label: text, isProven: flag, isBest: flag, text }]),
  review: orNull({
    points: [orNull({ height: number, isProven: flag })],
    ends: [text],
    slips: [{ ply: number, heading: text, text }],
    summary: text,
  }),
  tip: orNull(text),
  questions: [text],
  isDue: flag,
};
const VIEW = {
  game: text,
  board: {
    columns: number,
    rows: number,
    pieces: [{ symbol: text, name: text, named: flag, paint: text }],
    tokens: [{ id: number, symbol: text, cell: number }],
    isStacked: flag,
    isByCell: flag,
    spots: [text],
    highlights: [number],
  },
  status: {
    headline: text,
    detail: text,
    tone: oneOf("plain", "good", "bad"),
    offers: [{ label: text, command: text }],
  },
  seats: [{ side: oneOf("first", "second"), name: text, goal: text, symbol: text, player: text, isToMove: flag }],
  history: [text],
  place: number,
  canUndo: flag,
  canRedo: flag,
  isOver: flag,
  play: orNull(PLAY),
  editor: orNull({ brush: orNull(text), isLegal: flag, draft: text }),
};
const DOWNLOAD = { name: text, text, caveat: orNull(text) };

/** The value, once it is seen to have the shape. It may have more fields. */
function shaped(value, shape, path = "") {
  let fits = true;
  if (typeof shape === "string") fits = typeof value === shape;
  else if (shape instanceof Set) fits = shape.has(value);
  else if (Array.isArray(shape)) for (const item of value) shaped(item, shape[0], `${path}[]`);
  else if (shape.orNull) value === null || shaped(value, shape.orNull, path);
  else for (const [name, its] of Object.entries(shape)) shaped(value[name], its, `${path}.${name}`);
  if (!fits) throw new Error(`${path} is ${JSON.stringify(value)}`);
  return value;
}

const engine = new Engine();
const viewOf = (table) => shaped(table.view(), VIEW);
const read = (file, game = "") => new Opened(new TextEncoder().encode(file), game);
const open = (file) => read(file).table(0, undefined, false, 0);
const saved = (table) => JSON.parse(shaped(table.gameFile(), DOWNLOAD).text);

/** Acts, and lets the engine and the clock do what they would. It gives the last effect and view. */
function act(table, ...actions) {
  let effect;
  for (const action of actions) {
    effect = shaped(table.act(action), EFFECT);
    for (let { play } = viewOf(table); play?.questions.length || play?.isDue; { play } = viewOf(table)) {
      const [question] = play.questions;
      const book = question && engine.bookFor(question);
      if (book) engine.loadBook(book, fs.readFileSync(`dist/books/${book}.bin`));
      if (question) engine.ask(question);
      while (question && !engine.step());
      shaped(table.act(question ? { answer: [question, engine.takeAnswer(), true] } : "tick"), EFFECT);
    }
  }
  return { ...effect, ...viewOf(table) };
}

const typing = (lines) => lines.split(" ").map((type) => ({ type }));

test("a table takes moves by touch and by typing, and steps through them", () => {
  const table = new Table("three-musketeers");
  expect(act(table, "greet").transcript).toContain("*** The Three Musketeers Game ***");
  expect(act(table, { touch: 4 }).play.lifted).toBe(4);
  expect(act(table, "putBack").play.lifted).toBeNull();
  expect(act(table, { touch: 0 })).toMatchObject({ cue: "refusal", status: { tone: "bad" } });
  expect(act(table, { touch: 4 }, { release: 3 })).toMatchObject({
    cue: "move",
    play: { lastMove: { from: 4, to: 3 } },
  });
  expect(act(table, { type: "b,5=u" }).history).toEqual(["A,5=L", "B,5=U"]);
  expect(["undo", "redo", { goTo: 0 }].map((action) => act(table, action).place)).toEqual([1, 2, 0]);
  expect(act(table, "restart")).toMatchObject({ branch: "fork", history: [] });
  expect(act(table, { type: "0,0=E" })).toMatchObject({ download: true });
  expect(act(open("oo.M./.o.../....M/M..oo/..ooo"), "swapTurn").seats[0].isToMove).toBe(true);
});

test("the computer takes a seat, and games begin anew", () => {
  const table = new Table("connect-four");
  const newGame = (columns) => ({ newGame: [{ columns, rows: 4 }, ["person", "easy"], null] });
  expect(act(table, newGame(3)).error).toEqual(expect.any(String));
  expect(act(table, newGame(5))).toMatchObject({ branch: "new", board: { columns: 5, rows: 4 } });
  expect(act(table, { touch: 0 }).place).toBe(2);
  expect(act(table, { goTo: 1 }).place).toBe(1);
  expect(act(table, "resume").place).toBe(2);
  expect(act(table, "playAgain").seats.map(({ player }) => player)).toEqual(["easy", "person"]);
  for (const level of ["beginner", "easy", "medium", "hard", "perfect"])
    expect(act(open("121212"), { seat: ["first", level] })).toMatchObject({ history: ["1"], isOver: true });
  expect(act(open("121212"), { touch: 0 })).toMatchObject({ cue: "win", play: { isFinished: true } });
});

test("hints, analysis, review and side lines", () => {
  const table = new Table("connect-four");
  expect(act(table, "hint", "reconsider").play.hint).toEqual({ from: null, to: 3 });
  expect(act(table, { analyse: true }).play.marks.map(({ grade }) => grade)).toEqual([-1, -1, 0, 1, 0, -1, -1]);
  const { play } = act(table, { analyse: false }, ...typing("4 4 4 4 1"), { review: true }, { goTo: 4 });
  expect(play).toMatchObject({ marks: null, slip: { to: 0 }, hint: { to: 3 }, review: { slips: [{ ply: 4 }] } });
  expect(act(table, { tryAgain: 4 }).branch).toBe("detour");
  expect(act(table, { touch: 6 }, "retry").place).toBe(4);
  expect(act(table, { review: true })).toMatchObject({ branch: "rejoin", history: ["4", "4", "4", "4", "1"] });
  expect(act(table, { review: false }).play.review).toBeNull();
});

test("Ball Sort's dead ends, fewest moves and solution", () => {
  const table = open("3 acc/aca/bbb/-");
  const { status } = act(table, { warnOfDeadEnds: true }, { type: "2 4" });
  expect(status.offers.map(({ command }) => command)).toContain("rescue");
  expect(act(table, "rescue").place).toBe(0);
  expect(act(open("4 abba/baab/-/-"), "showFewest").status.detail).toContain("8");
  expect(act(table, "showSolution", "pause").isOver).toBe(true);
});

test("the editor, and a draft of the released form", () => {
  const editor = open("2 @*/*@/-").edit();
  expect(act(editor, "clear").editor.isLegal).toBe(false);
  expect(() => editor.gameFile()).toThrow(Error);
  const { editor: state } = act(
    editor,
    { brush: "*" },
    { touch: 0 },
    { touch: 3 },
    { resize: { columns: 4, rows: 2 } },
  );
  expect(saved(Table.fromDraft(state.draft)).start).toBe("2 **/-/-/-");
  expect(act(editor, { brush: null }).editor.brush).toBeNull();
  expect(Table.fromDraft("nonsense")).toBeUndefined();
  const draft = fs.readFileSync("tests/fixtures/draft-1.json", "utf8");
  expect(saved(Table.fromDraft(draft)).start).toBe("2 @*/*@/- | * Dark Blue");
});

test("files and links, in and out", () => {
  const pack = read("1,0,0:1,0,1-0,1,1:0,0,1", "ball-sort");
  expect([pack.levels, pack.isUnoriented, typeof pack.notes]).toEqual([2, true, "string"]);
  const table = pack.table(1, "pack.txt", true, 1);
  expect(saved(table)).toMatchObject({ format: "parlour", version: 1, start: "3 011/001/-/-/-" });
  expect(shaped(table.boardFile(), DOWNLOAD).name).toBe("out-pack.txt");
  expect(table.gameFile().name).toBe("ball-sort.parlour.json");
  for (const route of fs.readFileSync("tests/fixtures/links-1.txt", "utf8").trim().split("\n"))
    expect(Opened.fromLink(route).table(0, undefined, false, 0).link()).toBe(route);
  expect(() => read("")).toThrow(/no board/);
  expect(() => Opened.fromLink("connect-four/1.5x4")).toThrow(/cut off/);
  expect(() => checkFileSize(2_000_001)).toThrow(/2 MB/);
  expect(() => checkFileSize(2_000_000)).not.toThrow();
  expect(() => new Table("chess")).toThrow(Error);
  expect(() => new Engine().loadBook("connect-four", new Uint8Array(3))).toThrow(Error);
});

const fixtureRows = (name) =>
  fs
    .readFileSync(`tests/fixtures/${name}`, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" "));

test("a deal number gives the same deal", () => {
  const table = new Table("ball-sort");
  for (const [columns, rows, seed, ...deal] of fixtureRows("deals.txt").filter((row) => row[2] < 2 ** 32)) {
    act(table, { newGame: [{ columns: +columns, rows: +rows }, ["person", "person"], +seed] });
    expect(saved(table).start).toBe(deal.join(" "));
  }
});

test("a date gives the same daily puzzle", () => {
  for (const [daily, game, moves, ...start] of fixtureRows("daily-puzzles.txt")) {
    const table = new Table(game);
    act(table, { newPuzzle: { daily } });
    expect(saved(table)).toMatchObject({
      start: start.join(" "),
      settings: { puzzle: { moves: +moves, source: { daily } } },
    });
  }
  const table = new Table("connect-four");
  act(table, { newPuzzle: { endless: "easy" } });
  expect(saved(table).settings.puzzle).toEqual({ moves: 2, source: { endless: "easy" } });
});
