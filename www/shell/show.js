// Shows a change of the table on every part of the page.

import { closeOverlays } from "../base/input.js";
import { keepingFocus, showButtons } from "./buttons.js";
import { transcribe } from "./console/index.js";
import { controller } from "./controller.js";
import { download } from "./download.js";
import { features } from "./features.js";
import { showGoals } from "./goals.js";
import { showHistory } from "./history.js";
import { showLegend } from "./legend.js";
import { announce, clearAlert, clearAnnouncements, clearNotice } from "./notices.js";
import { showOfflineState } from "./offline-state.js";
import { routeTo } from "./router.js";
import { showSeats } from "./seats.js";
import { showSoundSwitch, soundChange } from "./sound.js";
import { delayResult, showStatus, showTitle } from "./status.js";

/** @type {(change: Change, stage: import("../stage/stage.js").Stage) => void} */
export function showChange(change, stage) {
  const { view, effect, action } = change;
  const news = action && "news" in action ? action.news : undefined;
  const isAfresh = effect.isAnotherBoard || news === "reworded";
  routeTo(view);
  if (news === "shown") closeOverlays();
  if (effect.isAnotherBoard) clearAnnouncements();
  for (const showPart of [showTitle, showSeats, showGoals, showLegend]) showPart(view);
  for (const feature of features) feature.show?.(change);
  // These measure the room that the others have left.
  keepingFocus(() => {
    showStatus(view);
    showButtons(view);
  });
  showHistory(view);
  transcribe(effect.transcript, isAfresh);
  const before = stage.view;
  stage.show(change);
  if (view.ending !== before?.ending) delayResult(stage.untilRest);
  announce(effect.announcement);
  if (isAfresh) showOfflineState();

  // A move that the player did not make is no sign that they have read a message.
  const isPlayersOwn = action !== undefined && !("table" in action && action.table === "tick");
  if (effect.isAnotherBoard || effect.left.length || (effect.cue && isPlayersOwn)) {
    clearAlert();
    clearNotice("passing");
  }
  showSoundSwitch();
  soundChange(change, before, stage.untilRest);
  if (effect.download && controller.table) download(controller.table.boardFile());
}
