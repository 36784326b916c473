// The invitation. A live game's is in view until the friend has come.

import { closeDialog, openDialog } from "../../base/dialog.js";
import { byId } from "../../base/dom.js";
import { say } from "../../base/language.js";
import { linkTo, loadLater, relayAddress } from "../../base/site.js";
import { newGameKey } from "../../parlour.js";
import { showAlert } from "../../shell/notices.js";

/** The game is live if the site has a relay. @type {(options: Options, side: Side, names: [string, string]) => Action} */
export const invitation = (options, side, names) => ({
  start: { friend: { options, side, names, key: relayAddress && newGameKey() } },
});

const field = () => byId("invitation-link", HTMLInputElement);

/** @param {View} view */
export function showInvitation({ modes: { friend } }) {
  const isWanted = relayAddress && friend?.channel && friend.isInviting;
  byId("invitation").hidden = !isWanted;
  if (!isWanted) return closeDialog("qr-dialog");
  const link = linkTo(friend.link);
  // Setting it needlessly would undo a selection.
  if (field().value !== link) field().value = link;
  field().onfocus = () => field().select();
}

export async function showInvitationCode() {
  try {
    const { drawCode } = /** @type {typeof import("./qr-code.js")} */ (await loadLater("features/friend/qr-code.js"));
    drawCode(byId("qr-code", HTMLCanvasElement), field().value);
    openDialog("qr-dialog", say("invitation-code"));
  } catch {
    showAlert(() => ({ text: say("invitation-code-missing") }));
  }
}
