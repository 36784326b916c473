// The commands that mean the same in every way to play.

import { writeBackup } from "../storage/backup.js";
import { openConsole } from "./console/index.js";
import { act } from "./controller.js";
import { download } from "./download.js";
import { clearAlert } from "./notices.js";
import { openPack, pasteLink, pickFile } from "./opening.js";
import { engine } from "./play.js";
import { showRecents } from "./recents/index.js";
import { explainRules } from "./rules/index.js";
import { showSettings } from "./settings/index.js";
import { copy, copyLink } from "./sharing.js";

/** @param {View} view */
function retryEngine({ game }) {
  clearAlert();
  engine.books.retry(game);
  act({ news: { engine: engine.books.stateOf(game) } });
  act({ news: "reconsider" });
}

/** @type {Commands} */
export const sharedCommands = {
  "table.undo": { key: "u", keepsFocus: true },
  "table.redo": { key: "r", keepsFocus: true },
  "table.nudge": { key: "h", keepsFocus: true },
  "table.downloadBoard": { inGame: (_, table) => download(table.boardFile()) },
  "table.downloadGame": { inGame: (_, table) => download(table.gameFile()) },
  "table.share": { inGame: (_, table) => copyLink(table, "link-copied") },
  "table.copyMoves": {
    inGame: (_, table) => copy(table.listOfMoves() ?? "", "moves-copied"),
    // It is for other solvers, so it shows once a game is being studied.
    isInMenu: ({ isFinished }) => isFinished,
  },
  "table.retryEngine": { inGame: retryEngine },
  "table.listPack": { inGame: () => openPack("list") },
  "table.nextInPack": { inGame: () => openPack("next") },

  "page.openFile": { key: "o", anywhere: () => pickFile() },
  "page.pasteLink": { anywhere: pasteLink },
  "page.recents": { anywhere: showRecents },
  "page.backUp": { anywhere: async () => download(await writeBackup()) },
  "page.settings": { anywhere: () => showSettings() },
  "page.shortcuts": { key: "?", anywhere: () => showSettings({ listsKeys: true }) },
  "page.rules": { inGame: explainRules, isInBar: ({ length, board }) => length === 0 && !board.isDraft },
  "page.console": {
    key: "c",
    inGame: () => openConsole(true),
    isAllowed: ({ allowed }) => allowed.includes("table.type"),
  },
  "page.closeConsole": { inGame: () => openConsole(false) },
};
