// Packs of levels. One stays for as long as a stored game is a level of it.

import { Collection } from "./collection.js";
import { inOrder } from "./database.js";
import { newKey } from "./web-storage.js";

/** @type {Collection<Pack>} */
export const packs = new Collection("packFiles");

/** @param {string} text */
const keyOf = async (text) => (await packs.all()).find((pack) => pack.text === text)?.id;

/** The key of a pack, if it is stored. @param {string} text */
export const findPack = (text) => inOrder(() => keyOf(text));

/** Stores a pack unless it is there already, and gives its key. @type {(text: string, name?: string) => Promise<string>} */
export function keepPack(text, name) {
  return inOrder(async () => {
    const id = (await keyOf(text)) ?? newKey("pack:");
    await packs.add([{ id, name, text }]);
    return id;
  });
}

/** @param {string} key */
export const readPack = (key) => inOrder(() => packs.get(key));
