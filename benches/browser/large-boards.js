// The time of the top level's move, and of a hint, on Connect Four boards that are too large to solve.

import { glueOf, summary } from "./support.js";

/** Runs in the page. The top level plays itself too, since such games last into the endgame. */
async function timeMoves(glue) {
  const { default: init, Engine, Table } = await import(glue);
  await init();
  const [engine, times] = [new Engine(), {}];
  const answer = (question, task, name) => {
    const start = performance.now();
    engine.ask(JSON.stringify({ ...JSON.parse(question), task }));
    while (!engine.step());
    if (name) times[name] = [...(times[name] ?? []), performance.now() - start];
    return engine.takeAnswer();
  };

  const pairings = [
    ["perfect", "hard"],
    ["hard", "perfect"],
    ["perfect", "perfect"],
  ];
  for (const [columns, rows] of [
    [8, 5],
    [9, 7],
    [13, 12],
    [20, 20],
  ]) {
    for (const [game, players] of pairings.entries()) {
      const table = new Table("connect-four");
      table.act({ start: { versus: { options: { columns, rows }, players } } });
      for (let ply = 0; ply < 64 && !table.view().isOver; ply++) {
        const [[question], skill] = [table.view().questions, players[ply % 2]];
        const isTimed = skill === "perfect";
        const reply = answer(question, { Reply: [skill, game * 100 + ply] }, isTimed && `${columns}×${rows}, a move`);
        if (!isTimed || ply % 3 === 0) answer(question, "Hint", `${columns}×${rows}, a hint`);
        table.act({ news: { answer: { question, answer: reply, isComplete: true } } });
        table.act({ table: "tick" });
      }
      table.free();
    }
  }
  return times;
}

export async function largeBoards(page, url) {
  await page.goto(url);
  for (const [name, times] of Object.entries(await page.evaluate(timeMoves, glueOf(url))))
    console.log(`${name}: ${summary(times)}`);
}
