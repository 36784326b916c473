// IndexedDB that cannot fail. What the browser will not keep stays in memory for this visit, and is
// tried again whenever there may be room.

import { openDB } from "idb";

/** How many milliseconds the database may take to open. */
const PATIENCE = 4000;

/** Fires `change` when what is unkept may have changed. */
export const storageNews = new EventTarget();

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let connection;
/** Why the last write failed. @type {"blocked" | "full" | undefined} */
export let trouble;

/** @param {import("idb").IDBPDatabase} database */
function createStores(database) {
  const games = database.createObjectStore("games", { keyPath: "id" });
  games.createIndex("opened", ["game", "opened"]);
  games.createIndex("start", "play.line.start");
  games.createIndex("daily", "play.settings.puzzle.source.daily");
  database.createObjectStore("packs", { keyPath: "id" });
}

function forget() {
  connection = undefined;
}

function open() {
  const opening = openDB("parlour", 2, {
    upgrade(database, oldVersion, _newVersion, transaction) {
      if (oldVersion < 1) createStores(database);
      transaction.objectStore("games").createIndex("friend", "play.settings.friend.id");
    },
    // A later release wants to upgrade it.
    blocking: (_old, _new, { target }) => {
      /** @type {IDBDatabase} */ (target).close();
      forget();
    },
    terminated: forget,
  });
  opening.then(() => {
    connection = opening;
    if (trouble) inOrder(tryAgain);
  }, forget);
  // Another tab can hold an opening up for ever, so play goes on in memory until it comes.
  const givingUp = new Promise((_, reject) => setTimeout(reject, PATIENCE, new Error("the database is blocked")));
  return /** @type {typeof opening} */ (Promise.race([opening, givingUp]));
}

/**
 * Runs a job on the database. Safari drops the connection of a page in the background without a
 * word, so a job that fails for that reason gets a second try on a new one.
 * @template T
 * @param {(database: import("idb").IDBPDatabase) => Promise<T>} job
 */
async function withDatabase(job) {
  connection ??= open();
  const database = await connection;
  try {
    return await job(database);
  } catch (error) {
    if (!(error instanceof DOMException && ["InvalidStateError", "UnknownError"].includes(error.name))) throw error;
    database.close();
    connection = open();
    return job(await connection);
  }
}

/** @type {Promise<unknown>} */
let lastJob = Promise.resolve();

/**
 * Runs a job after all earlier ones, so that a read sees every write that came before it.
 * @template T
 * @param {() => Promise<T>} job
 */
export function inOrder(job) {
  const result = lastJob.then(job);
  lastJob = result.catch(console.error);
  return result;
}

/**
 * Which items to read. It only narrows the search: those that are not kept yet are always found.
 * @typedef {{ index?: string, range?: IDBKeyRange | IDBValidKey }} Search
 */

/** @type {(store: import("idb").IDBPObjectStore<unknown, [string], string, IDBTransactionMode>, search: Search) => Promise<any[]>} */
const find = (store, { index, range }) => (index ? store.index(index) : store).getAll(range);

