// Games and results going out as links.

import { byId } from "./dom.js";
import { say } from "./language.js";
import { streak } from "./storage/progress.js";
import { clearNotice, showLastingNotice, showNotice } from "./ui/notices.js";

/** @typedef {import("./parlour.js").Table} Table */

/** It leaves out whatever a chat has added to the page's address. @param {Table} table */
const linkTo = (table) => `${location.origin}${location.pathname}#/${table.link()}`;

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
 * @type {(data: ShareData, notice: Label, onGone?: () => void) => Promise<void>}
 */
async function offer(data, notice, onGone) {
  const copyInstead = async () => {
    clearNotice("passing");
    await copy([data.text, data.url].filter(Boolean).join("\n"), notice);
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
  copy(linkTo(table), table.stored()?.settings.puzzle ? "puzzle-link-copied" : "link-copied");

/** @type {(controller: import("./controller.js").Controller, table: Table) => Promise<void>} */
export function sendToFriend(controller, table) {
  const url = linkTo(table);
  return offer({ url }, "friend-link-copied", () => {
    if (controller.table === table && linkTo(table) === url) controller.act("sent");
  });
}

/** A puzzle's link has no moves, so this gives nothing away. @type {(view: View, table: Table) => Promise<void>} */
export function shareDaily({ play }, table) {
  const text = say("daily-result-and-streak", { result: play?.dailyResult ?? "", streak: streak() });
  return offer({ text, url: linkTo(table) }, "daily-copied");
}
