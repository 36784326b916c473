// Finding, opening and deleting stored games. See docs/file-formats.md.

import { rustLanguage } from "../language.js";
import { Opened, Table } from "../parlour.js";
import { games, inOrder, packs } from "./database.js";
import { lasting, thisTab } from "./web-storage.js";

/** It throws if the entry cannot be read. @type {(entry: Entry, news?: string) => Table} */
export function tableOf({ play, draft }, news) {
  const table = (draft !== undefined && Table.fromDraft(draft)) || Table.restore(JSON.stringify(play ?? null), news);
  table.speak(rustLanguage());
  return table;
}

/** The table of a saved game or a board that needs no question. @param {string} text */
export function tableFromFile(text) {
  const opened = new Opened(new TextEncoder().encode(text), "");
  try {
    return opened.table(0, undefined, false, 0);
  } finally {
    opened.free();
  }
}

/**
 * Looks at an entry's table, without putting it in play.
 * @template T
 * @param {Entry} entry
 * @param {(table: Table) => T} look
 */
export function inspect(entry, look) {
  const table = tableOf(entry);
  try {
    return look(table);
  } finally {
    table.free();
  }
}

/** Whether there is nothing in it that anybody would miss. @param {Entry} entry */
export function isUntouched({ play, isOpened }) {
  const { friend, score, puzzle, effort, hasSeenAnalysis, hasSeenSolution, restarts, reports } = play?.settings ?? {};
  const hasTriedPuzzle = puzzle && (effort || hasSeenAnalysis || hasSeenSolution);
  return (
    play?.line?.moves === "" && !(play.solution || friend || score || restarts || reports || hasTriedPuzzle || isOpened)
  );
}

/** How many of a game's latest entries are searched for a level that was left half played. */
const RECENT = 300;

/** @type {(game: Kind, since?: number) => IDBKeyRange} */
const openedRange = (game, since = -Infinity) => IDBKeyRange.bound([game, since], [game, []]);

/** The key under which a tab remembers what it has open. @type {(game: Kind, isDraft: boolean) => string} */
export const pointerTo = (game, isDraft) => `${isDraft ? "editing" : "current"}:${game}`;

/** What this tab last had open, or else the latest that any tab had. @type {(game: Kind, isDraft: boolean) => Promise<Entry | undefined>} */
export async function findCurrent(game, isDraft) {
  const own = await games.get(thisTab.get(pointerTo(game, isDraft)) ?? "");
  /** @param {Entry} entry */
  const isWanted = (entry) => entry.game === game && !entry.isSideLine && isDraft === (entry.draft !== undefined);
  return own ?? games.findLast("opened", openedRange(game), isWanted);
}

/** @param {Kind} game */
export const currentGame = (game) => inOrder(() => findCurrent(game, false));

/** The draft to go on with, unless the player has since chosen to start afresh. @param {Kind} game */
export async function currentDraft(game) {
  const draft = await inOrder(() => findCurrent(game, true));
  return draft && draft.opened > Number(lasting.get(`drafts-declined:${game}`)) ? draft : undefined;
}

/** The drafts so far are offered no more, though they stay in Recent games. @param {Kind} game */
export const declineDrafts = (game) => lasting.set(`drafts-declined:${game}`, `${Date.now()}`);

/** A clock that was fast leaves entries in the future, which would pass for the latest. @param {Kind} game */
export async function mendFutureTimes(game) {
  const now = Date.now();
  const search = { index: "opened", range: openedRange(game, now + 1) };
  /** @param {Entry[]} found */
  const backdate = (found) => ({
    put: found.filter(({ opened }) => opened > now).map((it, at, all) => ({ ...it, opened: now - all.length + at })),
  });
  if (backdate(await games.all(search)).put.length) await games.change(search, backdate);
}

/** The latest try at a date's puzzle. @type {(game: Kind, date: string) => Promise<Entry | undefined>} */
export function dailyPuzzle(game, date) {
  /** @param {Entry} entry */
  const isWanted = ({ play }) => {
    const source = play?.game === game ? play.settings.puzzle?.source : undefined;
    return source !== undefined && "daily" in source && source.daily === date;
  };
  return inOrder(() => games.findLast("daily", date, isWanted));
}

