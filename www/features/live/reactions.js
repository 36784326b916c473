// Choosing a reaction to send.

import { closeDialog, openDialog } from "../../base/dialog.js";
import { byId, element } from "../../base/dom.js";
import { say } from "../../base/language.js";
import { isOn, turn } from "../../storage/settings.js";
import { reactionWords, showReaction } from "./bubbles.js";
import { sendReaction } from "./relay/following.js";

/** @param {string} name */
function choice(name) {
  const onclick = () => {
    closeDialog("reactions-dialog");
    sendReaction(name);
    showReaction(name, true);
  };
  return element("button", { onclick }, ...reactionWords(name));
}

/** @param {View} view */
function askForReaction({ modes }) {
  const [codes, box] = [modes.live?.channel?.reactions?.codes ?? [], byId("shows-reactions", HTMLInputElement)];
  byId("reactions").replaceChildren(...codes.map(([name]) => choice(name)));
  Object.assign(box, { checked: isOn("reactions"), onchange: () => turn("reactions", box.checked) });
  openDialog("reactions-dialog", say("react"));
}

/** @type {Handler} */
export const reacting = {
  inGame: askForReaction,
  isAllowed: ({ modes: { live } }) => Boolean(live?.side && live.connection.isFriendHere),
};
