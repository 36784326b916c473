// Wires the controller to everything that shows it or acts on it.

import { boards } from "./boards/index.js";
import { commandsFor } from "./commands.js";
import { Controller } from "./controller.js";
import { byId } from "./dom.js";
import { EngineClient } from "./engine/client.js";
import { followOtherTabs } from "./friend.js";
import { closeOverlays, focusBoard, screenInput } from "./input.js";
import { explain, language, say, speak } from "./language.js";
import { goOffline } from "./offline.js";
import { followTable } from "./relay/following.js";
import { followRoute } from "./router.js";
import { listenForShortcuts } from "./shortcuts.js";
import { showChange } from "./show.js";
import { boardKeys } from "./stage/keyboard.js";
import { listenToPointer } from "./stage/pointer.js";
import { Stage } from "./stage/stage.js";
import { recoverUnsaved } from "./storage/autosave.js";
import { inOrder } from "./storage/database.js";
import { mendFutureTimes } from "./storage/games.js";
import { dateBefore } from "./storage/progress.js";
import { hasVersion1, migrate } from "./storage/version-1.js";
import { listenForFiles, openSharedFile } from "./transfer.js";
import { listenToConsole } from "./ui/console.js";
import { pauseBetweenSteps } from "./ui/copying.js";
import { offerLanguages } from "./ui/languages.js";
import { announce, clearAlert, clearNotice, showAlert } from "./ui/notices.js";
import { showOfflineState } from "./ui/offline.js";
import { reportUnreadable } from "./ui/recents.js";
import { listenForSamples } from "./ui/rules.js";
import { reportUnkept } from "./ui/unkept.js";
import { wasmReady } from "./wasm.js";

/** The pause after a piece has landed, before the computer moves. */
const BREATH = 320;
/** A second tap on one spot within so long is a slip of the finger, and not the next move. */
const SLIP = 400;
/** The buttons that keep the focus when a key presses them. */
const REPEATED = ["undo", "redo", "nudge", "analyse", "pause", "showSolution"];

/** The controller, with the board and the engine that follow it. @param {HTMLCanvasElement} canvas */
function assemble(canvas) {
  let [tick, readyAt] = [0, 0];
  /** @type {Controller} */
  const controller = new Controller({
    show(change) {
      const { view, effect, action, isAnotherBoard } = change;
      showChange(change, controller, stage);
      engine.want(view.play?.questions ?? []);
      if (view.play?.expectsBook) engine.books.expect(view.game);
      if (effect.cue || isAnotherBoard)
        readyAt = performance.now() + stage.untilRest + (view.play?.isSolution ? pauseBetweenSteps() : BREATH);
      // A friend has taken their own time.
      if (typeof action === "object" && "catchUp" in action) readyAt = 0;
      clearTimeout(tick);
      if (view.play?.isDue) tick = setTimeout(() => controller.act("tick"), readyAt - performance.now());
      queueMicrotask(() => followTable(controller));
    },
    clear() {
      clearTimeout(tick);
      engine.want([]);
      stage.clear();
      queueMicrotask(() => followTable(controller));
    },
    engineState: (game) => engine.books.stateOf(game),
    setAside(error) {
      // After the game that is shown in its place, which would clear it.
      queueMicrotask(() => showAlert(() => ({ text: say("stored-set-aside", { reason: explain(error).reason }) })));
    },
  });
  let latest = { action: "", at: 0 };
  /** A touch waits for nothing: it stops a line that is playing, and has a reply that is ready played first. @type {Act} */
  const touch = (action) => {
    const { allowed = [], play } = controller.view ?? {};
    const isRepeat = JSON.stringify(action) === latest.action && performance.now() < latest.at + SLIP;
    latest = { action: JSON.stringify(action), at: performance.now() };
    if (allowed.includes("pause")) controller.act("pause");
    else if (play?.isDue && !play.isSolution) {
      // What was due may have been a correction, or the end of the game.
      if (isRepeat || controller.act("tick")?.cue !== "move") return undefined;
    }
    return controller.act(action);
  };
  const stage = new Stage(canvas, byId("outline"), touch);
  const engine = new EngineClient({
    act: controller.act,
    bookChanged(game) {
      if (game === controller.view?.game) controller.act({ engine: engine.books.stateOf(game) });
      if (engine.books.stateOf(game) === "ready") showOfflineState(controller);
    },
    gaveUp() {
      controller.act({ engine: "failed" });
      showAlert(() => ({ text: say("engine-will-not-start") }));
    },
  });
  return { controller, stage, engine, touch };
}

/** @param {(command: ButtonCommand) => void} run */
function listenToButtons(run) {
  addEventListener("click", ({ target, detail }) => {
    const control = target instanceof Element ? target.closest("button") : null;
    const isInMenu = Boolean(control?.closest("#menu"));
    if (isInMenu) byId("menu").hidePopover();
    // Only a click on the backdrop has the dialog itself as its target.
    if (target instanceof HTMLDialogElement) target.close();
    else if (control?.hasAttribute("data-closes")) control.closest("dialog")?.close();
    if (control?.dataset.command) {
      const isToBePressedAgain = detail === 0 && !isInMenu && REPEATED.includes(control.dataset.command);
      if (!isToBePressedAgain) focusBoard();
      run(/** @type {ButtonCommand} */ (control.dataset.command));
    }
  });
  byId("menu").addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Element && !relatedTarget.closest("#menu, [popovertarget]"))
      byId("menu").hidePopover();
  });
}

/** A timer stands still while a device sleeps, so the date is looked at on waking too. @param {() => void} listener */
function onNewDay(listener) {
  let today = dateBefore();
  const look = () => {
    if (today === dateBefore()) return;
    today = dateBefore();
    listener();
  };
  setInterval(look, 60_000);
  document.addEventListener("visibilitychange", look);
}

export async function start() {
  await speak(document.documentElement.lang);
  const canvas = byId("canvas", HTMLCanvasElement);
  const { controller, stage, engine, touch } = assemble(canvas);
  const run = commandsFor(controller, engine.books);

  screenInput();
  listenToButtons(run);
  listenToPointer(canvas, stage, touch);
  listenForShortcuts(() => controller.view !== undefined, run, boardKeys(canvas, stage, touch, announce));
  listenToConsole(controller.act);
  listenForFiles(controller);
  followOtherTabs(controller);
  listenForSamples();
  offerLanguages();
  reportUnkept(() => run("backUp"));

  inOrder(recoverUnsaved);
  for (const { name } of boards) inOrder(() => mendFutureTimes(name));
  if (hasVersion1()) inOrder(() => wasmReady.then(migrate));
  addEventListener("hashchange", () => {
    closeOverlays();
    clearAlert();
    clearNotice("passing");
    followRoute(controller);
  });
  const renewHome = () => byId("home").hidden || followRoute(controller);
  const renew = () => (controller.view ? controller.renewJournal() : renewHome());
  addEventListener("storedchange", renew);
  onNewDay(renew);
  language.addEventListener("change", () => (controller.view ? controller.reword() : renewHome()));
  await Promise.all([followRoute(controller), wasmReady]);
  byId("boot").remove();
  reportUnreadable();
  openSharedFile(controller);
  // Storing the site can wait until the first board has been drawn.
  const keepSite = () => goOffline(() => showOfflineState(controller));
  setTimeout(() => keepSite().catch((error) => console.warn("Parlour will not work offline:", error)), 1500);
}
