// The table in play. Every change goes one way: action, Rust, storage, view, listeners.

import { Table } from "./parlour.js";
import { current, Slot, survey, tableOf } from "./storage/recents.js";
import { isOn } from "./storage/settings.js";
import { thisTab } from "./storage/store.js";

/**
 * @typedef {{ view: View, effect: Effect, isAnotherBoard: boolean }} Change
 */

export class Desk {
  /** @type {Table | undefined} */
  table;
  /** @type {View | undefined} */
  view;
  slot = new Slot();
  /** The slot of the game under review, during a try on a side line. */
  #reviewed = new Slot();
  #onChange;

  /** @param {(change: Change) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * Puts a table on the desk. The one that was there is in storage already.
   * @param {Table} table
   * @param {Slot} slot
   */
  open(table, slot) {
    this.close();
    [this.table, this.slot] = [table, slot];
    table.act({ warnOfDeadEnds: isOn("deadEnds") });
    this.#settle(table, table.act("greet"), true);
  }

  close() {
    this.table?.free();
    [this.table, this.view] = [undefined, undefined];
  }

  /** @param {import("./storage/recents.js").Recent} recent */
  reopen({ key, entry }) {
    this.open(tableOf(entry.save), new Slot({ ...entry, key }));
  }

  /** Continues a game, or starts one. @param {string} game */
  resume(game) {
    const recent = current(game, survey().games);
    if (recent) this.reopen(recent);
    else this.open(new Table(game), new Slot());
  }

  /** Opens the editor on this tab's unfinished draft, or else on the game's board. @param {string} game */
  edit(game) {
    const draft = Table.fromDraft(thisTab.get(`draft:${game}`) ?? "");
    if (draft) return this.open(draft, new Slot());
    const recent = current(game, survey().games);
    const source = recent ? tableOf(recent.entry.save) : new Table(game);
    this.open(source.edit(), new Slot());
    source.free();
  }

  /** @type {Act} */
  act = (action) => {
    if (!this.table) throw new Error("no game is open");
    /** @type {Effect} */
    const effect = this.table.act(action);
    if (effect.branch === "detour") this.#reviewed = this.slot;
    if (effect.branch === "rejoin") this.slot = this.#reviewed;
    else if (effect.branch)
      this.slot = effect.branch === "new" ? new Slot() : this.slot.fork(effect.branch === "detour");
    this.#settle(this.table, effect, effect.branch === "new");
    return effect;
  };

  /**
   * @param {Table} table
   * @param {Effect} effect
   * @param {boolean} isAnotherBoard
   */
  #settle(table, effect, isAnotherBoard) {
    /** @type {View} */
    const view = table.view();
    this.view = view;
    if (view.editor && (view.canUndo || view.canRedo)) thisTab.set(`draft:${view.game}`, view.editor.draft);
    if (view.play) this.slot.keep(view, table.gameFile().text, isAnotherBoard || effect.branch !== null);
    this.#onChange({ view, effect, isAnotherBoard });
  }
}
