// The table in play. Every change goes one way: action, Rust, storage, view, listener.

import { rustLanguage } from "../base/language.js";
import { boards } from "../boards/index.js";
import { Table } from "../parlour.js";
import { Autosave } from "../storage/autosave.js";
import { inOrder } from "../storage/database.js";
import {
  currentEntry,
  entries,
  isUnderWay,
  latestTagged,
  listingOf,
  relatedTo,
  saveEntry,
} from "../storage/entries.js";
import { keepFacts, loadProgress, progress, sheetWithId } from "../storage/progress.js";
import { isOn } from "../storage/settings.js";

/**
 * @typedef {object} Listener
 * @property {(change: Change) => void} show
 * @property {() => void} clear called when no table is open any more
 * @property {(game: Kind) => EngineState} engineState
 * @property {(error: unknown) => void} setAside called when a stored game cannot be opened
 */

/** @returns {Action} */
const preferences = () => ({
  news: { preferences: { warnsOfDeadEnds: isOn("deadEnds"), warnsOfBlunders: isOn("blunders") } },
});

class Controller {
  /** @type {Table | undefined} */
  table;
  /** @type {View | undefined} */
  view;
  /** @type {Listener | undefined} */
  listener;
  /** @type {Autosave | undefined} */
  #autosave;
  /** The sheet of facts that the table last asked for. @type {string | undefined} */
  #sheetId;
  /** Counts the tables that were asked for, so that one which is found late is not opened. */
  #turn = 0;

  close() {
    this.#turn++;
    this.table?.free();
    this.table = undefined;
    this.view = undefined;
    this.#autosave = undefined;
    this.#sheetId = undefined;
    this.listener?.clear();
  }

  /**
   * Turns to a table. The one that was in play is in storage already.
   * @param {Table} table
   * @param {{ base?: Entry, first?: (view: View) => Action }} [how] the entry that it was opened from, and an
   *   action that leads from it to the game that is wanted
   */
  open(table, { base, first } = {}) {
    this.close();
    this.table = table;
    table.speak(rustLanguage());
    table.act(preferences());
    table.takeProgress(progress, undefined);
    const { game } = table.entry();
    table.act({ news: { engine: this.listener?.engineState(game) ?? "ready" } });
    const hasLeft = first !== undefined && table.act(first(table.view())).left.length > 0;
    this.#keepFrom(hasLeft ? undefined : base);
    const effect = table.act({ news: "shown" });
    this.#settle(table, { ...effect, isChanged: true, isAnotherBoard: true }, { news: "shown" });
  }

  /**
   * Closes the table in play while storage is searched, so that nothing is played on it meanwhile.
   * @template T
   * @param {Promise<T>} search
   * @param {(found: T) => unknown} then skipped if another table has been asked for since
   */
  async afterFinding(search, then) {
    this.close();
    const turn = this.#turn;
    const found = await search;
    if (turn === this.#turn) await then(found);
  }

  /** Opens a stored game, and says whether it could. @type {(entry: Entry | undefined, first?: (view: View) => Action) => boolean} */
  reopen(entry, first) {
    if (!entry) return false;
    let table;
    try {
      table = Table.restore(entry.text);
    } catch (error) {
      this.listener?.setAside(error);
      return false;
    }
    this.open(table, { base: entry, first });
    return true;
  }

  /** Plays a table that came from a file or a link. A pack's level goes on from where it was left. @type {(table: Table, first?: () => Action) => Promise<void>} */
  adopt(table, first) {
    const [entry, { pack }] = [table.entry(), table.listing()];
    const tagOfLevel = pack && entry.tags.find((tag) => tag.startsWith(`pack ${pack.key} `));
    const search = Promise.all([
      relatedTo(entry),
      latestTagged(table.twinTag(), entry.game),
      tagOfLevel ? latestTagged(tagOfLevel, entry.game) : undefined,
    ]);
    return this.afterFinding(search, ([related, twin, attempt]) => {
      const isSameLevel = listingOf(attempt)?.pack?.level === pack?.level;
      if (isSameLevel && isUnderWay(attempt) && this.reopen(attempt)) return table.free();
      // A board that is opened twice is listed once.
      if (twin && related.length === 0) inOrder(() => entries.remove([twin.id]));
      this.open(table.meet(related), { first });
    });
  }

  /** Continues a game, or starts one. @param {Kind} game */
  resume(game) {
    return this.afterFinding(currentEntry(game), (entry) => this.reopen(entry) || this.start(game));
  }

  /** A new game, or the one that an action begins from there. @type {(game: Kind, first?: (view: View) => Action) => void} */
  start(game, first) {
    this.open(new Table(game), { first });
  }

  applySettings() {
    this.act(preferences());
  }

  /** Shows the table again, in the language that the page now speaks. */
  reword() {
    this.table?.speak(rustLanguage());
    this.act({ news: "reworded" });
  }

  /** Takes in whatever another tab, a backup or a new day has changed. */
  async catchUp() {
    this.#autosave?.look();
    await this.#renewProgress();
  }

  /** @type {Act} */
  act = (action) => {
    if (!this.table) return undefined;
    const effect = this.table.act(action);
    this.#settle(this.table, effect, action);
    return effect;
  };

  /** @param {Entry | undefined} base */
  #keepFrom(base) {
    const autosave = new Autosave(base, (stored) => {
      if (this.table && autosave === this.#autosave) this.#settle(this.table, this.table.catchUp(stored));
    });
    this.#autosave = autosave;
  }

  /** @type {(table: Table, effect: Effect, action?: Action) => void} */
  #settle(table, effect, action) {
    for (const { entry, isReplaced } of effect.left) {
      if (isReplaced) this.#autosave?.discard();
      else this.#autosave?.keep(entry);
      this.#keepFrom(undefined);
    }
    for (const entry of effect.filed) inOrder(() => saveEntry(entry));
    if (effect.isChanged) this.#autosave?.keep(table.entry());
    if (effect.facts.length) keepFacts(effect.facts);

    const sheetBefore = this.#sheetId;
    this.#sheetId = table.sheetId();
    if (effect.facts.length) this.#renewProgress();
    else if (this.#sheetId !== sheetBefore) this.#giveProgress({ onlyWithSheet: true });

    this.view = table.view();
    this.listener?.show({ view: this.view, effect, action });
  }

  async #renewProgress() {
    await loadProgress(boards.map(({ name }) => name));
    await this.#giveProgress({ onlyWithSheet: false });
  }

  /** @param {{ onlyWithSheet: boolean }} options */
  async #giveProgress({ onlyWithSheet }) {
    const [table, id] = [this.table, this.#sheetId];
    const sheet = id ? await sheetWithId(id) : undefined;
    if (!table || table !== this.table || id !== this.#sheetId || (onlyWithSheet && !sheet)) return;
    this.#settle(table, table.takeProgress(progress, sheet));
  }
}

export const controller = new Controller();

export const { act } = controller;