/** @type {(game: Kind, isWanted: (entry: Entry) => boolean) => Promise<Entry | undefined>} */
function latestOf(game, isWanted) {
  const isOwn = (/** @type {Entry} */ entry) => entry.game === game && !entry.isSideLine && isWanted(entry);
  return inOrder(() => games.findLast("opened", openedRange(game), isOwn, RECENT));
}

/** The latest attempt at a numbered level. @type {(track: import("./stars.js").Track, level: number) => Promise<Entry | undefined>} */
export const latestAttempt = ({ game, isMystery }, level) =>
  latestOf(
    game,
    ({ play }) => play?.settings?.ladder?.level === level && !play.settings.ladder.isMystery === !isMystery,
  );

/** The latest game from a pack, or from this start of it. @type {(game: Kind, key: string, start?: string) => Promise<Entry | undefined>} */
export const latestInPack = (game, key, start) =>
  latestOf(game, ({ pack, play }) => pack?.key === key && (!start || play?.line.start === start));

/** There is none of an entry that cannot be opened, and Recent games says why. @param {Entry} entry */
export function summaryOf(entry) {
  try {
    return inspect(entry, (table) => table.summary());
  } catch {
    return undefined;
  }
}

/** Whether there is anything left to play or to follow. @param {Entry | undefined} entry */
export function isUnderWay(entry) {
  if (!entry || isUntouched(entry)) return false;
  const summary = summaryOf(entry);
  return summary !== undefined && (Boolean(entry.play?.solution) || !summary.isFinished);
}

/** Whether the home page should offer to go back to it. A pack goes on until its last level is won. @param {Entry | undefined} entry */
export function canBeContinued(entry) {
  if (!entry?.pack) return isUnderWay(entry);
  return entry.pack.level + 1 < entry.pack.levels || summaryOf(entry)?.isFinished === false;
}

/** A stored game that is this one exactly, so that opening a file twice lists it once. @param {Stored} play */
export function twinOf(play) {
  const text = JSON.stringify(play);
  return inOrder(() => games.findLast("start", play.line.start, (entry) => JSON.stringify(entry.play) === text));
}

/**
 * Where the copies of an entry's game are stored: by a friend's id, or else under its own with any mark after it.
 * @type {(entry: Entry) => import("./database.js").Search}
 */
export function copiesOf({ id, play }) {
  const [root] = id.split("+");
  const friend = play?.settings.friend;
  return friend ? { index: "friend", range: friend.id } : { range: IDBKeyRange.bound(root, `${root}+\uffff`) };
}

/** The latest opened comes first. @param {Entry[]} entries */
export const worthListing = (entries) =>
  entries.filter((entry) => !isUntouched(entry)).sort((one, other) => other.opened - one.opened);

export const listEntries = async () => worthListing(await inOrder(() => games.all()));

/**
 * Deletes an entry, and its pack unless another needs that. It gives a function that brings both back.
 * @param {string} id
 */
export function deleteEntry(id) {
  return inOrder(async () => {
    const entry = await games.get(id);
    await games.remove(id);
    const key = entry?.pack?.key;
    const pack = key && (await packs.get(key));
    if (pack && (await games.all()).every((other) => other.pack?.key !== key)) await packs.remove(key);
    return () =>
      inOrder(async () => {
        if (pack) await packs.add([pack]);
        // A game that was on the board may have been stored again since.
        if (entry) await games.add([entry]);
      });
  });
}

/** The levels of a pack that have been played to their end. @type {(game: Kind, key: string) => Promise<Set<number>>} */
export async function passedInPack(game, key) {
  const entries = await inOrder(() => games.all({ index: "opened", range: openedRange(game) }));
  const isPassed = (/** @type {Entry} */ entry) => !entry.isSideLine && summaryOf(entry)?.isFinished;
  return new Set(entries.flatMap((entry) => (entry.pack?.key === key && isPassed(entry) ? [entry.pack.level] : [])));
}
