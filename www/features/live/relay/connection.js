// A connection to the relay that comes back by itself, and notices when it has silently gone.

import { loadLater } from "../../../base/site.js";

/** How many milliseconds the relay may take to repeat a message to its sender. */
const ECHO_PATIENCE = 5000;
/** The pause before another try doubles from the first of these to the second. */
const [SHORTEST_PAUSE, LONGEST_PAUSE] = [500, 10_000];

export class RelayConnection {
  /** @type {RelayClient | undefined} */
  #client;
  /** Counts the tries, so that news of an earlier one is ignored. */
  #try = 0;
  #isReady = false;
  #pause = SHORTEST_PAUSE;
  #retryTimer = 0;
  /** The timers of the topics whose messages have yet to come back. @type {Map<string, number>} */
  #unechoed = new Map();
  #closing = new AbortController();
  #address;
  #options;

  /**
   * @param {string} address
   * @param {RelayOptions} options its listeners are called for each new connection
   */
  constructor(address, options) {
    this.#address = address;
    this.#options = options;
    const { signal } = this.#closing;
    addEventListener("online", () => this.#open(), { signal });
    addEventListener("offline", () => this.#lose(), { signal });
    // A page that is frozen for the Back button would otherwise still seem to be here.
    addEventListener("pagehide", () => this.#lose(), { signal });
    // A phone drops the connections of a page in the background without a word.
    document.addEventListener("visibilitychange", () => document.hidden || this.#check(), { signal });
    this.#open();
  }

  /** The topic must be one of those that are listened to. @type {(topic: string, message: Uint8Array | string, isKept?: boolean) => void} */
  publish(topic, message, isKept = true) {
    this.#client?.publish(topic, message, isKept);
    if (this.#unechoed.has(topic)) return;
    const timer = setTimeout(() => this.#lose(), ECHO_PATIENCE);
    this.#unechoed.set(topic, timer);
  }

  close() {
    this.#closing.abort();
    this.#drop();
  }

  async #open() {
    this.#drop();
    const [own, { onMessage, onReady }] = [this.#try, this.#options];
    /** @type {<Values extends unknown[]>(listener: (...values: Values) => void) => (...values: Values) => void} */
    const whileCurrent =
      (listener) =>
      (...values) =>
        own === this.#try && listener(...values);
    const onLost = whileCurrent(() => this.#lose());
    /** @type {RelayOptions} */
    const options = {
      ...this.#options,
      onLost,
      onReady: whileCurrent(() => {
        this.#isReady = true;
        onReady();
      }),
      onMessage: whileCurrent((topic, message) => {
        if (this.#unechoed.has(topic)) this.#pause = SHORTEST_PAUSE;
        clearTimeout(this.#unechoed.get(topic));
        this.#unechoed.delete(topic);
        onMessage(topic, message);
      }),
    };
    try {
      const library = /** @type {{ connect: ConnectToRelay }} */ (await loadLater("features/live/relay/client.js"));
      if (own === this.#try) this.#client = library.connect(this.#address, options);
    } catch {
      // The file has not come, or the browser forbids the address, as it does `ws:` on a secure page.
      onLost();
    }
  }

  /** Being ready again has the owner repeat itself, which tests the line. */
  #check() {
    if (this.#isReady) this.#options.onReady();
    else this.#open();
  }

  #lose() {
    this.#drop();
    // Chance keeps a relay that has restarted from getting all its clients back at once.
    this.#retryTimer = setTimeout(() => this.#open(), this.#pause * (0.5 + Math.random() / 2));
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
    this.#options.onLost();
  }

  #drop() {
    this.#try++;
    for (const timer of [this.#retryTimer, ...this.#unechoed.values()]) clearTimeout(timer);
    this.#unechoed.clear();
    this.#client?.close();
    [this.#client, this.#isReady] = [undefined, false];
  }
}
