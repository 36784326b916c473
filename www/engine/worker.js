// The engine's thread. It works on the first open request in slices, and reads its mail in between.

import init, { Engine } from "../parlour.js";

/** @typedef {import("./client.js").Request} Request */

const SLICE = 12;
/** How long a hint or the like waits for a book before it settles for estimates. */
const PATIENCE = 1500;

/** @type {Request[]} */
let requests = [];
/** The request that the engine holds. @type {number | undefined} */
let asked;
/** Completed requests that the page may not have heard about yet. @type {Set<number>} */
let answered = new Set();
/** The request that was last held up for a book. @type {{ id: number, since: number } | undefined} */
let wait;
/** The games whose books are in the engine, and those whose books cannot be had. @type {Set<Kind>[]} */
const [loaded, missing] = [new Set(), new Set()];
/** @type {Engine | undefined} */
let engine;
let isScheduled = false;

/** @type {(report: import("./client.js").Report) => void} */
const report = (message) => postMessage(message);
const next = () => requests.find(({ id }) => !answered.has(id));

// A message to ourselves lets the page's messages in, without a timer's minimum delay.
const turns = new MessageChannel();
turns.port1.onmessage = () => {
  isScheduled = false;
  work();
};

function schedule() {
  if (!isScheduled) turns.port2.postMessage(null);
  isScheduled = true;
}

/** @type {(game: Kind, book: import("./book-loader.js").Book) => Promise<void>} */
async function readBook(game, book) {
  const [bytes] = await Promise.all([book.file.arrayBuffer(), started]);
  if (loaded.has(game)) return;
  asked = undefined;
  try {
    engine?.loadBook(game, new Uint8Array(bytes));
    loaded.add(game);
  } catch {}
  report({ read: game, book, isSound: loaded.has(game) });
  schedule();
}

/** Asks the page for a book, and says whether to wait for it. @type {(game: Kind, request: Request) => boolean} */
function waitsFor(game, { id, question }) {
  if (wait?.id !== id) {
    wait = { id, since: performance.now() };
    report({ needs: game });
    setTimeout(schedule, PATIENCE + 10);
  }
  return !missing.has(game) && (performance.now() - wait.since < PATIENCE || Boolean(engine?.awaitsBook(question)));
}

function work() {
  const request = next();
  if (!engine || !request) return;
  if (asked !== request.id) {
    asked = undefined;
    const game = /** @type {Kind | undefined} */ (engine.bookFor(request.question));
    if (game && waitsFor(game, request)) return;
    engine.ask(request.question);
    asked = request.id;
  }
  const deadline = performance.now() + SLICE;
  let isComplete = false;
  while (!isComplete && performance.now() < deadline) isComplete = engine.step();
  const answer = engine.takeAnswer();
  if (answer) report({ id: request.id, answer, isComplete });
  if (isComplete) answered.add(request.id);
  schedule();
}

addEventListener("message", (/** @type {MessageEvent<import("./client.js").Mail>} */ { data }) => {
  if (Array.isArray(data)) {
    requests = data;
    answered = new Set(requests.map(({ id }) => id).filter((id) => answered.has(id)));
  } else if ("book" in data) readBook(data.game, data.book).catch(reportError);
  else if (data.isMissing) missing.add(data.game);
  else missing.delete(data.game);
  schedule();
});
setInterval(() => next() && report("alive"), 1000);

// A rejected promise would not reach the page, but a reported error does.
const started = init().then(() => {
  engine = new Engine();
  schedule();
}, reportError);
