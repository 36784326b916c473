// Keeps a table in storage as it changes. No tab writes over moves that another has stored.

import { games, inOrder } from "./database.js";
import { findCurrent, isUntouched, pointerTo } from "./games.js";
import { isOn, note } from "./settings.js";
import { lasting, newKey, TAB, thisTab } from "./web-storage.js";

/** @typedef {Pick<Entry, "play" | "draft">} Content */

/**
 * Whether an entry can take the stored one's place. A tab may play over its own undone moves.
 * @type {(entry: Entry, stored: Entry) => boolean}
 */
function mayReplace({ play, writer }, stored) {
  const [line, old] = [play?.line, stored.play?.line];
  const isOwn = stored.writer === writer;
  if (!line || !old) return isOwn;
  const othersMoves = isOwn ? old.moves.slice(0, stored.inherited?.length ?? 0) : old.moves;
  return line.moves.startsWith(othersMoves) && (line.start === old.start || old.moves === "");
}

/**
 * What to write for an entry, given what is stored under its id. The entry itself comes first, under a
 * new id if it would have overwritten something.
 * @type {(entry: Entry, stored: Entry | undefined, base?: Content) => Entry[]}
 */
export function reconcile(entry, stored, base) {
  if (!stored) return [entry];
  const old = stored.play?.line;
  const isOwn = stored.writer === entry.writer;
  const inherited = isOwn ? stored.inherited : old && { length: old.moves.length, place: old.place };
  const isDraftAsSeen = stored.draft !== undefined && stored.draft === base?.draft;
  if (isDraftAsSeen || mayReplace(entry, stored)) return [{ ...entry, inherited }];
  const branch = { ...entry, id: newKey("game:") };
  if (!stored.play || !old || !isOwn || inherited?.length !== old.moves.length) return [branch];
  // This tab only stepped back through the other's moves, so that one gets its place again.
  return [branch, { ...stored, play: { ...stored.play, line: { ...old, place: inherited.place } } }];
}

/** The keepers whose latest write has not finished. @type {Set<Keeper>} */
const busy = new Set();

// A transaction dies with its page, but this write is done at once. `recoverUnsaved` finishes it.
addEventListener("pagehide", () => {
  for (const keeper of busy) lasting.set(keeper.unsavedKey, JSON.stringify({ ...keeper.latest, id: keeper.id }));
});

/** Stores what a page was still writing when it closed. */
export async function recoverUnsaved() {
  for (const [key, text] of lasting.entries("unsaved:")) {
    /** @type {Entry} */
    const entry = JSON.parse(text);
    let id = entry.id;
    /** @param {Entry | undefined} stored */
    const decide = (stored) => {
      const written = reconcile(entry, stored);
      id = written[0].id;
      return written;
    };
    if (await games.change([[entry.id, decide]])) lasting.remove(key);
    if (entry.writer === TAB) pointTo({ ...entry, id });
  }
}

/** A reload goes back to a game itself, not to a side line. @param {Entry} entry */
function pointTo({ id, game, draft, isSideLine }) {
  if (!isSideLine) thisTab.set(pointerTo(game, draft !== undefined), id);
}

/** Some browsers clear a site's storage after a week without a visit, unless it has asked. */
function askToPersist() {
  if (isOn("askedToPersist")) return;
  note("askedToPersist", "true");
  navigator.storage?.persist?.().catch(() => undefined);
}

/** One game's or one draft's place in storage. */
export class Keeper {
  /** What is stored, or on its way there. @type {Entry | undefined} */
  latest;
  /** Not made from the game's id, which other tabs may be writing under too. */
  unsavedKey = newKey("unsaved:");
  /** What this tab last read or wrote. @type {Content | undefined} */
  #base;
  #isShown = false;

  /** @param {Origin & Partial<Entry>} [from] a stored entry, or the origin of a new one */
  constructor({ id = newKey("game:"), isOpened, isSideLine, pack, play, draft } = {}) {
    this.id = id;
    /** @type {Origin} */
    this.origin = { isOpened, isSideLine, pack };
    this.#base = play || draft ? { play, draft } : undefined;
  }

  get isStored() {
    return this.#base !== undefined || this.latest !== undefined;
  }

  /** A place for another line from the same start. @param {boolean} isSideLine */
  fork(isSideLine) {
    return new Keeper({ pack: this.origin.pack, isSideLine });
  }

  /**
   * @param {Kind} game
   * @param {Content} content
   */
  keep(game, content) {
    if (this.#isShown && isSame(content, this.latest)) return;
    this.latest = { id: this.id, game, opened: Date.now(), ...this.origin, ...content, writer: TAB };
    const entry = this.latest;
    const isFirst = !this.#isShown;
    this.#isShown = true;
    busy.add(this);
    inOrder(async () => {
      // A later state is waiting, and will do for both.
      if (entry !== this.latest && !isFirst) return;
      if (isFirst) await this.#replaceCurrent(entry);
      await this.#write({ ...entry, id: this.id });
      if (entry !== this.latest) return;
      busy.delete(this);
      lasting.remove(this.unsavedKey);
    });
  }

  /** Has the next state stored as the latest opened, even if it has not changed. */
  showAgain() {
    this.#isShown = false;
  }

  /** Removes the entry, unless another tab has changed it. */
  discard() {
    busy.delete(this);
    inOrder(async () => {
      const stored = await games.get(this.id);
      if (stored && isSame(stored, this.#base)) await games.remove(this.id);
    });
  }

  /** The game that was current goes, if it was never touched. @param {Entry} entry */
  async #replaceCurrent({ game, play, isSideLine }) {
    const before = play && !isSideLine ? await findCurrent(game, false) : undefined;
    if (before && before.id !== this.id && isUntouched(before)) await games.remove(before.id);
  }

  /** @param {Entry} entry */
  async #write(entry) {
    const [base, { id, opened }] = [this.#base, entry];
    /** @param {Entry | undefined} stored */
    const decide = (stored) => {
      const written = stored && isSame(entry, base) ? [{ ...stored, opened }] : reconcile(entry, stored, base);
      this.id = written[0].id;
      return written;
    };
    await games.change([[id, decide]]);
    this.#base = entry;
    pointTo({ ...entry, id: this.id });
    if (!isUntouched(entry)) askToPersist();
  }
}

/** @type {(one: Content, other: Content | undefined) => boolean} */
function isSame(one, other) {
  // The moves are compared apart, as they may be many.
  const rest = (/** @type {Content} */ { play }) =>
    JSON.stringify(play && { ...play, line: { ...play.line, moves: "" } });
  return (
    other !== undefined &&
    one.draft === other.draft &&
    one.play?.line.moves === other.play?.line.moves &&
    rest(one) === rest(other)
  );
}
