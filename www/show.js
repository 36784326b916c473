// Shows a change of the table on every part of the page.

import { download } from "./download.js";
import { closeOverlays } from "./input.js";
import { routeTo } from "./router.js";
import { sound } from "./sound.js";
import { keepingFocus, showButtons } from "./ui/buttons.js";
import { transcribe } from "./ui/console.js";
import { showCopying, showSteps } from "./ui/copying.js";
import { showEditor } from "./ui/editor.js";
import { showGoals } from "./ui/goals.js";
import { showHistory } from "./ui/history.js";
import { showInvitation } from "./ui/invitation.js";
import { showLegend } from "./ui/legend.js";
import { announce, clearAlert, clearNotice } from "./ui/notices.js";
import { showOfflineState } from "./ui/offline.js";
import { showReview } from "./ui/review.js";
import { showName } from "./ui/rules.js";
import { showScreenshot } from "./ui/screenshot.js";
import { showSeats } from "./ui/seats.js";
import { showStatus } from "./ui/status.js";

/**
 * @param {import("./controller.js").Change} change
 * @param {import("./controller.js").Controller} controller
 * @param {import("./stage/stage.js").Stage} stage
 */
export function showChange({ view, effect, action, isAnotherBoard }, controller, stage) {
  routeTo(view);
  if (action === "greet") closeOverlays();
  if (action === "greet" && view.editor) scrollTo(0, 0);
  showName(view);
  for (const showPart of [showSeats, showGoals, showLegend, showReview, showEditor, showCopying])
    showPart(view, controller.act);
  showScreenshot(view, controller.picture);
  showInvitation(view, controller.table);
  // These measure the room that the others have left.
  keepingFocus(() => {
    showStatus(view, controller.pack);
    showButtons(view, controller.pack);
  });
  showHistory(view, controller.act);
  transcribe(effect.transcript, isAnotherBoard || action === "recap");
  stage.show(view, effect.cue, isAnotherBoard, action);
  showSteps(view, stage.spots);
  announce(effect.announcement);
  if (isAnotherBoard || action === "recap") showOfflineState(controller);
  // The player has gone on. A move of the computer's is no sign that they have read a message.
  if (isAnotherBoard || effect.branch || (effect.cue && action !== "tick")) {
    clearAlert();
    clearNotice("passing");
  }
  if (effect.cue) sound(effect.cue, effect.cue === "refusal" ? 0 : stage.untilRest * 0.7);
  if (effect.download && controller.table) download(controller.table.boardFile());
}
