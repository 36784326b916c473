// A game by link with a friend who is elsewhere, and what it shares with a live one.

import { say } from "../../base/language.js";
import { act, controller } from "../../shell/controller.js";
import { usualOptions } from "../../shell/usual-options.js";
import { progress } from "../../storage/progress.js";
import { showAwaited } from "./awaited.js";
import { invitation, sendToFriend } from "./inviting.js";
import { lastNames, showFriendsSeats } from "./names.js";

/** @param {View} view */
function send({ modes: { friend }, length }) {
  if (!friend) return;
  const onGone = () => controller.view?.modes.friend?.link === friend.link && act({ friend: "sent" });
  return sendToFriend(
    friend.link,
    friend.note,
    friend.isInviting && length === 0 ? undefined : "friend-link-copied",
    onGone,
  );
}

/** @param {Kind} game */
const invite = (game) =>
  controller.start(game, (view) => invitation(usualOptions(view), "first", [lastNames()[0], ""]));

/** @type {Feature} */
export const friend = {
  commands: {
    "friend.send": { inGame: send },
    "table.share": { when: ({ modes }) => modes.friend !== null, inGame: send },
  },

  show: ({ view }) => showFriendsSeats(view),

  showHome: () => progress && showAwaited(),

  cardButtons: ({ name, isForOne }) =>
    isForOne ? [] : [{ row: "more", order: 2, label: say("invite-a-friend"), open: () => invite(name) }],
};
