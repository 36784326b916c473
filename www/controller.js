// The table in play. Every change goes one way: action, Rust, storage, view, listeners.

import { rustLanguage } from "./language.js";
import { Table } from "./parlour.js";
import { current, StoredGame, survey, tableOf } from "./storage/recents.js";
import { isOn } from "./storage/settings.js";
import { thisTab } from "./storage/store.js";

/**
 * @typedef {{ view: View, effect: Effect, isAnotherBoard: boolean, isReworded: boolean }} Change
 */

export class Controller {
  /** @type {Table | undefined} */
  table;
  /** @type {View | undefined} */
  view;
  stored = new StoredGame();
  /** Where the game under review is stored, during a try on a side line. */
  #reviewed = new StoredGame();
  #onChange;

  /** @param {(change: Change) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * Turns to a table. The one that was in play is in storage already.
   * @param {Table} table
   * @param {StoredGame} stored
   */
  open(table, stored) {
    this.close();
    [this.table, this.stored] = [table, stored];
    table.speak(rustLanguage());
    table.act({ warnOfDeadEnds: isOn("deadEnds") });
    this.#settle(table, table.act("greet"), true);
  }

  /** Shows the table again, in the language that the page now speaks. */
  reword() {
    if (!this.table) return;
    this.table.speak(rustLanguage());
    const effect = this.table.act("recap");
    this.view = this.table.view();
    this.#onChange({ view: this.view, effect, isAnotherBoard: false, isReworded: true });
  }

  close() {
    this.table?.free();
    [this.table, this.view] = [undefined, undefined];
  }

  /** @param {import("./storage/recents.js").Recent} recent */
  reopen({ key, entry }) {
    this.open(tableOf(entry.save), new StoredGame({ ...entry, key }));
  }

  /** Continues a game, or starts one. @param {string} game */
  resume(game) {
    const recent = current(game, survey().games);
    if (recent) this.reopen(recent);
    else this.open(new Table(game), new StoredGame());
  }

  /** Opens the editor on this tab's unfinished draft, or else on the game's board. @param {string} game */
  edit(game) {
    const draft = Table.fromDraft(thisTab.get(`draft:${game}`) ?? "");
    if (draft) return this.open(draft, new StoredGame());
    const recent = current(game, survey().games);
    const source = recent ? tableOf(recent.entry.save) : new Table(game);
    this.open(source.edit(), new StoredGame());
    source.free();
  }

  /** @type {Act} */
  act = (action) => {
    if (!this.table) throw new Error("no game is open");
    const effect = this.table.act(action);
    if (effect.branch === "detour") this.#reviewed = this.stored;
    if (effect.branch === "rejoin") this.stored = this.#reviewed;
    else if (effect.branch)
      this.stored = effect.branch === "new" ? new StoredGame() : this.stored.fork(effect.branch === "detour");
    this.#settle(this.table, effect, effect.branch === "new");
    return effect;
  };

  /**
   * @param {Table} table
   * @param {Effect} effect
   * @param {boolean} isAnotherBoard
   */
  #settle(table, effect, isAnotherBoard) {
    const view = table.view();
    this.view = view;
    if (view.editor && (view.canUndo || view.canRedo)) thisTab.set(`draft:${view.game}`, view.editor.draft);
    if (view.play) this.stored.keep(view, table.gameFile().text, isAnotherBoard || effect.branch !== null);
    this.#onChange({ view, effect, isAnotherBoard, isReworded: false });
  }
}
