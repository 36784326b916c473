// Games and results going out as links.

import { byId } from "./dom.js";
import { say } from "./language.js";
import { linkTo } from "./site.js";
import { streak } from "./storage/progress.js";
import { clearNotice, showLastingNotice, showNotice } from "./ui/notices.js";

/** @typedef {import("./parlour.js").Table} Table */

/** Where there is no clipboard, the text is shown. @type {(text: string, notice: Label) => Promise<void>} */
async function copy(text, notice) {
  try {
    await navigator.clipboard.writeText(text);
    showNotice(say(notice));
  } catch {
    const field = byId("link", HTMLInputElement);
    field.value = text.replace("\n", " ");
    byId("link-dialog", HTMLDialogElement).showModal();
    field.select();
  }
}

/**
 * By the share sheet, or else the clipboard. A sheet may report success as it opens, and having no
 * app to offer as a cancellation, so either way the player can still copy.
 * @param {{ text: string, url: string }} data
 * @param {Label} notice
 * @param {{ copiesText?: boolean, onGone?: () => void }} options
 */
async function offer(data, notice, { copiesText, onGone }) {
  const copyInstead = async () => {
    clearNotice("passing");
    await copy(copiesText ? `${data.text}\n${data.url}` : data.url, notice);
    onGone?.();
  };
  let isCancelled = false;
  try {
    await navigator.share(data);
    onGone?.();
  } catch (error) {
    isCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!isCancelled) return copyInstead();
  }
  const text = () => say(isCancelled ? "share-cancelled" : "share-opened");
  showLastingNotice("passing", () => ({ text: text(), action: [say("copy-link"), copyInstead] }));
}

/** @param {Table} table */
export const copyLink = (table) =>
  copy(linkTo(table.link()), table.stored()?.settings.puzzle ? "puzzle-link-copied" : "link-copied");

/** @param {Table} table */
export const copyMoves = (table) => copy(table.listOfMoves() ?? "", "moves-copied");

/** @type {(controller: import("./controller.js").Controller, table: Table) => Promise<void>} */
export function sendToFriend(controller, table) {
  const [route, play] = [table.friendLink(), controller.view?.play];
  const isInvitation = play?.friend?.isInviting && (play.friend.connection?.relay === "up" || !controller.view?.length);
  const notice = isInvitation ? "invitation-copied" : play?.friend?.connection ? "link-copied" : "friend-link-copied";
  const onGone = () => controller.table === table && table.friendLink() === route && controller.act("sent");
  return offer({ text: play?.friend?.note ?? "", url: linkTo(route) }, notice, { copiesText: isInvitation, onGone });
}

/** A puzzle's link has no moves, so this gives nothing away. @type {(view: View, table: Table) => Promise<void>} */
export function shareDaily({ play }, table) {
  const text = say("daily-result-and-streak", { result: play?.dailyResult ?? "", streak: streak() });
  return offer({ text, url: linkTo(table.link()) }, "daily-copied", { copiesText: true });
}
