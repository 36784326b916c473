// A store of the database that cannot fail. What the browser will not keep stays in memory for this
// visit, and is tried again whenever there may be room.

import { inOrder, storageNews, tell, tellOtherTabs, withDatabase } from "./database.js";

/** Why the last write failed. @type {"blocked" | "full" | undefined} */
export let trouble;

/** @type {{ writeUnkept(): Promise<void> }[]} */
const collections = [];

async function tryAgain() {
  try {
    for (const collection of collections) await collection.writeUnkept();
    trouble = undefined;
  } catch {}
  tell("unkept");
}

storageNews.addEventListener("open", () => trouble && inOrder(tryAgain));

/**
 * Which items to read. It only narrows the search: those that are not kept yet are always found.
 * @typedef {{ ids?: string[], index?: string, range?: IDBKeyRange, count?: number }} Search
 */

/** @type {(store: import("idb").IDBPObjectStore<unknown, [string], string, IDBTransactionMode>, search: Search) => Promise<any[]>} */
async function find(store, { ids, index, range, count }) {
  if (ids) return (await Promise.all(ids.map((id) => store.get(id)))).filter(Boolean);
  return (index ? store.index(index) : store).getAll(range, count);
}

/** @template {{ id: string }} Item */
export class Collection {
  /** What the browser has refused, the latest last. @type {Map<string, Item>} */
  #unkept = new Map();
  #name;
  #reconcile;

  /**
   * @param {string} name
   * @param {(unkept: Item, stored: Item) => Item} [reconcile] joins a refused item with what has been stored since
   */
  constructor(name, reconcile = (unkept) => unkept) {
    this.#name = name;
    this.#reconcile = reconcile;
    collections.push(this);
  }

  get unkept() {
    return [...this.#unkept.values()];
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
      const transaction = database.transaction(this.#name, "readwrite", { durability });
      const writing = write(transaction.store).catch((error) => {
        // A write that throws would otherwise leave those before it to be committed.
        if (!transaction.error) transaction.abort();
        throw error;
      });
      const [result] = await Promise.all([writing, transaction.done]);
      return result;
    });
  }

  /** @type {(id: string) => Promise<Item | undefined>} */
  async get(id) {
    return this.#unkept.get(id) ?? this.#read((store) => store.get(id));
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
   * The last item that is wanted. The index and the range only narrow the search.
   * @type {(index: string, range: IDBKeyRange, isWanted: (item: Item) => boolean) => Promise<Item | undefined>}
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
        await Promise.all([...put.map(async (item) => store.put(item)), ...remove.map(async (id) => store.delete(id))]);
        return decision;
      }, durability);
    } catch (error) {
      decision = decide(await this.all(search));
      trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
      this.#forget(decision);
      for (const item of decision.put) this.#unkept.set(item.id, item);
      tell("unkept");
      return { ...decision, isKept: false };
    }
    this.#forget(decision);
    if (decision.put.length || decision.remove?.length) tellOtherTabs();
    if (trouble) await tryAgain();
    return { ...decision, isKept: true };
  }

  /** @param {{ put: Item[], remove?: string[] }} decision */
  #forget({ put, remove = [] }) {
    for (const id of [...put.map(({ id }) => id), ...remove]) this.#unkept.delete(id);
  }

  /** Writes those of the items whose ids are free. @type {(items: Item[], durability?: IDBTransactionDurability) => Promise<{ isKept: boolean }>} */
  add(items, durability) {
    /** @param {Item[]} found */
    const decide = (found) => ({ put: items.filter(({ id }) => !found.some((stored) => stored.id === id)) });
    return this.change({ ids: items.map(({ id }) => id) }, decide, durability);
  }

  /** @param {string[]} ids */
  async remove(ids) {
    if (ids.length) await this.change({ ids: [] }, () => ({ put: [], remove: ids }));
  }

  async writeUnkept() {
    for (const [id, item] of this.#unkept) {
      await this.#write(async (store) => {
        const stored = await store.get(id);
        await store.put(stored ? this.#reconcile(item, stored) : item);
      });
      this.#unkept.delete(id);
    }
  }
}
