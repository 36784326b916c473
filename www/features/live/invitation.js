// The links that bring another device to a match: the invitation, and a pass to the player's own seat.

import { closeDialog, openDialog } from "../../base/dialog.js";
import { byId } from "../../base/dom.js";
import { say } from "../../base/language.js";
import { isOnlyLocal, linkTo, loadLater, relayAddress } from "../../base/site.js";
import { act, controller } from "../../shell/controller.js";
import { copy } from "../../shell/sharing.js";

/** @type {(id: string, route: string) => void} */
function showLink(id, route) {
  const [field, link] = [byId(id, HTMLInputElement), linkTo(route)];
  // Setting it needlessly would undo a selection.
  if (field.value !== link) field.value = link;
  field.onfocus = () => field.select();
}

/** @param {string} id */
const linkIn = (id) => byId(id, HTMLInputElement).value;

/** The invitation is in view until the friend has come, and a pass until it is used. @param {View} view */
export function showLinks({ modes: { live } }) {
  const invitation = relayAddress && live?.isInviting ? live.link : null;
  byId("invitation").hidden = !invitation;
  if (invitation) showLink("invitation-link", invitation);
  else closeDialog("qr-dialog");
  if (!live?.passLink) closeDialog("pass-dialog");
}

/** Draws a link for a camera, unless no other device could open it. Says whether it has. @type {(id: string, link: string) => Promise<boolean>} */
async function showCode(id, link) {
  const canvas = byId(id, HTMLCanvasElement);
  canvas.hidden = true;
  if (isOnlyLocal()) return false;
  try {
    const { drawCode } = /** @type {typeof import("./qr-code.js")} */ (await loadLater("features/live/qr-code.js"));
    drawCode(canvas, link);
    canvas.hidden = false;
  } catch (error) {
    console.warn("No QR code was made:", error);
  }
  return !canvas.hidden;
}

export async function showInvitationCode() {
  const isDrawn = await showCode("qr-code", linkIn("invitation-link"));
  const trouble = isOnlyLocal() ? "invitation-local" : "invitation-code-missing";
  byId("qr-note").textContent = say(isDrawn ? "invitation-code-note" : trouble);
  openDialog("qr-dialog", say("invitation-code"));
}

export async function showPass() {
  act({ live: "offerPass" });
  const route = controller.view?.modes.live?.passLink;
  if (!route) return;
  showLink("pass-link", route);
  await showCode("pass-code", linkIn("pass-link"));
  openDialog("pass-dialog", say("live-other-device"));
}

export const copyPass = () => copy(linkIn("pass-link"), "live-pass-copied");
