// The engines in the release wasm.

import { glueOf, summary } from "./support.js";

/** Runs in the page. Questions come from real tables, as the worker would get them. */
async function timeEngines(glue) {
  const { default: init, Engine, Table } = await import(glue);
  const { memory } = await init();
  const levels = ["beginner", "easy", "medium", "hard", "perfect"];
  const times = {};

  const note = (name, time) => {
    times[name] = [...(times[name] ?? []), time];
  };
  const engineFor = (game, book) => {
    const [engine, start] = [new Engine(), performance.now()];
    if (book) {
      engine.loadBook(game, book);
      note(`${game}, loading the book`, performance.now() - start);
    }
    return engine;
  };
  const answer = (engine, question, name) => {
    const start = performance.now();
    engine.ask(question);
    while (!engine.step());
    if (name) note(name, performance.now() - start);
    return engine.takeAnswer();
  };
  /** The winners are known once every move has a rating, which may then be refined. */
  const rate = (engine, question, game) => {
    const [start, firstTimes] = [performance.now(), []];
    let [ratings, longestSlice] = [[], 0];
    engine.ask(question);
    for (let isComplete = false; !isComplete; ) {
      const begun = performance.now();
      isComplete = engine.step();
      longestSlice = Math.max(longestSlice, performance.now() - begun);
      const partial = engine.takeAnswer();
      if (partial?.includes("Estimated")) throw new Error("not exact");
      if (partial) ratings = JSON.parse(partial).Ratings[0];
      firstTimes[ratings.length] ??= performance.now() - start;
    }
    note(`${game}, all moves' winners`, firstTimes[ratings.length]);
    note(`${game}, all moves' distances`, performance.now() - start);
    note(`${game}, their longest slice`, longestSlice);
  };
  const firstQuestion = (table) => table.view().questions[0];

  for (const game of ["connect-four", "three-musketeers"]) {
    const book = new Uint8Array(await (await fetch(`books/${game}.bin`)).arrayBuffer());
    const tables = [];
    const players = engineFor(game, book);
    for (let seed = 0; seed < 50; seed++) {
      const table = new Table(game);
      const { columns, rows } = table.view().board;
      table.act({
        start: {
          versus: { options: { columns, rows }, players: [levels[seed % 5], levels[Math.floor(seed / 5) % 5]] },
        },
      });
      for (let ply = 0; !table.view().isOver; ply++) {
        const question = firstQuestion(table);
        // The table's own seed is random, so the computer is asked with a fixed one.
        const seeded = JSON.parse(question);
        seeded.task.Reply[1] = seed * 100 + ply;
        const name = seeded.task.Reply[0] === "perfect" && `${game}, Perfect's reply`;
        table.act({
          news: { answer: { question, answer: answer(players, JSON.stringify(seeded), name), isComplete: true } },
        });
        table.act({ table: "tick" });
      }
      tables.push(table);
    }
    players.free();
    for (const table of tables) {
      // Each game begins with empty tables, and keeps them from move to move.
      let engine = engineFor(game, book);
      table.act({ start: { analysis: null } });
      for (let place = 0; place < table.view().length; place++) {
        table.act({ table: { goTo: { place } } });
        const question = firstQuestion(table);
        rate(engine, question, game);
        answer(engine, question.replace('"Rate"', '"Plan"'), `${game}, a plan`);
      }
      engine.free();
      engine = engineFor(game, book);
      table.act({ analysis: "stop" });
      table.act({ start: { review: null } });
      answer(engine, firstQuestion(table), `${game}, review`);
      engine.free();
    }
    for (const difficulty of ["easy", "medium", "hard"]) {
      const [engine, table] = [engineFor(game), new Table(game)];
      table.act({ start: { puzzle: { endless: difficulty } } });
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
    table.act({ start: { solitaire: { options: { columns: 14, rows: 4 }, deal: seed } } });
    if (!answer(engine, firstQuestion(table), "ball-sort, 14 tubes of 4").includes("Proven"))
      throw new Error("not shortest");
  }
  for (let seed = 0; seed < 50; seed++) {
    table.act({ start: { solitaire: { options: { columns: 14, rows: 4, pour: true, hidden: true }, deal: seed } } });
    // Hints play the game, with its restarts, until every ball is known.
    for (table.act({ table: "hint" }); firstQuestion(table)?.includes("?"); table.act({ table: "hint" })) {
      const { Hint } = JSON.parse(answer(engine, firstQuestion(table), "ball-sort, a hint among hidden balls"));
      table.act({ table: Hint.Play ? { type: { text: Hint.Play[0] } } : "restart" });
    }
  }
  table.act({ start: { solitaire: { options: { columns: 14, rows: 4 }, deal: 0 } } });
  for (let level = 1; level <= 1000; level++) {
    table.act({ start: { level: { number: level, isMystery: false } } });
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
