// A game with a friend who is elsewhere: by link, or live.

import { say } from "../../base/language.js";
import { linkTo } from "../../base/site.js";
import { act, controller } from "../../shell/controller.js";
import { offerToShare } from "../../shell/sharing.js";
import { usualOptions } from "../../shell/usual-options.js";
import { progress } from "../../storage/progress.js";
import { showAwaited } from "./awaited.js";
import { invitation, showInvitation, showInvitationCode } from "./invitation.js";
import { lastNames, showFriendsSeats } from "./names.js";
import { followHome, followTable } from "./relay/following.js";

/** @param {View} view */
function sendToFriend({ modes: { friend }, length }) {
  if (!friend) return;
  const { link, note, channel, isInviting, connection } = friend;
  const isInvitation = isInviting && (connection.relay === "up" || length === 0);
  const notice = isInvitation ? "invitation-copied" : channel ? "link-copied" : "friend-link-copied";
  const onGone = () => controller.view?.modes.friend?.link === link && act({ friend: "sent" });
  return offerToShare({ text: note, url: linkTo(link) }, notice, { copiesText: isInvitation, onGone });
}

/** @param {Kind} game */
const invite = (game) =>
  controller.start(game, (view) => invitation(usualOptions(view), "first", [lastNames()[0], ""]));

/** @param {View} view */
const isLive = ({ modes }) => Boolean(modes.friend?.channel);

/** @type {Feature} */
export const friend = {
  commands: {
    "friend.send": { inGame: sendToFriend },
    "page.qrCode": { inGame: showInvitationCode },
    "table.share": { when: (view) => view.modes.friend !== null && !isLive(view), inGame: sendToFriend },
    "table.undo": {
      when: isLive,
      // Beside "Take back" it would seem to do the same, and the list of moves goes back as well.
      isInBar: ({ isFinished, place, length, isDue }) => isFinished || (place < length && !isDue),
    },
  },

  show({ view }) {
    showFriendsSeats(view);
    showInvitation(view);
    queueMicrotask(followTable);
  },

  clear: () => queueMicrotask(followTable),

  showHome() {
    if (!progress) return;
    showAwaited();
    followHome(showAwaited);
  },

  isAwaited: ({ modes: { friend } }) => Boolean(friend?.channel && friend.isToMove && !friend.isInviting),

  cardButtons: ({ name, isForOne }) =>
    isForOne ? [] : [{ row: "ways", order: 2, label: say("invite-a-friend"), open: () => invite(name) }],
};
