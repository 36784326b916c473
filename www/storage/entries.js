// The stored games: finding, opening, merging and deleting them. Rust says what an entry holds, and
// gives it a shelf and tags to be found by.

import { rustLanguage } from "../base/language.js";
import { inSlices } from "../base/time.js";
import { mergeIntoStorage, Table } from "../parlour.js";
import { Collection } from "./collection.js";
import { inOrder } from "./database.js";
import { packs } from "./packs.js";
import { lasting, thisTab } from "./web-storage.js";

/** @type {Collection<StoredEntry>} */
export const entries = new Collection("entries", (unkept, stored) =>
  indexed(mergeIntoStorage(unkept.text, [stored]), unkept),
);

/** @type {(entry: Entry, when: Opening) => StoredEntry} */
function indexed(entry, { opened, order }) {
  /** @type {StoredEntry["keys"]} */
  const keys = [`shelf ${entry.shelf}`, ...entry.tags].map((tag) => [tag, entry.game, order]);
  return { ...entry, opened, order, keys };
}

/** Later than any order so far and than this time, whatever the clock says. @param {number} time */
function nextOrder(time) {
  const order = Math.max(time, Number(lasting.get("order")) + 1 || 0);
  lasting.set("order", `${order}`);
  return order;
}

/** @returns {Opening} */
const justNow = () => ({ opened: Date.now(), order: nextOrder(Date.now()) });

/**
 * Looks at an entry's table, without putting it in play. It throws if the entry cannot be read.
 * @template T
 * @param {Entry} entry
 * @param {(table: Table) => T} look
 */
export function inspect({ text }, look) {
  const table = Table.restore(text);
  try {
    table.speak(rustLanguage());
    return look(table);
  } finally {
    table.free();
  }
}

/**
 * Like `inspect`, but gives nothing for an entry that cannot be read. Recent games says why.
 * @type {<T>(entry: Entry | undefined, look: (table: Table) => T) => T | undefined}
 */
export function peek(entry, look) {
  try {
    return entry && inspect(entry, look);
  } catch {
    return undefined;
  }
}

/** @param {Entry | undefined} entry */
export const listingOf = (entry) => peek(entry, (table) => table.listing());

/** Whether there is anything in it to go on with. @param {Entry | undefined} entry */
export const isUnderWay = (entry) => Boolean(entry?.isWorthKeeping && listingOf(entry)?.isUnderWay);

/** @type {(entry: StoredEntry, tag: string) => boolean} */
const hasTag = ({ keys }, tag) => keys.some(([its]) => its === tag);

/** @type {(tag: string, game: Kind) => Promise<StoredEntry | undefined>} */
function findLatest(tag, game) {
  const range = IDBKeyRange.bound([tag, game], [tag, game, []]);
  return entries.findLast("keys", range, (entry) => entry.game === game && hasTag(entry, tag));
}

/** @type {(tag: string, game: Kind) => Promise<StoredEntry | undefined>} */
export const latestTagged = (tag, game) => inOrder(() => findLatest(tag, game));

/** @param {StoredEntry[]} found */
export const latestFirst = (found) => found.toSorted((one, other) => other.order - one.order);

/** @param {string} tag */
async function findTagged(tag) {
  const found = await entries.all({ index: "keys", range: IDBKeyRange.bound([tag], [tag, []]) });
  return latestFirst(found.filter((entry) => hasTag(entry, tag)));
}

/** The entries of any game with a tag, the latest first. @param {string} tag */
export const allTagged = (tag) => inOrder(() => findTagged(tag));

/** The id of what this tab last had open on a shelf. @type {(game: Kind, shelf: string) => string | null} */
export const pointerOn = (game, shelf) => thisTab.get(`${shelf}:${game}`);

/** @param {Entry} entry */
export const pointTo = ({ id, game, shelf }) => thisTab.set(`${shelf}:${game}`, id);

/** The entry that a pointer names, or else the shelf's latest. @type {(game: Kind, shelf: string, pointer: string | null) => Promise<StoredEntry | undefined>} */
export const findCurrent = async (game, shelf, pointer) =>
  (pointer ? await entries.get(pointer) : undefined) ?? findLatest(`shelf ${shelf}`, game);

