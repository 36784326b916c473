// The table in play. Every change goes one way: action, Rust, storage, view, listener.

import { rustLanguage } from "./language.js";
import { Table } from "./parlour.js";
import { Autosave } from "./storage/autosave.js";
import {
  currentDraft,
  currentGame,
  dailyPuzzle,
  declineDrafts,
  inspect,
  isUnderWay,
  latestAttempt,
  latestInPack,
  tableFromFile,
  tableOf,
  twinOf,
} from "./storage/games.js";
import { journalOf } from "./storage/journal.js";
import { experienceOf, noteProgress } from "./storage/progress.js";
import { isOn } from "./storage/settings.js";
import { award } from "./storage/stars.js";

/**
 * @typedef {object} Change
 * @property {View} view
 * @property {Effect} effect
 * @property {Action} action what brought it about
 * @property {boolean} isAnotherBoard
 *
 * @typedef {object} Listener
 * @property {(change: Change) => void} show
 * @property {() => void} clear called when no table is open any more
 * @property {(game: Kind) => EngineState} engineState
 * @property {(error: unknown) => void} setAside called when a stored game cannot be opened
 */

/** @returns {Action[]} */
const switches = () => [{ warnOfDeadEnds: isOn("deadEnds") }, { warnOfBlunders: isOn("blunders") }, { fewSteps: true }];

