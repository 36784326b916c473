// Packs of levels, kept so that "Next level" still works after a reload.

import { Opened } from "../parlour.js";
import { lasting, newKey } from "./store.js";

/**
 * A level of a stored pack, and how the pack is being read.
 * @typedef {{ key: string, name?: string, level: number, levels: number, flip: boolean, extraTubes: number }} PackPlace
 */

/** @param {Uint8Array} bytes stored as one character each, since only Rust knows their encoding */
export function keepPack(bytes) {
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const key = lasting.keys("pack:").find((key) => lasting.get(key) === text) ?? newKey("pack:");
  lasting.set(key, text);
  return key;
}

/**
 * @param {PackPlace} place
 * @param {string} game
 */
export function readPack({ key }, game) {
  const bytes = Uint8Array.from(lasting.get(key) ?? "", (character) => character.charCodeAt(0));
  return { bytes, opened: new Opened(bytes, game) };
}

/** @param {(string | undefined)[]} used */
export function dropUnusedPacks(used) {
  for (const key of lasting.keys("pack:")) if (!used.includes(key)) lasting.remove(key);
}