/** What this tab last had open on a shelf, or else the latest that any tab had. @type {(game: Kind, shelf?: string) => Promise<StoredEntry | undefined>} */
export const currentEntry = (game, shelf = "play") => inOrder(() => findCurrent(game, shelf, pointerOn(game, shelf)));

/** Related ids begin alike, up to a `+`. @param {{ id: GameId }} entry */
const stemOf = ({ id }) => id.split("+")[0];

/** @type {(entry: Entry) => import("./collection.js").Search} */
const familyOf = (entry) => ({ range: IDBKeyRange.bound(stemOf(entry), `${stemOf(entry)}+\uffff`) });

/** @type {(entry: Entry, found: StoredEntry[]) => StoredEntry[]} */
const relatedAmong = (entry, found) => found.filter((other) => stemOf(other) === stemOf(entry));

/** @param {Entry} entry */
export const relatedTo = (entry) => inOrder(async () => relatedAmong(entry, await entries.all(familyOf(entry))));

/**
 * Stores a game, and gives what storage then has of it. Whatever another tab has added is merged.
 * @param {Entry} entry
 * @param {Entry} [base] what this tab last read or wrote
 * @param {Opening} [when] given to leave the game in its place among the others
 */
export async function saveEntry(entry, base, when = justNow()) {
  const { put, isKept } = await entries.change(familyOf(entry), (found) => {
    const isContested = found.some(({ id, text }) => id === entry.id && text !== base?.text);
    return { put: [indexed(isContested ? mergeIntoStorage(entry.text, relatedAmong(entry, found)) : entry, when)] };
  });
  return { stored: put[0], isKept };
}

/**
 * Takes in the games of a backup or of an earlier release.
 * @param {{ entry: Entry, opened: number }[]} incoming
 * @returns {Promise<{ added: number, isKept: boolean }>} `added` counts the games that were new, or had something new
 */
export async function mergeEntries(incoming) {
  if (incoming.length === 0) return { added: 0, isKept: true };
  nextOrder(incoming.reduce((latest, { opened }) => Math.max(latest, opened), 0));
  /** @param {StoredEntry[]} found */
  function decide(found) {
    /** @type {Map<string, StoredEntry[]>} */
    const families = new Map();
    /** @type {Map<string, StoredEntry>} */
    const changed = new Map();
    /** @param {StoredEntry} entry */
    function take(entry) {
      const others = families.get(stemOf(entry))?.filter(({ id }) => id !== entry.id) ?? [];
      families.set(stemOf(entry), [...others, entry]);
    }
    found.forEach(take);
    for (const { entry, opened } of incoming) {
      const related = families.get(stemOf(entry));
      const merged = related ? mergeIntoStorage(entry.text, related) : entry;
      const before = related?.find(({ id }) => id === merged.id);
      if (before?.text === merged.text) continue;
      const stored = indexed(merged, before && before.order > opened ? before : { opened, order: opened });
      changed.set(stored.id, stored);
      take(stored);
    }
    return { put: [...changed.values()] };
  }
  const { put, isKept } = await entries.change({}, decide, "strict");
  return { added: put.length, isKept };
}

/** The games that anybody would miss, the latest opened first. */
export async function listEntries() {
  return latestFirst((await inOrder(() => entries.all())).filter(({ isWorthKeeping }) => isWorthKeeping));
}

/**
 * Deletes an entry, and its pack unless another needs that. It gives a function that brings both back.
 * @param {GameId} id
 */
export function deleteEntry(id) {
  return inOrder(async () => {
    const entry = await entries.get(id);
    await entries.remove([id]);
    const key = listingOf(entry)?.pack?.key;
    const pack = key && (await packs.get(key));
    if (pack && (await findTagged(`pack ${key}`)).length === 0) await packs.remove([key]);
    return () =>
      inOrder(async () => {
        if (pack) await packs.add([pack]);
        // A game that was on the board may have been stored again since.
        if (entry) await entries.add([entry]);
      });
  });
}

/** The levels of a pack that have been played to their end. @param {string} key */
export async function passedInPack(key) {
  /** @type {Set<number>} */
  const passed = new Set();
  for await (const entry of inSlices(await allTagged(`pack ${key}`))) {
    const listing = listingOf(entry);
    if (listing?.isFinished && listing.pack) passed.add(listing.pack.level);
  }
  return passed;
}
