// Beginning a game with a friend, and sending them its link.

import { isOnlyLocal, linkTo, relayAddress } from "../../base/site.js";
import { offerToShare } from "../../shell/sharing.js";

/** The game is live if the site has a relay. @type {(options: Options, side: Side, names: [string, string]) => Action} */
export function invitation(options, side, names) {
  const start = { options, side, names };
  return { start: relayAddress ? { live: start } : { friend: start } };
}

/**
 * @param {string} route
 * @param {string} words what goes with the link
 * @param {Label | undefined} notice what to say once it is copied. An invitation has none of its own
 * @param {() => void} onGone
 */
export function sendToFriend(route, words, notice, onGone) {
  const ofInvitation = isOnlyLocal() ? "invitation-copied-local" : "invitation-copied";
  return offerToShare({ text: words, url: linkTo(route) }, notice ?? ofInvitation, { copiesText: !notice, onGone });
}
