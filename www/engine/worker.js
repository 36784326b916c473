// The engine's thread. It works on the first open request in slices, and reads its mail in between.

import init, { Engine } from "../parlour.js";
import { fetchBook, forgetBook } from "./books.js";

/** @typedef {import("./client.js").Request} Request */

const SLICE = 12;
/** How long a question waits for a book before it settles for estimates. */
const PATIENCE = 1500;
const RETRY = 30_000;

/** @type {Request[]} */
let requests = [];
/** The request that the engine holds. @type {number | undefined} */
let asked;
/** Completed requests that the page may not have heard about yet. @type {Set<number>} */
let answered = new Set();
/** When each book was last sent for, and whether it is still on its way. @type {Map<string, { at: number, isComing: boolean }>} */
const orders = new Map();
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

/** @param {string} game */
async function orderBook(game) {
  const order = { at: performance.now(), isComing: true };
  orders.set(game, order);
  setTimeout(schedule, PATIENCE + 10);
  try {
    const bytes = await fetchBook(game);
    asked = undefined;
    engine?.loadBook(game, bytes);
    report("book");
  } catch (error) {
    console.warn(`Going on without the ${game} book:`, error);
    await forgetBook(game);
  }
  order.isComing = false;
  schedule();
}

/** @param {string} game */
function isWorthWaitingFor(game) {
  const order = orders.get(game);
  const age = order ? performance.now() - order.at : Infinity;
  if (order?.isComing || age < RETRY) return Boolean(order?.isComing) && age < PATIENCE;
  orderBook(game);
  return true;
}

function work() {
  const request = next();
  if (!engine || !request) return;
  if (asked !== request.id) {
    asked = undefined;
    const book = engine.bookFor(request.question);
    if (book && isWorthWaitingFor(book)) return;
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

addEventListener("message", ({ data }) => {
  requests = data;
  answered = new Set(requests.map(({ id }) => id).filter((id) => answered.has(id)));
  schedule();
});
setInterval(() => next() && report("alive"), 1000);

// A rejected promise would not reach the page, but a reported error does.
init().then(() => {
  engine = new Engine();
  schedule();
}, reportError);
