// The actions and fields that d587550 added to the wasm exports, used as a script written then would.
// These tests are promises. Add to them with each release, and never change one.

import fs from "node:fs";
import { expect, test } from "@playwright/test";

const folder = `dist/${fs.readdirSync("dist").find((name) => name.startsWith("app-"))}`;
const glue = fs.readFileSync(`${folder}/parlour.js`).toString("base64");
const { default: init, Engine, Opened, Table } = await import(`data:text/javascript;base64,${glue}`);
await init({ module_or_path: fs.readFileSync(`${folder}/parlour-web_bg.wasm`) });

const engine = new Engine();
const read = (file) => new Opened(new TextEncoder().encode(file), "");
const open = (file) => read(file).table(0, undefined, false, 0);
const linked = (table) => Opened.fromLink(table.link()).table(0, undefined, false, 0);
const saved = (table) => JSON.parse(table.gameFile().text);
const commands = ({ status }) => status.offers.map(({ command }) => command);

/** Acts, and lets the engine and the clock do what they would. It gives the last effect and view. */
function act(table, ...actions) {
  let effect;
  for (const action of actions) {
    effect = table.act(action);
    for (let { play } = table.view(); play?.questions.length || play?.isDue; { play } = table.view()) {
      const [question] = play.questions;
      if (question) engine.ask(question);
      while (question && !engine.step());
      table.act(question ? { answer: [question, engine.takeAnswer(), true] } : "tick");
    }
  }
  return { ...effect, ...table.view() };
}

test("the pour rule is chosen for a new game, a file and the editor", () => {
  const table = new Table("ball-sort");
  const newGame = (options) => ({ newGame: [options, ["person", "person"], 3] });
  expect(act(table, newGame({ columns: 5, rows: 4, pour: true })).board.pours).toBe(true);
  expect([saved(table).version, saved(table).settings.deal, table.link().split(".")[0]]).toEqual([2, 3, "ball-sort/3"]);
  expect(act(table, newGame(table.view().board)).board).toMatchObject({ columns: 5, pours: false, shelves: [] });

  const pours = (file, choice) => read(file).table(0, undefined, false, 0, choice).view().board.pours;
  expect([undefined, true, false].map((choice) => pours("2 ab/ba/-", choice))).toEqual([false, true, false]);
  expect([undefined, false].map((choice) => pours("2 ab/ba/- pour", choice))).toEqual([true, false]);
  expect(pours("4453", true)).toBe(false);

  const editor = open("2 ab/ba/-").edit();
  expect(act(editor, { pour: true }, "correct")).toMatchObject({
    board: { pours: true },
    editor: { isCorrecting: true, doubts: [], frame: null },
  });
  expect(saved(Table.fromDraft(editor.view().editor.draft)).start).toBe("2 ab/ba/- pour");
});

test("a level is made, helped, widened and passed", () => {
  const table = new Table("ball-sort");
  table.act({ level: 1 });
  expect(table.view().play.isBeingMade).toBe(true);
  expect(act(table, "recap", "nudge", "addStack", { touch: 0 }).play).toMatchObject({ title: "Level 1", handful: 2 });
  expect(saved(table).settings.ladder).toEqual({
    level: 1,
    par: 3,
    isHelped: true,
    hasExtraStack: true,
    hasSeenSolution: false,
  });
  expect(act(table, "putBack", { type: "1>3 2>1" }, { type: "2>3" })).toMatchObject({
    achievement: { level: 1, stars: 1 },
    play: { stars: 1, ending: "win" },
  });
  expect(act(table, "playAgain", "solve", "redo")).toMatchObject({ place: 1, length: 8, play: { isSolution: true } });
  expect(act(table, "leaveSolution")).toMatchObject({ length: 0, historyStart: 0, play: { title: "Level 2" } });
});

test("a hint comes in stages and is played out, and a lesson is passed", () => {
  const table = open("..../OO../XX../XO.X");
  expect(commands(act(table, "nudge"))).toEqual(["hint"]);
  expect(commands(act(table, "nudge"))).toEqual(["showMe"]);
  expect(act(table, "showMe", "redo")).toMatchObject({ place: 2, play: { isSolution: true } });
  expect(act(table, "leaveSolution", { analyse: true }).play).toMatchObject({
    threats: expect.any(Array),
    isUnanimous: expect.any(Boolean),
    isUnderReview: false,
    newSizes: [
      { columns: 4, rows: 4 },
      { columns: 20, rows: 20 },
    ],
    hasBook: false,
    expectsBook: false,
  });
  const lesson = { id: "four", tasks: [{ start: "121212", lines: ["1"] }] };
  expect(act(table, { learn: lesson }, { touch: 0 }).play.lesson).toEqual({ id: "four", isPassed: true });
  table.act({ newPuzzle: { endless: "easy" } });
  expect(commands(act(table, { engine: "failed" }))).toContain("retryEngine");
});

test("two people have names, a warning and a score, and a game against the computer has a result", () => {
  const table = new Table("connect-four");
  const { play } = act(table, { name: ["Ann", "Bo"] }, { warnOfBlunders: true }, { type: "1 2 1 2 1" });
  expect(play.options.filter(({ isBlunder }) => isBlunder)).toHaveLength(6);
  expect(act(table, { type: "2 1" }, "playAgain").seats).toMatchObject([
    { who: "Bo", score: 0 },
    { who: "Ann", score: 1 },
  ]);
  const game = { game: "connect-four", start: "-", moves: [..."121212"], place: 6 };
  const file = { format: "parlour", version: 3, ...game, settings: { players: ["person", "gentle"] } };
  expect(act(open(JSON.stringify(file)), { touch: 0 }).result).toEqual({ skill: "gentle", ending: "win" });
});

test("a friend is invited, and links bring a move and a resignation", () => {
  const ann = new Table("connect-four");
  const invite = { invite: [{ columns: 7, rows: 6 }, "first", ["Ann", "Bo"]] };
  expect(commands(act(ann, invite, { touch: 2 }, "undo", "redo"))).toEqual(["send"]);
  act(ann, "sent");
  const bo = linked(ann);
  expect(act(bo, "greet", { touch: 4 }, "sent")).toMatchObject({ history: ["3", "5"], play: { isByLink: true } });
  expect(act(ann, { receive: linked(bo).stored() })).toMatchObject({ error: null, place: 2 });
  expect(act(ann, { resign: true }, { resign: false }).isOver).toBe(false);
  act(ann, { resign: true }, "sent");
  expect(saved(ann).settings.friend).toMatchObject({ side: "first", settled: 3, resigned: "first" });
  expect(act(bo, { receive: linked(ann).stored() }).play).toMatchObject({ ending: "win", isFinished: true });
});
