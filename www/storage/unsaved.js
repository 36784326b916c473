// A transaction dies with its page. So whatever is still being written as a page closes goes to web
// storage, which takes it at once, and the next page finishes the job.

import { lasting, newKey } from "./web-storage.js";

/** @typedef {{ entry: Entry } | { facts: FactSheet[] }} Unsaved */

/** By owner. Each has a key of its own, since other tabs may be saving the same game. @type {Map<object, { key: string, item: Unsaved }>} */
const pending = new Map();

addEventListener("pagehide", () => {
  for (const { key, item } of pending.values()) lasting.set(key, JSON.stringify(item));
});

/** An owner's item takes the place of its last. @type {(item: Unsaved, saving: Promise<unknown>, owner?: object) => void} */
export function whileSaving(item, saving, owner = item) {
  const key = pending.get(owner)?.key ?? newKey("unsaved:");
  pending.set(owner, { key, item });
  saving.then(() => {
    if (pending.get(owner)?.item !== item) return;
    pending.delete(owner);
    // The page may have been frozen for the Back button, and not closed.
    lasting.remove(key);
  }, console.error);
}
