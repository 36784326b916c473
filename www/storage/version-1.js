// Browser storage, version 1, which was in localStorage. Each item moves to the database, and is
// removed only once that is safely written. One that cannot be read stays where it is.

import { explain, say } from "../language.js";
import { mergeEntries, Table } from "../parlour.js";
import { games, packs } from "./database.js";
import { pointerTo, tableFromFile } from "./games.js";
import { lasting, newKey, thisTab } from "./web-storage.js";

/** @typedef {{ id: string, text: string, reason: string }} Unreadable */

/** @type {(id: string, text: string) => Entry | Unreadable} */
function convert(id, text) {
  let old;
  try {
    old = JSON.parse(text);
  } catch {}
  if (old?.version > 1) return { id, text, reason: say("stored-by-newer") };
  if (typeof old?.save !== "string") return { id, text, reason: say("stored-damaged") };
  try {
    const table = tableFromFile(old.save);
    const play = /** @type {Stored} */ (table.stored());
    table.free();
    const { extraTubes: extraColumns = 0, ...pack } = old.pack ?? {};
    const origin = { isOpened: old.isOpened, isSideLine: old.isSideLine, pack: old.pack && { ...pack, extraColumns } };
    return { id, game: play.game, opened: Number(old.updated) || 0, ...origin, play };
  } catch (error) {
    return { id, text: old.save, reason: explain(error).reason };
  }
}

const oldGames = () => lasting.entries("game:").map(([id, text]) => ({ text, found: convert(id, text) }));

export const hasVersion1 = () => lasting.entries("game:").length + thisTab.entries("draft:").length > 0;

/** The stored games that cannot be opened. They are left as they are. */
export const unreadableInVersion1 = () => oldGames().flatMap(({ found }) => ("reason" in found ? [found] : []));

/** @param {string} id */
export function deleteFromVersion1(id) {
  const text = lasting.get(id) ?? "";
  lasting.remove(id);
  return () => lasting.set(id, text);
}

export async function migrate() {
  const [found, oldPacks] = [oldGames(), lasting.entries("pack:")];
  const readable = found.flatMap(({ text, found }) => ("reason" in found ? [] : [{ text, entry: found }]));
  const packsMoved = await packs.add(
    oldPacks.map(([id, text]) => ({ id, text })),
    "strict",
  );
  // A tab of the last release may still be open, and have played on since the last time.
  const entries = readable.map(({ entry }) => entry);
  const gamesMoved = await games.change({}, (stored) => mergeEntries(stored, entries), "strict");
  await migrateDrafts();
  if (!packsMoved.isKept || !gamesMoved.isKept) return;
  for (const { text, entry } of readable) if (lasting.get(entry.id) === text) lasting.remove(entry.id);
  // A game that cannot be read may have a pack too, and which one is not known.
  if (readable.length === found.length) for (const [key] of oldPacks) lasting.remove(key);
}

async function migrateDrafts() {
  for (const [key, draft] of thisTab.entries("draft:")) {
    const table = Table.fromDraft(draft);
    if (!table) continue;
    const entry = { id: newKey("game:"), game: table.view().game, opened: Date.now(), draft };
    table.free();
    thisTab.set(pointerTo(entry.game, true), entry.id);
    if ((await games.add([entry], "strict")).isKept) thisTab.remove(key);
  }
}
