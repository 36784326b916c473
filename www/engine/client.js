// The page's side of the worker. It is told the whole list of open questions after every change, so
// nothing is queued that could be lost, and a new worker picks up where a dead one left off.

import { BookLoader } from "./book-loader.js";

/** The worker reports at least every second while it has work. */
const SILENCE = 6000;
const MOST_RESTARTS = 3;

/**
 * @typedef {import("./book-loader.js").Book} Book
 * @typedef {{ id: number, question: string }} Request
 * @typedef {Request[] | { game: Kind, book: Book } | { game: Kind, isMissing: boolean }} Mail
 * @typedef {{ id: number, answer: string, isComplete: boolean }} Reply
 * @typedef {Reply | { needs: Kind } | { read: Kind, book: Book, isSound: boolean } | "alive"} Report
 *
 * @typedef {object} Listener
 * @property {(action: Action) => void} act takes the answers
 * @property {(game: Kind) => void} bookChanged
 * @property {() => void} gaveUp called when the worker keeps failing
 */

export class EngineClient {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Request[]} */
  #requests = [];
  #lastId = 0;
  #restarts = 0;
  #watchdog = 0;
  #partialTimer = 0;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.books = new BookLoader((mail) => this.#post(mail), listener.bookChanged);
  }

  /** @param {string[]} questions everything that is wanted now, most urgent first */
  want(questions) {
    const old = this.#requests;
    if (questions.length === old.length && questions.every((question, at) => question === old[at].question)) return;
    this.#requests = questions.map(
      (question) => old.find((asked) => asked.question === question) ?? { id: ++this.#lastId, question },
    );
    this.#send();
  }

  #send() {
    if (this.#worker || this.#requests.length) this.#post(this.#requests);
    this.#watch();
  }

  /** @param {Mail} mail */
  #post(mail) {
    this.#worker ??= this.#start();
    this.#worker.postMessage(mail);
  }

  #start() {
    // The address is from main.js, into which this module is bundled.
    const worker = new Worker(new URL("engine/worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = () => this.#restart();
    return worker;
  }

  #watch() {
    clearTimeout(this.#watchdog);
    if (this.#requests.length) this.#watchdog = setTimeout(() => this.#restart(), SILENCE);
  }

  /** @param {Report} report */
  #receive(report) {
    this.#watch();
    if (report === "alive") return;
    if ("needs" in report) return this.books.onNeeded(report.needs);
    if ("read" in report) {
      if (!report.isSound) return void this.books.onRejected(report.read, report.book);
      this.#listener.act({ news: "reconsider" });
      return void this.books.onAccepted(report.read, report.book);
    }
    // Partial answers can come faster than the page shows them, and each replaces the one before.
    clearTimeout(this.#partialTimer);
    if (report.isComplete) this.#give(report);
    else this.#partialTimer = setTimeout(() => this.#give(report));
  }

  /** @param {Reply} reply */
  #give({ id, answer, isComplete }) {
    if (isComplete) this.#restarts = 0;
    const request = this.#requests.find((asked) => asked.id === id);
    if (request) this.#listener.act({ news: { answer: { question: request.question, answer, isComplete } } });
  }

  #restart() {
    this.#worker?.terminate();
    this.#worker = undefined;
    clearTimeout(this.#watchdog);
    if (++this.#restarts <= MOST_RESTARTS) return this.#send();
    this.#restarts = 0;
    this.#listener.gaveUp();
  }
}
