// What each button, offer and shortcut does, by the name in its `data-command`.

import { isAllowed } from "./allowed.js";
import { boards } from "./boards/index.js";
import { byId } from "./dom.js";
import { download } from "./download.js";
import { focusBoard } from "./input.js";
import { copyLink, copyMoves, sendToFriend, shareDaily } from "./sharing.js";
import { writeBackup } from "./storage/backup.js";
import { openPack, pasteLink, pickFile } from "./transfer.js";
import { openConsole } from "./ui/console.js";
import { showInvitationCode } from "./ui/invitation.js";
import { askForLevel } from "./ui/ladder.js";
import { askForLesson, openNextLesson } from "./ui/lessons.js";
import { askForNewGame } from "./ui/new-game.js";
import { clearAlert } from "./ui/notices.js";
import { askForPractice } from "./ui/practice.js";
import { askForPuzzle } from "./ui/puzzles.js";
import { showRecents } from "./ui/recents.js";
import { explainRules } from "./ui/rules.js";
import { showSettings } from "./ui/settings.js";
import { rememberSkill } from "./ui/skills.js";
import { wasmReady } from "./wasm.js";

/**
 * @param {import("./controller.js").Controller} controller
 * @param {import("./engine/book-loader.js").BookLoader} books
 * @returns {(command: ButtonCommand) => void}
 */
export function commandsFor(controller, books) {
  const { act } = controller;
  /** @type {(id: string) => void} */
  const openDialog = (id) => byId(id, HTMLDialogElement).showModal();

  /** @param {Again} again */
  function changeOpponent(again) {
    act({ again });
    const { view } = controller;
    if (view) for (const { player } of view.seats) rememberSkill(view.game, player);
  }

  const anywhere = {
    openFile: () => pickFile(),
    solveMyLevel: () => openDialog("solve-dialog"),
    choosePicture: () => pickFile("image/*"),
    async enterByHand() {
      await wasmReady;
      controller.enterByHand((boards.find(({ isForOne }) => isForOne) ?? boards[0]).name);
    },
    pasteLink: () => pasteLink(controller),
    recents: () => showRecents(controller),
    settings: () => showSettings(controller),
    shortcuts: () => showSettings(controller, { listsKeys: true }),
    backUp: async () => download(await writeBackup()),
  };

  /**
   * Every other command, but those that are Rust's actions of the same name, which the table itself may refuse.
   * @type {Record<Exclude<ButtonCommand, keyof typeof anywhere | Action>, (view: View, table: import("./parlour.js").Table) => void>}
   */
  const inGame = {
    newGame: (view) => askForNewGame(view, act, () => books.expect(view.game)),
    sameAgain: () => act({ again: "same" }),
    harder: () => changeOpponent("harder"),
    easier: () => changeOpponent("easier"),
    analyse: (view) => act({ analyse: !view.play?.marks }),
    review: () => act({ review: true }),
    closeReview() {
      act({ review: false });
      focusBoard();
    },
    puzzles: ({ game }) => askForPuzzle(game, controller),
    edit: ({ game }) => controller.edit(game),
    freshDraft: ({ game }) => controller.edit(game, { isAfresh: true }),
    leaveEditor: ({ game }) => controller.resume(game),
    playDraft: () => controller.playDraft(),
    solveDraft({ seats }) {
      controller.playDraft();
      for (const { side } of seats) act({ seat: [side, "person"] });
      // A level with unknown balls has begun to be found out by itself.
      if (controller.view?.play?.isSurvey) return;
      act(seats.length ? { analyse: true } : "solve");
      if (seats.length) act("hint");
    },
    addStackAndSolve() {
      act("addStack");
      act("solve");
    },
    retryEngine({ game }) {
      clearAlert();
      books.retry(game);
      act({ engine: books.stateOf(game) });
      act("reconsider");
    },
    nextLevel: () => openPack(controller, "next"),
    levels({ game }, table) {
      if (controller.pack) openPack(controller, "list");
      else askForLevel({ game, isMystery: table.stored()?.settings.ladder?.isMystery }, controller);
    },
    addPicture: () => pickFile("image/*"),
    lessons: ({ game }) => askForLesson(game, controller),
    practice: ({ game }) => askForPractice(game, controller),
    copyMoves: (_, table) => copyMoves(table),
    nextLesson: (view) => openNextLesson(view, controller),
    downloadBoard: (_, table) => download(table.boardFile()),
    downloadGame: (_, table) => download(table.gameFile()),
    share: ({ play }, table) =>
      play?.friend && !play.friend.connection ? sendToFriend(controller, table) : copyLink(table),
    qrCode: showInvitationCode,
    send: (_, table) => sendToFriend(controller, table),
    sendAgain: (_, table) => sendToFriend(controller, table),
    shareDaily,
    giveUp: () => act({ resign: true }),
    playOn: () => act({ resign: false }),
    console: () => openConsole(true),
    closeConsole: () => openConsole(false),
    rules: explainRules,
  };

  /** @type {<Handlers extends object>(command: string, handlers: Handlers) => command is string & keyof Handlers} */
  const isIn = (command, handlers) => command in handlers;

  return (command) => {
    const { view, table } = controller;
    if (isIn(command, anywhere)) anywhere[command]();
    else if (!isIn(command, inGame)) act(command);
    else if (view && table && isAllowed(command, view, controller.pack)) inGame[command](view, table);
  };
}