/** @template {{ id: string }} Item */
class Collection {
  /** What the browser refused, and what it was meant to replace. @type {Map<string, { item: Item, over?: Item }>} */
  #unkept = new Map();
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  get unkept() {
    return [...this.#unkept.values()].map(({ item }) => item);
  }

  /**
   * @template T
   * @param {(store: import("idb").IDBPObjectStore<unknown, [string], string>) => Promise<T>} read
   */
  async #read(read) {
    try {
      return await withDatabase((database) => read(database.transaction(this.#name).store));
    } catch {
      return undefined;
    }
  }

  /**
   * @template T
   * @param {(store: import("idb").IDBPObjectStore<unknown, [string], string, "readwrite">) => Promise<T>} write
   * @param {IDBTransactionDurability} [durability]
   */
  #write(write, durability = "default") {
    return withDatabase(async (database) => {
      const { store, done } = database.transaction(this.#name, "readwrite", { durability });
      const [result] = await Promise.all([write(store), done]);
      return result;
    });
  }

  /** @type {(id: string) => Promise<Item | undefined>} */
  async get(id) {
    return this.#unkept.get(id)?.item ?? this.#read((store) => store.get(id));
  }

  /** @param {Item[]} kept */
  #withUnkept(kept) {
    return [...kept.filter(({ id }) => !this.#unkept.has(id)), ...this.unkept];
  }

  /** @param {Search} [search] */
  async all(search = {}) {
    return this.#withUnkept((await this.#read((store) => find(store, search))) ?? []);
  }

  /** Every item that can be had, and whether that is all of them. */
  async everything() {
    const kept = await this.#read((store) => store.getAll());
    return { items: this.#withUnkept(kept ?? []), isWhole: kept !== undefined };
  }

  /**
   * The last item that is wanted, among the last `most`. The index and the range only narrow the search.
   * @type {(index: string, range: IDBKeyRange | string, isWanted: (item: Item) => boolean, most?: number) => Promise<Item | undefined>}
   */
  async findLast(index, range, isWanted, most = Infinity) {
    const search = () =>
      this.#read(async (store) => {
        let seen = 0;
        for await (const { value } of store.index(index).iterate(range, "prev")) {
          if (!this.#unkept.has(value.id) && isWanted(value)) return value;
          if (++seen >= most) break;
        }
      });
    return this.unkept.findLast(isWanted) ?? search();
  }

  /**
   * Reads, decides and writes in one transaction. It gives the decision, and whether the browser kept it.
   * @template {{ put: Item[], remove?: string[] }} Decision
   * @param {Search} search
   * @param {(found: Item[]) => Decision} decide
   * @param {IDBTransactionDurability} [durability]
   * @returns {Promise<Decision & { isKept: boolean }>}
   */
  async change(search, decide, durability) {
    let decision;
    try {
      decision = await this.#write(async (store) => {
        const decision = decide(this.#withUnkept(await find(store, search)));
        const { put, remove = [] } = decision;
        await Promise.all([...put.map((item) => store.put(item)), ...remove.map((id) => store.delete(id))]);
        return decision;
      }, durability);
    } catch (error) {
      trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
      const kept = (await this.#read((store) => find(store, search))) ?? [];
      decision = decide(this.#withUnkept(kept));
      this.#hold(decision, kept);
      return { ...decision, isKept: false };
    }
    for (const id of [...decision.put.map(({ id }) => id), ...(decision.remove ?? [])]) this.#unkept.delete(id);
    if (trouble) await tryAgain();
    return { ...decision, isKept: true };
  }

  /** Holds in memory what the browser has refused. @type {(decision: { put: Item[], remove?: string[] }, kept: Item[]) => void} */
  #hold({ put, remove = [] }, kept) {
    const keptById = new Map(kept.map((item) => [item.id, item]));
    for (const id of remove) this.#unkept.delete(id);
    for (const item of put) {
      const { over } = this.#unkept.get(item.id) ?? { over: keptById.get(item.id) };
      // A map keeps the order of insertion, and the latest has to come last.
      this.#unkept.delete(item.id);
      this.#unkept.set(item.id, { item, over });
    }
    storageNews.dispatchEvent(new Event("change"));
  }

  /** Writes those of the items whose ids are free. @type {(items: Item[], durability?: IDBTransactionDurability) => Promise<{ isKept: boolean }>} */
  add(items, durability) {
    /** @param {Item[]} found */
    const decide = (found) => ({ put: items.filter(({ id }) => !found.some((stored) => stored.id === id)) });
    return this.change(items.length === 1 ? { range: items[0].id } : {}, decide, durability);
  }

  /** @param {string} id */
  async remove(id) {
    this.#unkept.delete(id);
    try {
      await this.#write((store) => store.delete(id));
    } catch {}
    if (trouble) await tryAgain();
  }

  /** Writes what was refused, unless another tab has since written in its place. */
  async writeUnkept() {
    for (const [id, { item, over }] of this.#unkept) {
      await this.#write(async (store) => {
        const isAsItWas = JSON.stringify(await store.get(id)) === JSON.stringify(over);
        await store.put(isAsItWas ? item : { ...item, id: `${id}+${Date.now()}` });
      });
      this.#unkept.delete(id);
    }
  }
}

/** @type {Collection<Entry>} */
export const games = new Collection("games");
/** @type {Collection<Pack>} */
export const packs = new Collection("packs");

async function tryAgain() {
  try {
    for (const collection of [games, packs]) await collection.writeUnkept();
    trouble = undefined;
  } catch {}
  storageNews.dispatchEvent(new Event("change"));
}
