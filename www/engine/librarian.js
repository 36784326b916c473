// Gets each game's book to the worker, and knows how that stands.

import { fetchBook, forgetBook, isLatest, keepBook, keptBook } from "./books.js";

/** How soon a book that could not be had is sent for again, without anybody waiting for it. */
const RETRY = 15_000;
/** Progress is told in steps of so many bytes. */
const STEP = 20_000;

/**
 * @typedef {object} Order
 * @property {EngineState} state
 * @property {boolean} isComing
 * @property {number} [failedAt]
 * @property {Blob} [book] for a worker that has to be replaced
 */

export class Librarian {
  /** @type {Map<Kind, Order>} */
  #orders = new Map();
  #send;
  #onChange;

  /**
   * @param {(mail: import("./client.js").Mail) => void} send
   * @param {(game: Kind) => void} onChange
   */
  constructor(send, onChange) {
    this.#send = send;
    this.#onChange = onChange;
    addEventListener("online", () => {
      for (const [game, { state }] of this.#orders) if (state === "bookMissing") this.#order(game, state);
    });
  }

  /** @type {(game: Kind) => EngineState} */
  stateOf(game) {
    return this.#orders.get(game)?.state ?? "ready";
  }

  /** Fetches a book before any question needs it, unless its latest edition is kept. @param {Kind} game */
  async expect(game) {
    if (this.#orders.has(game) || isLatest(await keptBook(game))) return;
    if (!this.#orders.has(game)) this.#order(game, "ready");
  }

  /** Answers the worker, which has a question that the book would help with. @param {Kind} game */
  supply(game) {
    const order = this.#orders.get(game);
    if (!order) this.#order(game, "ready");
    else if (order.book) this.#send({ game, book: order.book });
    else if (order.state === "bookMissing") {
      this.#send({ game, isMissing: true });
      if (performance.now() - (order.failedAt ?? 0) > RETRY) this.#order(game, order.state);
    }
  }

  /** Sends for a missing book again, and has Perfect wait for it. @param {Kind} game */
  retry(game) {
    const order = this.#orders.get(game);
    if (order?.state !== "bookMissing") return;
    this.#send({ game, isMissing: false });
    this.#set(game, { state: { fetching: 0 } });
    this.#order(game, { fetching: 0 });
  }

  /** Only a book that the engine has read is worth keeping. @type {(game: Kind, isSound: boolean) => Promise<void>} */
  async judge(game, isSound) {
    const book = this.#orders.get(game)?.book;
    const kept = await keptBook(game);
    const isNew = book && book.size !== kept?.size;
    if (isSound) {
      if (isNew) await keepBook(game, book);
      this.#set(game, { state: "ready", book: book ?? kept });
    } else if (isNew && kept) this.#deliver(game, kept);
    else {
      this.#fail(game);
      // An old edition stays, since this may be a second report on the download that it stands in for.
      if (isLatest(kept)) await forgetBook(game);
    }
  }

  /** @type {(game: Kind, state: EngineState) => Promise<void>} */
  async #order(game, state) {
    if (this.#orders.get(game)?.isComing) return;
    this.#orders.set(game, { ...this.#orders.get(game), state, isComing: true });
    /** @param {number} bytes */
    const onProgress = (bytes) => {
      const [now, fetching] = [this.stateOf(game), bytes - (bytes % STEP)];
      const isNews = now === "ready" || (typeof now === "object" && now.fetching !== fetching);
      if (isNews) this.#set(game, { state: { fetching } });
    };
    const kept = await keptBook(game);
    if (kept && isLatest(kept)) return this.#deliver(game, kept);
    try {
      onProgress(0);
      this.#deliver(game, await fetchBook(game, onProgress));
    } catch (error) {
      console.warn(`Could not fetch the ${game} book:`, error);
      if (kept) this.#deliver(game, kept);
      else this.#fail(game);
    }
  }

  /** @type {(game: Kind, book: Blob) => void} */
  #deliver(game, book) {
    this.#set(game, { book, isComing: false });
    this.#send({ game, book });
  }

  /** @param {Kind} game */
  #fail(game) {
    this.#set(game, { state: "bookMissing", isComing: false, failedAt: performance.now(), book: undefined });
    this.#send({ game, isMissing: true });
  }

  /** @type {(game: Kind, change: Partial<Order>) => void} */
  #set(game, change) {
    this.#orders.set(game, { state: "ready", isComing: false, ...this.#orders.get(game), ...change });
    this.#onChange(game);
  }
}
