// IndexedDB that cannot fail. What the browser will not keep stays in memory for this visit, and is
// tried again whenever there may be room.

import { openDB } from "idb";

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

function connect() {
  const forget = () => {
    connection = undefined;
  };
  connection ??= openDB("parlour", 2, {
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
  connection.catch(forget);
  return connection;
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
 * A change to the item with this id, decided in the light of what is there. It gives what to write.
 * @template Item
 * @typedef {[id: string, decide: (stored: Item | undefined) => Item[]]} Change
 */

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
      return await read((await connect()).transaction(this.#name).store);
    } catch {
      return undefined;
    }
  }

  /** @type {(id: string) => Promise<Item | undefined>} */
  async get(id) {
    return this.#unkept.get(id)?.item ?? this.#read((store) => store.get(id));
  }

  /** An index only narrows the search. @type {(index?: string) => Promise<Item[]>} */
  async all(index) {
    const kept = (await this.#read((store) => (index ? store.index(index) : store).getAll())) ?? [];
    return [...kept.filter(({ id }) => !this.#unkept.has(id)), ...this.unkept];
  }

  /**
   * The last item that is wanted. The index and the range only narrow the search.
   * @type {(index: string, range: IDBKeyRange | string, isWanted: (item: Item) => boolean) => Promise<Item | undefined>}
   */
  async findLast(index, range, isWanted) {
    const search = () =>
      this.#read(async (store) => {
        for await (const { value } of store.index(index).iterate(range, "prev"))
          if (!this.#unkept.has(value.id) && isWanted(value)) return value;
      });
    return this.unkept.findLast(isWanted) ?? search();
  }

  /**
   * Makes the changes in one transaction, and says whether the browser kept them.
   * @param {Change<Item>[]} changes
   * @param {IDBTransactionDurability} [durability]
   */
  async change(changes, durability = "default") {
    /** @type {Map<string, { item: Item, over?: Item }>} */
    const written = new Map();
    /** @type {(change: Change<Item>, stored: Item | undefined) => Item[]} */
    const apply = ([id, decide], stored) => {
      const earlier = this.#unkept.get(id);
      const items = decide(earlier?.item ?? stored);
      for (const item of items)
        written.set(item.id, { item, over: item.id !== id ? undefined : earlier ? earlier.over : stored });
      return items;
    };
    try {
      const { store, done } = (await connect()).transaction(this.#name, "readwrite", { durability });
      const writes = changes.map(async (change) => {
        const items = apply(change, await store.get(change[0]));
        await Promise.all(items.map((item) => store.put(item)));
      });
      await Promise.all([...writes, done]);
    } catch (error) {
      trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
      written.clear();
      for (const change of changes) apply(change, await this.#read((store) => store.get(change[0])));
      for (const [id, unkept] of written) {
        // A map keeps the order of insertion, and the latest has to come last.
        this.#unkept.delete(id);
        this.#unkept.set(id, unkept);
      }
      storageNews.dispatchEvent(new Event("change"));
      return false;
    }
    for (const id of written.keys()) this.#unkept.delete(id);
    if (trouble) await tryAgain();
    return true;
  }

  /** @param {string} id */
  async remove(id) {
    this.#unkept.delete(id);
    try {
      await (await connect()).delete(this.#name, id);
    } catch {}
    if (trouble) await tryAgain();
  }

  /** Writes what was refused, unless another tab has since written in its place. */
  async writeUnkept() {
    for (const [id, { item, over }] of this.#unkept) {
      const { store, done } = (await connect()).transaction(this.#name, "readwrite");
      const write = async () => {
        const isAsItWas = JSON.stringify(await store.get(id)) === JSON.stringify(over);
        await store.put(isAsItWas ? item : { ...item, id: `${id}+${Date.now()}` });
      };
      await Promise.all([write(), done]);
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
