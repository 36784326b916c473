// Gets each game's book to the worker, from the cache or the network, and knows how far that has come.

import { fetchBook, forgetBook, isLatestEdition, keepBook, keptBook } from "./books.js";

/** How soon a book that could not be fetched is tried again, without anybody waiting for it. */
const RETRY = 15_000;
/** Progress is told in steps of so many bytes. */
const STEP = 20_000;

/**
 * @typedef {{ file: Blob, isFromCache: boolean }} Book
 *
 * @typedef {object} LoadStatus
 * @property {EngineState} state
 * @property {boolean} isLoading
 * @property {number} [failedAt]
 * @property {Book} [book] for a worker that has to be replaced
 */

export class BookLoader {
  /** @type {Map<Kind, LoadStatus>} */
  #statuses = new Map();
  /** The games whose kept book is the latest edition, so that it is not hashed after every move. @type {Set<Kind>} */
  #upToDate = new Set();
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
      for (const [game, { state }] of this.#statuses) if (state === "bookMissing") this.#load(game, state);
    });
  }

  /** @type {(game: Kind) => EngineState} */
  stateOf(game) {
    return this.#statuses.get(game)?.state ?? "ready";
  }

  /** Fetches a book before any question needs it, unless its latest edition is kept. @param {Kind} game */
  async expect(game) {
    if (this.#statuses.has(game) || this.#upToDate.has(game)) return;
    const kept = await keptBook(game);
    if (kept && (await isLatestEdition(game, kept))) this.#upToDate.add(game);
    else if (!this.#statuses.has(game)) this.#load(game, "ready");
  }

  /** Fetches a missing book again, and has Perfect wait for it. @param {Kind} game */
  retry(game) {
    if (this.stateOf(game) !== "bookMissing") return;
    this.#send({ game, isMissing: false });
    this.#update(game, { state: { fetching: 0 } });
    this.#load(game, { fetching: 0 });
  }

  /** The worker has a question that the book would help with. @param {Kind} game */
  onNeeded(game) {
    const status = this.#statuses.get(game);
    if (!status) this.#load(game, "ready");
    else if (status.book) this.#send({ game, book: status.book });
    else if (status.state === "bookMissing") {
      this.#send({ game, isMissing: true });
      if (performance.now() - (status.failedAt ?? 0) > RETRY) this.#load(game, status.state);
    }
  }

  /** The engine has read a book, which shows that it is worth keeping. @type {(game: Kind, book: Book) => Promise<void>} */
  async onAccepted(game, book) {
    if (!book.isFromCache) await keepBook(game, book.file);
    this.#update(game, { state: "ready", book });
  }

  /** The engine has found a book damaged. @type {(game: Kind, book: Book) => Promise<void>} */
  async onRejected(game, book) {
    if (!book.isFromCache) return this.#makeDoWith(game, await keptBook(game));
    await forgetBook(game);
    this.#fail(game);
  }

  /** @type {(game: Kind, state: EngineState) => Promise<void>} */
  async #load(game, state) {
    if (this.#statuses.get(game)?.isLoading) return;
    this.#statuses.set(game, { ...this.#statuses.get(game), state, isLoading: true });
    /** @param {number} bytes */
    const onProgress = (bytes) => {
      const [now, fetching] = [this.stateOf(game), bytes - (bytes % STEP)];
      const isNews = now === "ready" || (typeof now === "object" && now.fetching !== fetching);
      if (isNews) this.#update(game, { state: { fetching } });
    };
    const kept = await keptBook(game);
    if (kept && (await isLatestEdition(game, kept))) return this.#sendBook(game, { file: kept, isFromCache: true });
    try {
      onProgress(0);
      this.#sendBook(game, { file: await fetchBook(game, onProgress), isFromCache: false });
    } catch (error) {
      console.warn(`Could not fetch the ${game} book:`, error);
      this.#makeDoWith(game, kept);
    }
  }

  /** An older edition is better than none. @type {(game: Kind, kept: Blob | undefined) => void} */
  #makeDoWith(game, kept) {
    if (kept) this.#sendBook(game, { file: kept, isFromCache: true });
    else this.#fail(game);
  }

  /** @type {(game: Kind, book: Book) => void} */
  #sendBook(game, book) {
    this.#update(game, { book, isLoading: false });
    this.#send({ game, book });
  }

  /** @param {Kind} game */
  #fail(game) {
    this.#update(game, { state: "bookMissing", isLoading: false, failedAt: performance.now(), book: undefined });
    this.#send({ game, isMissing: true });
  }

  /** @type {(game: Kind, change: Partial<LoadStatus>) => void} */
  #update(game, change) {
    this.#statuses.set(game, { state: "ready", isLoading: false, ...this.#statuses.get(game), ...change });
    this.#onChange(game);
  }
}
