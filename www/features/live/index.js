// A live match with a friend who is elsewhere.

import { act, controller } from "../../shell/controller.js";
import { progress } from "../../storage/progress.js";
import { showAwaited } from "../friend/awaited.js";
import { sendToFriend } from "../friend/inviting.js";
import { changeName } from "../friend/names.js";
import { copyPass, showInvitationCode, showLinks, showPass } from "./invitation.js";
import { reacting } from "./reactions.js";
import { followHome, followTable } from "./relay/following.js";

/** @param {View} view */
function send({ modes: { live } }) {
  if (!live?.link) return;
  const onGone = () => controller.view?.modes.live?.link === live.link && act({ live: "sent" });
  return sendToFriend(live.link, live.note, live.isInviting ? undefined : "live-link-copied", onGone);
}

/** The home page lists a result or an answer until the player has had it in view. */
function noteWhatIsSeen() {
  if (controller.view?.modes.live?.hasUnseenNews && !document.hidden) act({ live: "seen" });
}
document.addEventListener("visibilitychange", noteWhatIsSeen);

/** @type {Feature} */
export const live = {
  commands: {
    "live.send": { inGame: send },
    "live.name": { inGame: changeName },
    "live.offerPass": { inGame: showPass },
    "page.copyPass": { inGame: copyPass },
    "page.react": reacting,
    "page.qrCode": { inGame: showInvitationCode },
    "table.undo": {
      when: ({ modes }) => modes.live !== null,
      // Beside "Take back" it would seem to do the same, and the list of moves goes back as well.
      isInBar: ({ isFinished, place, length, isDue }) => isFinished || (place < length && !isDue),
    },
  },

  show({ view }) {
    showLinks(view);
    queueMicrotask(followTable);
    queueMicrotask(noteWhatIsSeen);
  },

  clear: () => queueMicrotask(followTable),

  showHome: () => progress && followHome(showAwaited),

  isAwaited: ({ modes: { live } }) => Boolean(live?.waiting && !live.isInviting),
};
