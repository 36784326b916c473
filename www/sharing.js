// Games and results going out as links.

import { byId } from "./dom.js";
import { say } from "./language.js";
import { streak } from "./storage/progress.js";
import { showNotice } from "./ui/notices.js";

/** @typedef {import("./parlour.js").Table} Table */

/** @param {Table} table */
const linkTo = (table) => new URL(`#/${table.link()}`, location.href).href;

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

/** By the share sheet, or else the clipboard. It says whether it went. @type {(data: ShareData, notice: Label) => Promise<boolean>} */
async function offer(data, notice) {
  try {
    await navigator.share(data);
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return false;
    await copy([data.text, data.url].filter(Boolean).join("\n"), notice);
  }
  return true;
}

/** @param {Table} table */
export const copyLink = (table) =>
  copy(linkTo(table), table.stored()?.settings.puzzle ? "puzzle-link-copied" : "link-copied");

/** @type {(controller: import("./controller.js").Controller, table: Table) => Promise<void>} */
export async function sendToFriend(controller, table) {
  const url = linkTo(table);
  const hasGone = await offer({ url }, "friend-link-copied");
  if (hasGone && controller.table === table && linkTo(table) === url) controller.act("sent");
}

/** A puzzle's link has no moves, so this gives nothing away. @type {(view: View, table: Table) => Promise<boolean>} */
export function shareDaily({ play }, table) {
  const text = say("daily-result-and-streak", { result: play?.dailyResult ?? "", streak: streak() });
  return offer({ text, url: linkTo(table) }, "daily-copied");
}
