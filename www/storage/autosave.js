// Keeps a table in storage as it changes. Rust says what to write, so that no tab loses another's moves.

import { saveEntry } from "../parlour.js";
import { wasmReady } from "../wasm.js";
import { games, inOrder } from "./database.js";
import { copiesOf, findCurrent, isUntouched, pointerTo } from "./games.js";
import { dateBefore } from "./progress.js";
import { retryUnkeptSettings } from "./settings.js";
import { lasting, newKey, TAB, thisTab } from "./web-storage.js";

/** @typedef {Pick<Entry, "play" | "draft">} Content */

/** The autosaves whose latest write has not finished. @type {Set<Autosave>} */
const busy = new Set();

// A transaction dies with its page, but this write is done at once. `recoverUnsaved` finishes it.
addEventListener("pagehide", () => {
  for (const { unsavedKey, latest, id } of busy) lasting.set(unsavedKey, JSON.stringify({ ...latest, id }));
});

/** Stores what a page was still writing when it closed. */
export async function recoverUnsaved() {
  for (const [key, text] of lasting.entries("unsaved:")) {
    await wasmReady;
    /** @type {Entry} */
    const unsaved = JSON.parse(text);
    const { entry, isKept } = await games.change(copiesOf(unsaved), (found) => saveEntry(found, unsaved, undefined));
    if (isKept) lasting.remove(key);
    if (unsaved.writer === TAB) pointTo(entry);
  }
}

/** A reload goes back to a game itself, not to a side line. @param {Entry} entry */
function pointTo({ id, game, draft, isSideLine }) {
  if (!isSideLine) thisTab.set(pointerTo(game, draft !== undefined), id);
}

/**
 * Some browsers clear a site's storage after a week without a visit, unless it has asked. One that
 * refuses today may agree tomorrow. The date is no setting, since it must stay out of backups.
 */
function askToPersist() {
  if (lasting.get("asked-to-persist") === dateBefore()) return;
  lasting.set("asked-to-persist", dateBefore());
  navigator.storage?.persist?.().catch(() => undefined);
}

/** One game's or one draft's place in storage. */
export class Autosave {
  /** What is stored, or on its way there. @type {Entry | undefined} */
  latest;
  /** Not made from the game's id, which other tabs may be writing under too. */
  unsavedKey = newKey("unsaved:");
  /** What this tab last read or wrote. @type {Entry | undefined} */
  #base;
  #isShown = false;

  /** @param {Entry | Origin} [from] a stored entry, or the origin of a new one */
  constructor(from = {}) {
    const { isOpened, isSideLine, pack } = from;
    this.#base = "id" in from ? from : undefined;
    this.id = this.#base?.id ?? newKey("game:");
    /** @type {Origin} */
    this.origin = { isOpened, isSideLine, pack };
  }

  get isStored() {
    return this.#base !== undefined || this.latest !== undefined;
  }

  /** A place for another line from the same start. @param {boolean} isSideLine */
  fork(isSideLine) {
    return new Autosave({ pack: this.origin.pack, isSideLine });
  }

  /**
   * @param {Kind} game
   * @param {Content} content
   * @param {(entry: Entry) => void} catchUp called if storage has more of a game with a friend
   */
  keep(game, content, catchUp) {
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
      const saved = await this.#write({ ...entry, id: this.id });
      if (entry !== this.latest) return;
      busy.delete(this);
      lasting.remove(this.unsavedKey);
      if (saved.isAhead) catchUp(saved.entry);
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
    const saved = await games.change(copiesOf(entry), (found) => saveEntry(found, entry, this.#base));
    [this.id, this.#base] = [saved.entry.id, entry];
    pointTo({ ...entry, id: this.id });
    if (!isUntouched(entry)) askToPersist();
    retryUnkeptSettings();
    return saved;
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
