// The recent games, each under its own key. Nothing is overwritten but a game's own earlier state.
// See docs/file-formats.md.

import { explain, language, rustLanguage, say } from "../language.js";
import { Opened } from "../parlour.js";
import { dropUnusedPacks } from "./packs.js";
import { lasting, newKey, thisTab } from "./store.js";

const VERSION = 1;
const MOST_OF_EACH_GAME = 10;

/**
 * @typedef {object} Entry
 * @property {number} version
 * @property {number} updated
 * @property {string} save the contents of a saved game's file
 * @property {boolean} isOpened whether it came from a file, a link or the editor
 * @property {boolean} [isSideLine] whether it is a try from a review
 * @property {import("./packs.js").PackPlace} [pack]
 *
 * @typedef {{ key: string, entry: Entry, view: View }} Recent
 * @typedef {{ key: string, text: string, reason: string }} Unreadable
 */

/** @param {string} save */
export function tableOf(save) {
  const opened = new Opened(new TextEncoder().encode(save), "");
  try {
    return opened.table(0, undefined, false, 0);
  } finally {
    opened.free();
  }
}

/** What a saved game or a board looks like. @type {(save: string) => View} */
export function viewOf(save) {
  const table = tableOf(save);
  table.speak(rustLanguage());
  const view = table.view();
  table.free();
  return view;
}

/** @type {(key: string) => { key: string, entry: Entry } | Unreadable} */
function read(key) {
  const text = lasting.get(key) ?? "";
  /** @type {Entry | undefined} */
  let entry;
  try {
    entry = JSON.parse(text);
  } catch {}
  if (Number(entry?.version) > VERSION) return { key, text, reason: say("stored-by-newer") };
  return typeof entry?.save === "string" ? { key, entry } : { key, text, reason: say("stored-damaged") };
}

/** The last survey's view of each save, so that a game is replayed only when it has changed. @type {Map<string, View>} */
let views = new Map();
language.addEventListener("change", () => views.clear());

/** @type {(key: string) => Recent | Unreadable} */
function replay(key) {
  const found = read(key);
  if ("reason" in found) return found;
  const { save } = found.entry;
  try {
    return { ...found, view: views.get(save) ?? viewOf(save) };
  } catch (error) {
    return { key, text: save, reason: explain(error).reason };
  }
}

/** The stored games, newest first, and those that cannot be opened, which are left as they are. */
export function survey() {
  const all = lasting.keys("game:").map(replay);
  const games = all.filter((found) => "entry" in found).sort((one, other) => other.entry.updated - one.entry.updated);
  views = new Map(games.map(({ entry, view }) => [entry.save, view]));
  return { games, unreadable: all.filter((found) => "reason" in found) };
}

/** Whether there is nothing in a game that anybody would miss. @param {Recent} recent */
export function isIdle({ entry, view }) {
  return view.history.length === 0 && !entry.isOpened;
}

/**
 * The game that this tab was playing, or else the latest that any tab was.
 * @param {string} game
 * @param {Recent[]} games
 */
export function current(game, games) {
  const own = games.filter(({ view }) => view.game === game);
  return own.find(({ key }) => key === thisTab.get(`current:${game}`)) ?? own.find(({ entry }) => !entry.isSideLine);
}

/**
 * Keeps the list short. Untouched games go first, then finished ones, and the oldest of each.
 * @param {string} game
 * @param {string} inPlay
 */
function prune(game, inPlay) {
  const { games, unreadable } = survey();
  const worth = (/** @type {Recent} */ recent) => (isIdle(recent) ? 0 : recent.view.play?.isFinished ? 1 : 2);
  const [latest, ...others] = games.filter(({ key, view }) => view.game === game && key !== inPlay);
  // The game just left stays, whatever its worth: it may be under review, or left by mistake.
  const surplus = latest ? others.sort((one, other) => worth(other) - worth(one)).slice(MOST_OF_EACH_GAME - 2) : [];
  for (const { key } of surplus) lasting.remove(key);
  // A game that cannot be read may have a pack too, and which one is not known.
  if (unreadable.length) return;
  dropUnusedPacks(games.filter((recent) => !surplus.includes(recent)).map(({ entry }) => entry.pack?.key));
}

/** The place in storage of a game in play. */
export class StoredGame {
  /** @type {string | undefined} */
  #key;
  /** What this tab last read or wrote there. @type {string | undefined} */
  #save;
  #isOpened;
  #isSideLine = false;
  pack;

  /** @param {{ key?: string, save?: string, isOpened?: boolean, pack?: Entry["pack"] }} [origin] */
  constructor({ key, save, isOpened = false, pack } = {}) {
    this.#key = key;
    this.#save = save;
    this.#isOpened = isOpened;
    this.pack = pack;
  }

  /**
   * A place for another line from the same start.
   * @param {boolean} isSideLine a side line is kept, but a reload returns to the game itself
   */
  fork(isSideLine) {
    const stored = new StoredGame({ pack: this.pack });
    stored.#isSideLine = isSideLine;
    return stored;
  }

  /**
   * @param {View} view
   * @param {string} save
   * @param {boolean} isNewlyShown makes it the latest game even if it has not changed
   */
  keep(view, save, isNewlyShown) {
    if (save === this.#save && !isNewlyShown) return;
    // If another tab has played on in this game, that one keeps the key and this one moves out.
    const found = this.#key ? read(this.#key) : undefined;
    const isOurs = found && "entry" in found && found.entry.save === this.#save;
    const twin = isOurs ? undefined : survey().games.find(({ entry }) => entry.save === save);
    const key = isOurs ? found.key : (twin?.key ?? newKey("game:"));
    this.#isOpened ||= Boolean(twin?.entry.isOpened);
    /** @type {Entry} */
    const entry = { version: VERSION, updated: Date.now(), save, isOpened: this.#isOpened, pack: this.pack };
    lasting.set(key, JSON.stringify(this.#isSideLine ? { ...entry, isSideLine: true } : entry));
    if (!this.#isSideLine) thisTab.set(`current:${view.game}`, key);
    [this.#key, this.#save] = [key, save];
    if (isOurs) return;
    views.set(save, view);
    prune(view.game, key);
  }
}
