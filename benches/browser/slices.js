// The longest that the worker goes without reading its mail, on the hardest questions.

import { glueOf } from "./support.js";

/** Runs in the page. */
async function longestSlices(glue) {
  const { default: init, Engine, Opened, Table } = await import(glue);
  await init();
  const longest = {};
  let engine = new Engine();
  for (const game of ["connect-four", "three-musketeers"])
    engine.loadBook(game, new Uint8Array(await (await fetch(`books/${game}.bin`)).arrayBuffer()));
  const open = (text) => new Opened(new TextEncoder().encode(text), "").table(0, undefined, false, 0);

  /** Answers and plays on, for at most so many questions and a few seconds of each. */
  function run(name, table, actions, most = 1) {
    for (const action of actions) table.act(action);
    for (let asked = 0; asked < most && table.view().questions.length; asked++) {
      const [question] = table.view().questions;
      engine.ask(question);
      let isComplete = false;
      for (const begun = performance.now(); !isComplete && performance.now() < begun + 8000; ) {
        const start = performance.now();
        isComplete = engine.step();
        longest[name] = Math.max(longest[name] ?? 0, performance.now() - start);
      }
      if (!isComplete) break;
      table.act({ news: { answer: { question, answer: engine.takeAnswer(), isComplete: true } } });
      table.act({ table: "tick" });
    }
    table.free();
  }

  let seed = 1;
  const random = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  for (let shuffle = 0; shuffle < 10; shuffle++) {
    const balls = [..."abcdefghijklmnopqrstuv".repeat(16)];
    const tube = () => Array.from({ length: 16 }, () => balls.splice(random(balls.length), 1)).join("");
    run("ball-sort, hint on 24 tubes of 16", open(`16 ${Array.from({ length: 22 }, tube).join("/")}/-/-`), [
      { table: "hint" },
    ]);
  }
  const crowded =
    "4 plme/snsr/egbf/hfai/gnqa/knbs/qkci/pfhn/jdre/jmso/kokq/hojc/bpcg/mceg/dlad/jrim/rpld/fbho/aqli/-/-/-/-/-";
  run("ball-sort, shortest solution run to its limit", open(crowded), [{ table: "hint" }]);
  for (const [game, columns, rows] of [
    ["three-musketeers", 5, 5],
    ["connect-four", 7, 6],
    ["connect-four", 9, 7],
    ["connect-four", 8, 20],
    ["connect-four", 12, 12],
    ["connect-four", 20, 20],
  ]) {
    for (const skill of ["hard", "perfect"])
      run(
        `${game} ${columns}×${rows}, ${skill}`,
        new Table(game),
        [{ start: { versus: { options: { columns, rows }, players: [skill, skill] } } }],
        40,
      );
  }
  engine.free();
  engine = new Engine();
  run("connect-four, a long search without the book", open("123456712345"), [{ table: "hint" }]);
  return longest;
}

export async function slices(page, url) {
  await page.goto(url);
  for (const [name, time] of Object.entries(await page.evaluate(longestSlices, glueOf(url))))
    console.log(`${name}: ${time.toFixed(0)} ms`);
}
