// The benchmarks of docs/performance.md that run in Chromium. Name sections to run only those.

import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumPath } from "../scripts/lib/browsers.js";
import { serve } from "../scripts/lib/static-server.js";

const files = fs.readdirSync("dist", { recursive: true }).filter((file) => fs.statSync(`dist/${file}`).isFile());

function summary(times) {
  const sorted = times.toSorted((one, other) => one - other);
  const within = (percent) => sorted[Math.ceil((sorted.length * percent) / 100) - 1].toFixed(1);
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  return `mean ${mean.toFixed(2)} ms, 95% ${within(95)}, 99% ${within(99)}, worst ${within(100)} (${times.length} runs)`;
}

function weigh() {
  const isCode = (file) => /\.(html|css|js|wasm)$/.test(file);
  const zipped = (some) => some.reduce((sum, file) => sum + gzipSync(fs.readFileSync(`dist/${file}`)).length, 0) / 1000;
  console.log(`HTML, CSS, JavaScript and wasm: ${zipped(files.filter(isCode))} KB gzipped, file by file`);
  console.log(`of which wasm: ${zipped(files.filter((file) => file.endsWith(".wasm")))} KB`);
  console.log(`everything else: ${zipped(files.filter((file) => !isCode(file)))} KB`);
}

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
  return { times, megabytes: memory.buffer.byteLength / 1e6 };
}

async function runEngines() {
  const [server, browser] = [await serve("dist"), await chromium.launch({ executablePath: chromiumPath })];
  const page = await browser.newPage();
  await page.goto(server.url);
  const glue = server.url + files.find((file) => file.endsWith("parlour.js"));
  const { times, megabytes } = await page.evaluate(timeEngines, glue);
  for (const [name, its] of Object.entries(times)) console.log(`${name}: ${summary(its)}`);
  console.log(`wasm memory at the end: ${megabytes.toFixed(0)} MB, in Chromium ${browser.version()}`);
  await browser.close();
  server.close();
}

const wanted = process.argv.slice(2);
for (const [name, run] of Object.entries({ weight: weigh, wasm: runEngines })) {
  if (wanted.length && !wanted.includes(name)) continue;
  console.log(`\n## ${name}`);
  await run();
}
