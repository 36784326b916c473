// Packs of levels. One stays for as long as a stored game is a level of it.

import { inOrder, packs } from "./database.js";
import { newKey } from "./web-storage.js";

/** @param {string} text */
export const bytesOf = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

/** @param {Uint8Array} bytes */
const textOf = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

/** @param {string} text */
const keyOf = async (text) => (await packs.all()).find((pack) => pack.text === text)?.id;

/** The key of a pack, if it is stored. @param {Uint8Array} bytes */
export const findPack = (bytes) => inOrder(() => keyOf(textOf(bytes)));

/** Stores a pack unless it is there already, and gives its key. @type {(bytes: Uint8Array, name?: string) => Promise<string>} */
export function keepPack(bytes, name) {
  const text = textOf(bytes);
  return inOrder(async () => {
    const id = (await keyOf(text)) ?? newKey("pack:");
    await packs.add([{ id, name, text }]);
    return id;
  });
}

/** @param {string} key */
export async function readPack(key) {
  const pack = await inOrder(() => packs.get(key));
  return pack && bytesOf(pack.text);
}
