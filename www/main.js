// Wires the controller to everything that shows it or acts on it.

import { commandsFor } from "./commands.js";
import { Controller } from "./controller.js";
import { byId } from "./dom.js";
import { EngineClient } from "./engine/client.js";
import { language, say, speak } from "./language.js";
import { goOffline } from "./offline.js";
import { followRoute, routeTo } from "./router.js";
import { listenForShortcuts } from "./shortcuts.js";
import { sound } from "./sound.js";
import { boardKeys } from "./stage/keyboard.js";
import { listenToPointer } from "./stage/pointer.js";
import { Stage } from "./stage/stage.js";
import { isOn, turn } from "./storage/settings.js";
import { lasting } from "./storage/store.js";
import { download, listenForFiles } from "./transfer.js";
import { listenToConsole, transcribe } from "./ui/console.js";
import { showEditor } from "./ui/editor.js";
import { showHistory } from "./ui/history.js";
import { offerLanguages } from "./ui/languages.js";
import { announce, clearPassingNotice, showAlert, showLastingNotice, showNotice } from "./ui/notices.js";
import { reportUnreadable } from "./ui/recents.js";
import { showReview } from "./ui/review.js";
import { showRules } from "./ui/rules.js";
import { showSeats } from "./ui/seats.js";
import { showStatus } from "./ui/status.js";
import { wasmReady } from "./wasm.js";

/** The pause after a piece has landed, before the computer moves. */
const BREATH = 320;

export async function start() {
  await speak(document.documentElement.lang);
  offerLanguages();
  const canvas = byId("canvas", HTMLCanvasElement);
  const controller = new Controller(show);
  /** The engine may report after the game has been left. @type {(action: Action) => void} */
  const actIfOpen = (action) => void (controller.view && controller.act(action));
  const stage = new Stage(canvas, byId("outline"), controller.act);
  const engine = new EngineClient(actIfOpen, () => showAlert(() => ({ text: say("engine-will-not-start") })));
  const run = commandsFor(controller);
  let [tick, readyAt] = [0, 0];

  /** @param {import("./controller.js").Change} change */
  function show({ view, effect, isAnotherBoard, isReworded }) {
    routeTo(view);
    showRules(view.game);
    showStatus(view, controller.stored.pack);
    for (const showPart of [showSeats, showHistory, showReview, showEditor]) showPart(view, controller.act);
    transcribe(effect.transcript, isAnotherBoard || isReworded);
    stage.show(view, effect.cue, isAnotherBoard);
    announce(effect.announcement);
    if (effect.cue || isAnotherBoard) clearPassingNotice();
    if (effect.cue) sound(effect.cue, effect.cue === "refusal" ? 0 : stage.untilRest * 0.7);
    if (effect.download && controller.table) download(controller.table.boardFile());
    if (view.play?.tip && !isOn("toldOdds")) {
      turn("toldOdds", true);
      showNotice(view.play.tip);
    }

    engine.want(view.play?.questions ?? []);
    if (effect.cue || isAnotherBoard) readyAt = performance.now() + stage.untilRest + BREATH;
    clearTimeout(tick);
    if (view.play?.isDue) tick = setTimeout(() => actIfOpen("tick"), readyAt - performance.now());
  }

  addEventListener("click", ({ target }) => {
    const control = target instanceof Element ? target.closest("button") : null;
    if (control?.closest("#menu")) byId("menu").hidePopover();
    if (control?.dataset.command) run(/** @type {Command} */ (control.dataset.command));
    // Only a click on the backdrop has the dialog itself as its target.
    if (target instanceof HTMLDialogElement) target.close();
    else if (control?.hasAttribute("data-closes")) control.closest("dialog")?.close();
  });
  listenToPointer(canvas, stage, controller.act);
  listenForShortcuts(() => controller.view !== undefined, run, boardKeys(canvas, stage, controller.act, announce));
  listenToConsole(controller.act);
  listenForFiles(controller);
  const warnOfStorage = () => showLastingNotice(() => ({ text: say("storage-refused") }));
  lasting.addEventListener("refused", warnOfStorage, { once: true });

  const follow = () => followRoute(controller, () => engine.want([]));
  addEventListener("hashchange", follow);
  language.addEventListener("change", () => (controller.view ? controller.reword() : follow()));
  await Promise.all([follow(), wasmReady]);
  byId("boot").remove();
  reportUnreadable();
  // Storing the site can wait until the first board has been drawn.
  setTimeout(() => goOffline().catch((error) => console.warn("Parlour will not work offline:", error)), 1500);
}
