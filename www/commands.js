// What each button, offer and shortcut does, by the name in its `data-command`.

import { byId } from "./dom.js";
import { sound } from "./sound.js";
import { Slot, tableOf } from "./storage/recents.js";
import { isOn, turn } from "./storage/settings.js";
import { thisTab } from "./storage/store.js";
import { download, openPack, share } from "./transfer.js";
import { openConsole } from "./ui/console.js";
import { askForNewGame } from "./ui/new-game.js";
import { askForPuzzle } from "./ui/puzzles.js";
import { showRecents } from "./ui/recents.js";

/**
 * @param {import("./desk.js").Desk} desk
 * @returns {(command: string) => void}
 */
export function commandsFor(desk) {
  const { act } = desk;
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
    if (desk.table) desk.open(tableOf(desk.table.gameFile().text), new Slot({ isOpened: true }));
  }

  /** @type {Record<string, (view: View) => void>} */
  const inGame = {
    newGame: (view) => view.play && askForNewGame(view, act),
    analyse: (view) => act({ analyse: !view.play?.marks }),
    review: () => act({ review: true }),
    closeReview() {
      act({ review: false });
      byId("canvas").focus({ preventScroll: true });
    },
    puzzles: () => askForPuzzle(act),
    edit: ({ game }) => desk.edit(game),
    leaveEditor({ game }) {
      thisTab.remove(`draft:${game}`);
      desk.resume(game);
    },
    playDraft,
    solveDraft(view) {
      const { seats } = view;
      playDraft(view);
      act(seats.length ? { analyse: true } : "showSolution");
      if (seats.length) act("hint");
    },
    nextLevel: () => openPack(desk, "next"),
    levels: () => openPack(desk, "list"),
    downloadBoard: () => download(desk.table?.boardFile()),
    downloadGame: () => download(desk.table?.gameFile()),
    share: () => share(desk.table?.link() ?? ""),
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

  return (command) => {
    if (command === "openFile") byId("picker").click();
    else if (command === "recents") showRecents(desk);
    else if (desk.view && command in inGame) inGame[command](desk.view);
    // The rest are Rust's own actions, under the same names.
    else if (desk.view) act(/** @type {Action} */ (command));
  };
}
