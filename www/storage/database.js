// The connection to IndexedDB, and the order in which it is used. See docs/stored-formats.md.

import { openDB } from "idb";

/** How many milliseconds the database may take to open. */
const PATIENCE = 4000;

/**
 * Fires `change` when something other than the table in play has changed what is stored, `unkept`
 * when what the browser has refused may have changed, and `open` when the database has opened.
 */
export const storageNews = new EventTarget();

/** @param {"change" | "unkept" | "open"} news */
export const tell = (news) => storageNews.dispatchEvent(new Event(news));

const tabs = new BroadcastChannel("parlour-storage");
export const tellOtherTabs = () => tabs.postMessage("change");
// A tab that nobody is looking at catches up when somebody does.
for (const [source, type] of /** @type {const} */ ([
  [tabs, "message"],
  [document, "visibilitychange"],
]))
  source.addEventListener(type, () => document.hidden || tell("change"));

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let connection;

/** The stores of earlier versions stay, until `upgrade.js` has emptied them. @param {import("idb").IDBPDatabase} database */
function createStores(database) {
  database.createObjectStore("entries", { keyPath: "id" }).createIndex("keys", "keys", { multiEntry: true });
  database.createObjectStore("progress", { keyPath: "id" }).createIndex("due", ["game", "due"]);
  database.createObjectStore("packFiles", { keyPath: "id" });
}

function forget() {
  connection = undefined;
}

function open() {
  const opening = openDB("parlour", 3, {
    upgrade: createStores,
    // A later release wants to upgrade it.
    blocking: (_old, _new, { target }) => {
      /** @type {IDBDatabase} */ (target).close();
      forget();
    },
    terminated: forget,
  });
  opening.then(() => {
    connection = opening;
    tell("open");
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
export async function withDatabase(job) {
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
