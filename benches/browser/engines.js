// The engines in the release wasm.

import { glueOf, summary } from "./support.js";

/** Runs in the page. Questions come from real tables, as the worker would get them. */
async function timeEngines(glue) {
  const { default: init, Engine, Table } = await import(glue);
  const { memory } = await init();
  const levels = ["beginner", "easy", "medium", "hard", "perfect"];
  const times = {};

  const engineFor = (game, book) => {
    const engine = new Engine();
    if (book) engine.loadBook(game, book);
    return engine;
  };
  const answer = (engine, question, name) => {
    const start = performance.now();
    engine.ask(question);
    while (!engine.step());
    if (name) times[name] = [...(times[name] ?? []), performance.now() - start];
    return engine.takeAnswer();
  };
  const firstQuestion = (table) => table.view().play.questions[0];

  for (const game of ["connect-four", "three-musketeers"]) {
    const book = new Uint8Array(await (await fetch(`books/${game}.bin`)).arrayBuffer());
    const tables = [];
    const players = engineFor(game, book);
    for (let seed = 0; seed < 50; seed++) {
      const table = new Table(game);
      const { columns, rows } = table.view().board;
      table.act({ newGame: [{ columns, rows }, [levels[seed % 5], levels[Math.floor(seed / 5) % 5]], null] });
      for (let ply = 0; !table.view().isOver; ply++) {
        const question = firstQuestion(table);
        // The table's own seed is random, so the computer is asked with a fixed one.
        const seeded = JSON.parse(question);
        seeded.task.Reply[1] = seed * 100 + ply;
        table.act({ answer: [question, answer(players, JSON.stringify(seeded)), true] });
        table.act("tick");
      }
      tables.push(table);
    }
    players.free();
    for (const table of tables) {
      // Each game begins with empty tables, and keeps them from move to move.
      let engine = engineFor(game, book);
      table.act({ analyse: true });
      for (let place = 0; place < table.view().history.length; place++) {
        table.act({ goTo: place });
        if (answer(engine, firstQuestion(table), `${game}, all moves`).includes("Estimated"))
          throw new Error("not exact");
      }
      engine.free();
      engine = engineFor(game, book);
      table.act({ analyse: false });
      table.act({ review: true });
      answer(engine, firstQuestion(table), `${game}, review`);
      engine.free();
    }
    for (const difficulty of ["easy", "medium", "hard"]) {
      const [engine, table] = [engineFor(game), new Table(game)];
      table.act({ newPuzzle: { endless: difficulty } });
      const question = JSON.parse(firstQuestion(table));
      for (let seed = 0; seed < 100; seed++) {
        question.task.Puzzle[1] = seed;
        if (!answer(engine, JSON.stringify(question), `${game}, ${difficulty} puzzle`).includes("Puzzle"))
          throw new Error("no puzzle");
      }
      engine.free();
    }
  }

  const [engine, table] = [engineFor("ball-sort"), new Table("ball-sort")];
  for (let seed = 0; seed < 200; seed++) {
    table.act({ newGame: [{ columns: 14, rows: 4 }, ["person", "person"], seed] });
    table.act("showFewest");
    if (!answer(engine, firstQuestion(table), "ball-sort, 14 tubes of 4").includes("Proven"))
      throw new Error("not shortest");
  }
  for (let level = 1; level <= 1000; level++) {
    table.act({ level });
    if (!answer(engine, firstQuestion(table), "ball-sort, making a level").includes("Puzzle"))
      throw new Error("no level");
  }
  return { times, megabytes: memory.buffer.byteLength / 1e6 };
}

export async function engines(page, url) {
  await page.goto(url);
  const { times, megabytes } = await page.evaluate(timeEngines, glueOf(url));
  for (const [name, its] of Object.entries(times)) console.log(`${name}: ${summary(its)}`);
  console.log(`wasm memory at the end: ${megabytes.toFixed(0)} MB`);
}
