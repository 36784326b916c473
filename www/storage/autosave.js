// Keeps one game in storage as it changes.

import { inOrder } from "./database.js";
import { entries, findCurrent, pointerOn, pointTo, saveEntry } from "./entries.js";
import { askToPersist } from "./persistence.js";
import { retryUnkeptSettings } from "./settings.js";
import { whileSaving } from "./unsaved.js";

export class Autosave {
  /** What this tab last read or wrote. @type {Entry | undefined} */
  #base;
  /** What is stored, or on its way there. @type {Entry | undefined} */
  #latest;
  /** The last stored text that the table was given. */
  #told = "";
  #catchUp;

  /**
   * @param {Entry | undefined} base the entry that the game was opened from
   * @param {(stored: Entry) => void} catchUp called when storage has more of the game than the table
   */
  constructor(base, catchUp) {
    this.#base = base;
    this.#catchUp = catchUp;
  }

  /** @param {Entry} entry */
  keep(entry) {
    const isFirst = !this.#latest;
    this.#latest = entry;
    if (isFirst) replaceCurrent(entry);
    const saving = inOrder(async () => {
      // A later state is waiting, and will do for both.
      if (entry !== this.#latest) return;
      const { stored } = await saveEntry(entry, this.#base);
      this.#base = entry;
      if (stored.id !== entry.id) pointTo(stored);
      if (entry.isWorthKeeping) askToPersist();
      retryUnkeptSettings();
      this.#offer(stored);
    });
    whileSaving({ entry }, saving, this);
  }

  /** Looks for what another tab or a backup has added. */
  look() {
    inOrder(async () => this.#offer(this.#latest && (await entries.get(this.#latest.id))));
  }

  /** Removes the entry, unless another tab has changed it. */
  discard() {
    inOrder(async () => {
      const stored = this.#base && (await entries.get(this.#base.id));
      if (stored && stored.text === this.#base?.text) await entries.remove([stored.id]);
    });
  }

  /** @param {Entry | undefined} stored */
  #offer(stored) {
    if (!stored || stored.text === this.#base?.text || stored.text === this.#told) return;
    this.#told = stored.text;
    this.#catchUp(stored);
  }
}

/** Makes an entry this tab's current one. The one before it goes, if nobody would miss that. @param {Entry} entry */
function replaceCurrent(entry) {
  const pointer = pointerOn(entry.game, entry.shelf);
  pointTo(entry);
  if (pointer === entry.id) return;
  inOrder(async () => {
    const before = await findCurrent(entry.game, entry.shelf, pointer);
    if (before && before.id !== entry.id && !before.isWorthKeeping) await entries.remove([before.id]);
  });
}
