// A live game's invitation, which is in view until the friend has come.

import { byId } from "../dom.js";
import { say } from "../language.js";
import { linkTo, loadLater, relayAddress } from "../site.js";
import { showAlert } from "./notices.js";

const field = () => byId("invitation-link", HTMLInputElement);

/** @type {(view: View, table?: import("../parlour.js").Table) => void} */
export function showInvitation({ play }, table) {
  const isWanted = relayAddress && play?.friend?.connection && play.friend.isInviting;
  byId("invitation").hidden = !isWanted;
  if (!isWanted || !table) return byId("qr-dialog", HTMLDialogElement).close();
  const link = linkTo(table.friendLink());
  // Setting it needlessly would undo a selection.
  if (field().value !== link) field().value = link;
  field().onfocus = () => field().select();
}

export async function showInvitationCode() {
  try {
    const { drawCode } = /** @type {typeof import("./qr-code.js")} */ (await loadLater("ui/qr-code.js"));
    drawCode(byId("qr-code", HTMLCanvasElement), field().value);
    byId("qr-dialog", HTMLDialogElement).showModal();
  } catch {
    showAlert(() => ({ text: say("invitation-code-missing") }));
  }
}
