// Starts the wasm, and wires the desk to everything that shows it or acts on it.

import { commandsFor } from "./commands.js";
import { Desk } from "./desk.js";
import { byId } from "./dom.js";
import { EngineClient } from "./engine/client.js";
import { goOffline } from "./offline.js";
import init from "./parlour.js";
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
import { announce, clearPassingNotice, showAlert, showNotice } from "./ui/notices.js";
import { reportUnreadable } from "./ui/recents.js";
import { showReview } from "./ui/review.js";
import { showRules } from "./ui/rules.js";
import { showSeats } from "./ui/seats.js";
import { showStatus } from "./ui/status.js";

/** The pause after a piece has landed, before the computer moves. */
const BREATH = 320;

export async function start() {
  await init();
  const canvas = byId("canvas", HTMLCanvasElement);
  const desk = new Desk(show);
  /** The engine may report after the game has been left. @type {(action: Action) => void} */
  const actIfOpen = (action) => void (desk.view && desk.act(action));
  const stage = new Stage(canvas, byId("outline"), desk.act);
  const engine = new EngineClient(actIfOpen, () =>
    showAlert("The engine will not start. Reload the page to try again; your game is kept."),
  );
  const run = commandsFor(desk);
  let [tick, readyAt] = [0, 0];

  /** @param {import("./desk.js").Change} change */
  function show({ view, effect, isAnotherBoard }) {
    routeTo(view);
    showRules(view.game);
    showStatus(view, desk.slot.pack);
    for (const showPart of [showSeats, showHistory, showReview, showEditor]) showPart(view, desk.act);
    transcribe(effect.transcript, isAnotherBoard);
    stage.show(view, effect.cue, isAnotherBoard);
    announce(effect.announcement);
    if (effect.cue || isAnotherBoard) clearPassingNotice();
    if (effect.cue) sound(effect.cue, effect.cue === "refusal" ? 0 : stage.untilRest * 0.7);
    if (effect.download) download(desk.table?.boardFile());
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
    if (control?.dataset.command) run(control.dataset.command);
    // Only a click on the backdrop has the dialog itself as its target.
    if (target instanceof HTMLDialogElement) target.close();
    else if (control?.hasAttribute("data-closes")) control.closest("dialog")?.close();
  });
  listenToPointer(canvas, stage, desk.act);
  listenForShortcuts(() => desk.view !== undefined, run, boardKeys(canvas, stage, desk.act, announce));
  listenToConsole(desk.act);
  listenForFiles(desk);
  const warnOfStorage = () =>
    showNotice(
      "This browser is not letting Parlour store anything, so nothing is being kept. Use Download game to keep a game.",
      { isLasting: true },
    );
  lasting.addEventListener("refused", warnOfStorage, { once: true });

  const follow = () => followRoute(desk, () => engine.want([]));
  addEventListener("hashchange", follow);
  byId("boot").remove();
  follow();
  reportUnreadable();
  // Storing the site can wait until the first board has been drawn.
  setTimeout(() => goOffline().catch((error) => console.warn("Parlour will not work offline:", error)), 1500);
}
