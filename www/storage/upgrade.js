// Brings in what earlier releases stored, and what a page was still writing when it closed. Each item
// is removed from its old place only once the new one is on disk, and merging it twice adds nothing,
// so this can be cut off anywhere. An item that cannot be read stays where it is.

import { explain } from "../base/language.js";
import { inSlices } from "../base/time.js";
import { isProgress, mergeIntoStorage, Table, upgradeEntry, upgradePack, upgradeProgress } from "../parlour.js";
import { Collection } from "./collection.js";
import { inOrder } from "./database.js";
import { mergeEntries, pointTo, saveEntry } from "./entries.js";
import { packs } from "./packs.js";
import { mergeFacts, writeFacts } from "./progress.js";
import { allSettings } from "./settings.js";
import { lasting, thisTab } from "./web-storage.js";

/**
 * @typedef {{ id: string, text: string }} OldItem
 * @typedef {OldItem & { reason: string }} Unreadable
 */

/** The stores of version 2. Version 1 was in web storage. @type {Collection<{ id: string }>} */
const oldGames = new Collection("games");
/** @type {Collection<Pack>} */
const oldPacks = new Collection("packs");

/** @param {string} text */
function parsed(text) {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

/** An earlier release's game, as it is to be merged. It throws if that cannot be read. @param {any} item */
export const upgraded = (item) => ({
  entry: mergeIntoStorage(upgradeEntry(item), []),
  opened: Number(item.opened ?? item.updated) || 0,
});

/** The facts among an earlier release's settings, with null for each that is damaged. @param {Record<string, string>} settings */
export const factsAmong = (settings) =>
  Object.entries(settings).flatMap(([name, value]) => (isProgress(name) ? [upgradeProgress(name, value)] : []));

/** @returns {Promise<OldItem[]>} */
export async function gamesOfEarlierReleases() {
  const inDatabase = (await oldGames.all()).map((item) => ({ id: item.id, text: JSON.stringify(item) }));
  return [...lasting.entries("game:").map(([id, text]) => ({ id, text })), ...inDatabase];
}

/** @param {OldItem[]} items */
async function sortOut(items) {
  const readable = [];
  /** @type {Unreadable[]} */
  const unreadable = [];
  for await (const { id, text } of inSlices(items)) {
    const item = parsed(text);
    try {
      readable.push({ id, text, ...upgraded({ id, ...item }) });
    } catch (error) {
      unreadable.push({ id, text: typeof item.save === "string" ? item.save : text, reason: explain(error).reason });
    }
  }
  return { readable, unreadable };
}

/** The games of earlier releases that cannot be opened. */
export const setAside = () => inOrder(async () => (await sortOut(await gamesOfEarlierReleases())).unreadable);

/** Deletes one of those, and gives a function that brings it back. @param {string} id */
export function deleteSetAside(id) {
  return inOrder(async () => {
    const [text, item] = [lasting.get(id), await oldGames.get(id)];
    lasting.remove(id);
    if (item) await oldGames.remove([id]);
    return () => {
      if (text !== null) lasting.set(id, text);
      if (item) inOrder(() => oldGames.add([item]));
    };
  });
}

async function moveGames() {
  const { readable, unreadable } = await sortOut(await gamesOfEarlierReleases());
  if (!(await mergeEntries(readable)).isKept) return { isEmptied: false };
  // A tab of an earlier release may still be open, and have played on meanwhile.
  for (const { id, text } of readable) if (lasting.get(id) === text) lasting.remove(id);
  const moved = new Set(readable.map(({ id }) => id));
  await oldGames.remove((await oldGames.all()).map(({ id }) => id).filter((id) => moved.has(id)));
  return { isEmptied: unreadable.length === 0 };
}

async function movePacksAndGames() {
  const [inWebStorage, inDatabase] = [lasting.entries("pack:"), await oldPacks.all()];
  const found = [...inWebStorage.map(([id, text]) => ({ id, text })), ...inDatabase];
  const asText = found.map((pack) => ({ ...pack, text: upgradePack(pack.text) }));
  const arePacksKept = found.length === 0 || (await packs.add(asText, "strict")).isKept;
  // A game that cannot be read may have a pack too, and which one is not known.
  if (!(await moveGames()).isEmptied || !arePacksKept) return;
  for (const [key] of inWebStorage) lasting.remove(key);
  await oldPacks.remove(inDatabase.map(({ id }) => id));
}

async function moveDrafts() {
  for (const [key, draft] of thisTab.entries("draft:")) {
    const table = Table.fromDraft(draft);
    if (!table) continue;
    const { stored, isKept } = await saveEntry(table.entry());
    table.free();
    pointTo(stored);
    if (isKept) thisTab.remove(key);
  }
}

async function moveProgress() {
  const settings = allSettings();
  if (!(await mergeFacts(factsAmong(settings).filter((sheet) => sheet !== null))).isKept) return;
  for (const name of Object.keys(settings).filter(isProgress)) lasting.remove(`setting:${name}`);
}

async function finishUnsaved() {
  for (const [key, text] of lasting.entries("unsaved:").sort()) {
    const item = parsed(text);
    try {
      const saving = item.facts ? writeFacts(item.facts) : saveEntry(item.entry ?? upgraded(item).entry);
      if ((await saving).isKept) lasting.remove(key);
    } catch (error) {
      console.warn("An unsaved item could not be read:", error);
    }
  }
}

/** It needs the wasm. */
export function upgradeStorage() {
  for (const step of [movePacksAndGames, moveDrafts, moveProgress, finishUnsaved]) inOrder(step);
}
