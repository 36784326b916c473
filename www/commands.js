// What each button, offer and shortcut does, by the name in its `data-command`.

import { byId } from "./dom.js";
import { sound } from "./sound.js";
import { StoredGame, tableOf } from "./storage/recents.js";
import { isOn, turn } from "./storage/settings.js";
import { thisTab } from "./storage/store.js";
import { download, openPack, share } from "./transfer.js";
import { openConsole } from "./ui/console.js";
import { askForNewGame } from "./ui/new-game.js";
import { askForPuzzle } from "./ui/puzzles.js";
import { showRecents } from "./ui/recents.js";

/**
 * @param {import("./controller.js").Controller} controller
 * @returns {(command: Command) => void}
 */
export function commandsFor(controller) {
  const { act } = controller;
  /** @type {(id: string) => void} */
  const openDialog = (id) => byId(id, HTMLDialogElement).showModal();

  /** @param {import("./storage/settings.js").Setting} setting */
  function toggle(setting) {
    turn(setting, !isOn(setting));
    act({ warnOfDeadEnds: isOn("deadEnds") });
  }

  /** @param {View} view */
  function playDraft({ game }) {
    thisTab.remove(`draft:${game}`);
    if (controller.table)
      controller.open(tableOf(controller.table.gameFile().text), new StoredGame({ isOpened: true }));
  }

  /**
   * Every command but those that work on any page, and those that are Rust's actions of the same name.
   * @type {Record<Exclude<Command, "openFile" | "recents" | Action>, (view: View) => void>}
   */
  const inGame = {
    newGame: (view) => view.play && askForNewGame(view, act),
    analyse: (view) => act({ analyse: !view.play?.marks }),
    review: () => act({ review: true }),
    closeReview() {
      act({ review: false });
      byId("canvas").focus({ preventScroll: true });
    },
    puzzles: () => askForPuzzle(act),
    edit: ({ game }) => controller.edit(game),
    leaveEditor({ game }) {
      thisTab.remove(`draft:${game}`);
      controller.resume(game);
    },
    playDraft,
    solveDraft(view) {
      const { seats } = view;
      playDraft(view);
      act(seats.length ? { analyse: true } : "showSolution");
      if (seats.length) act("hint");
    },
    nextLevel: () => openPack(controller, "next"),
    levels: () => openPack(controller, "list"),
    downloadBoard: () => controller.table && download(controller.table.boardFile()),
    downloadGame: () => controller.table && download(controller.table.gameFile()),
    share: () => share(controller.table?.link() ?? ""),
    console: (view) => view.play && openConsole(true),
    closeConsole: () => openConsole(false),
    deadEnds: () => toggle("deadEnds"),
    sound() {
      toggle("sound");
      sound("move");
    },
    rules: () => openDialog("rules-dialog"),
    shortcuts() {
      const box = byId("letter-keys", HTMLInputElement);
      Object.assign(box, { checked: isOn("letterKeys"), onchange: () => turn("letterKeys", box.checked) });
      openDialog("shortcuts-dialog");
    },
  };

  /** @type {(command: Command) => command is keyof typeof inGame} */
  const isHandledHere = (command) => command in inGame;

  return (command) => {
    if (command === "openFile") byId("picker").click();
    else if (command === "recents") showRecents(controller);
    else if (controller.view && isHandledHere(command)) inGame[command](controller.view);
    else if (controller.view) act(/** @type {Action} */ (command));
  };
}