export class Controller {
  /** @type {Table | undefined} */
  table;
  /** @type {View | undefined} */
  view;
  /** The picture that the editor's board was read from. It is never stored. @type {ImageBitmap | undefined} */
  picture;
  #autosave = new Autosave();
  /** The autosave of the game under review, during a try on a side line. */
  #reviewed = new Autosave();
  /** The side lines of the review that is open. @type {Autosave[]} */
  #sideLines = [];
  /** Counts the tables that were asked for, so that one which is found late is not opened. */
  #turn = 0;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get pack() {
    return this.#autosave.origin.pack;
  }

  close() {
    this.#turn++;
    this.#dropSideLines();
    this.table?.free();
    this.picture?.close();
    [this.table, this.view, this.picture] = [undefined, undefined, undefined];
    this.#listener.clear();
  }

  /**
   * Turns to a table. The one that was in play is in storage already.
   * @param {Table} table
   * @param {Autosave} autosave
   * @param {ImageBitmap} [picture]
   */
  open(table, autosave, picture) {
    this.close();
    [this.table, this.#autosave, this.picture] = [table, autosave, picture];
    table.speak(rustLanguage());
    const { game } = table.nearView();
    for (const action of [...switches(), ...experienceOf(game)]) table.act(action);
    table.act({ engine: this.#listener.engineState(game) });
    this.#settle(table, "greet", table.act("greet"), true);
  }

  /**
   * Closes the table in play while storage is searched, so that nothing is played on it meanwhile.
   * @template T
   * @param {Promise<T>} search
   * @param {(found: T) => void} then skipped if another table has been asked for since
   */
  async afterFinding(search, then) {
    this.close();
    const turn = this.#turn;
    const found = await search;
    if (turn === this.#turn) then(found);
  }

  /**
   * Opens a stored game or draft, and says whether it could.
   * @param {Entry | undefined} entry
   * @param {string} [news] a message from Rust, for the status to begin with
   */
  reopen(entry, news) {
    if (!entry) return false;
    let table;
    try {
      table = tableOf(entry, news);
    } catch (error) {
      this.#listener.setAside(error);
      return false;
    }
    // A side line that is opened for its own sake is a game like any other.
    this.open(table, new Autosave({ ...entry, isSideLine: false }));
    return true;
  }

  /**
   * Plays a table that came from a file or a link. A pack's level goes on from where it was left.
   * @type {(table: Table, pack?: PackLevel) => Promise<void>}
   */
  adopt(table, pack) {
    const play = /** @type {Stored} */ (table.stored());
    const search = Promise.all([twinOf(play), pack && latestInPack(play.game, pack.key, play.line.start)]);
    return this.afterFinding(search, ([twin, attempt]) => {
      /** @param {Entry | undefined} entry */
      const isSameLevel = (entry) => !pack || (entry?.pack?.key === pack.key && entry.pack.level === pack.level);
      if (isSameLevel(attempt) && isUnderWay(attempt) && this.reopen(attempt)) return table.free();
      this.open(table, new Autosave(twin?.isOpened && isSameLevel(twin) ? twin : { isOpened: true, pack }));
    });
  }

  /** Continues a game, or starts one. @param {Kind} game */
  resume(game) {
    return this.afterFinding(currentGame(game), (entry) => this.reopen(entry) || this.start(game));
  }

  /** A new game, perhaps after an action that the player need not see. @type {(game: Kind, first?: (view: View) => Action) => void} */
  start(game, first) {
    const table = new Table(game);
    if (first) for (const action of [{ journal: journalOf(game) }, first(table.nearView())]) table.act(action);
    this.open(table, new Autosave());
  }

  /** Goes on with a date's puzzle, or has it made. @type {(game: Kind, date: string) => Promise<void>} */
  daily(game, date) {
    const make = () => this.start(game, () => ({ newPuzzle: { daily: date } }));
    return this.afterFinding(dailyPuzzle(game, date), (entry) => this.reopen(entry) || make());
  }

  /** Goes on with a numbered level, or has it made. @type {(track: import("./storage/stars.js").Track, level: number) => Promise<void>} */
  climb(track, level) {
    const make = () => this.start(track.game, () => (track.isMystery ? { mysteryLevel: level } : { level }));
    return this.afterFinding(
      latestAttempt(track, level),
      (entry) => (isUnderWay(entry) && this.reopen(entry)) || make(),
    );
  }

  /**
   * Opens the editor on the latest draft, or else on the game's board.
   * @param {Kind} game
   * @param {{ isAfresh?: boolean }} [options] whether to leave the drafts so far in Recent games
   */
  edit(game, { isAfresh } = {}) {
    if (isAfresh) declineDrafts(game);
    const shown = this.view?.play && this.view.game === game ? this.table?.edit() : undefined;
    return this.afterFinding(Promise.all([currentDraft(game), currentGame(game)]), ([draft, entry]) => {
      if (this.reopen(draft)) return shown?.free();
      this.open(shown ?? editorOf(game, entry), new Autosave());
    });
  }

  /** Opens the editor on a board that was read, but is not sure or not legal. @type {(draft: string, picture?: ImageBitmap) => void} */
  mend(draft, picture) {
    const table = Table.mending(draft);
    // It is worth keeping before it is touched, unless nothing could be read.
    if (table) this.open(table, new Autosave({ isOpened: table.nearView().board.tokens.length > 0 }), picture);
  }

  /** Opens the editor on the latest draft, or else on an empty board. @param {Kind} game */
  enterByHand(game) {
    const blank = () => this.open(Table.blank(game), new Autosave());
    return this.afterFinding(currentDraft(game), (draft) => this.reopen(draft) || blank());
  }

  /** The editor's position becomes a game, and needs no draft any more. */
  playDraft() {
    if (!this.table) return;
    const [autosave, table] = [this.#autosave, tableFromFile(this.table.gameFile().text)];
    this.open(table, new Autosave({ isOpened: true }));
    autosave.discard();
  }

  applySettings() {
    for (const action of switches()) this.act(action);
  }

  /** Gives the table today's date, and whatever a backup has added to the journal. */
  renewJournal() {
    if (this.view) this.act({ journal: journalOf(this.view.game) });
  }

  /** Shows the table again, in the language that the page now speaks. */
  reword() {
    this.table?.speak(rustLanguage());
    this.act("recap");
  }

  /** @type {Act} */
  act = (action) => {
    if (!this.table) return undefined;
    const effect = this.table.act(action);
    if (effect.branch === "new") this.#autosave = new Autosave();
    if (effect.branch === "fork") this.#autosave = this.#autosave.fork(false);
    if (effect.branch === "detour") {
      [this.#reviewed, this.#autosave] = [this.#autosave, this.#autosave.fork(true)];
      this.#sideLines.push(this.#autosave);
    }
    if (effect.branch === "rejoin") {
      this.#autosave = this.#reviewed;
      this.#autosave.showAgain();
    }
    this.#settle(this.table, action, effect, effect.branch === "new");
    return effect;
  };

  /** @type {(table: Table, action: Action, effect: Effect, isAnotherBoard: boolean) => void} */
  #settle(table, action, effect, isAnotherBoard) {
    const view = table.nearView();
    this.view = view;
    if (effect.achievement) award(view.game, effect.achievement);
    noteProgress(view, effect, this.#autosave.id);
    if (view.play?.isGuided && effect.cue === "win") table.act({ guide: false });
    this.#save(table, view);
    if (!view.play?.isUnderReview) this.#dropSideLines();
    this.#listener.show({ view, effect, action, isAnotherBoard });
  }

  /** @type {(table: Table, view: View) => void} */
  #save(table, { game, editor, canUndo, canRedo, play: shown }) {
    const [autosave, play] = [this.#autosave, table.stored()];
    const catchUp = (/** @type {Entry} */ entry) => {
      if (table !== this.table || autosave !== this.#autosave) return;
      if (shown?.friend?.connection && entry.play) this.act({ catchUp: entry.play });
      else this.reopen(entry);
    };
    const isWorthKeeping = canUndo || canRedo || autosave.isStored || autosave.origin.isOpened;
    if (play) autosave.keep(game, { play }, catchUp);
    else if (editor && isWorthKeeping) autosave.keep(game, { draft: editor.draft }, catchUp);
  }

  /** Merges the table with storage once more, which another tab may have changed. */
  saveAgain() {
    this.#autosave.showAgain();
    if (this.table && this.view) this.#save(this.table, this.view);
  }

  #dropSideLines() {
    for (const autosave of this.#sideLines.splice(0)) autosave.discard();
  }
}

/** An editor on a stored game's board, or on a new one's if there is none that can be read. @type {(game: Kind, entry?: Entry) => Table} */
function editorOf(game, entry) {
  try {
    if (entry) return inspect(entry, (table) => table.edit());
  } catch {}
  const fresh = new Table(game);
  const editor = fresh.edit();
  fresh.free();
  return editor;
}
