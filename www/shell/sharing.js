// Games and results going out as links.

import { openDialog } from "../base/dialog.js";
import { byId } from "../base/dom.js";
import { say } from "../base/language.js";
import { linkTo } from "../base/site.js";
import { clearNotice, showLastingNotice, showNotice } from "./notices.js";

/** Where there is no clipboard, the text is shown. @type {(text: string, notice: Label) => Promise<void>} */
export async function copy(text, notice) {
  try {
    await navigator.clipboard.writeText(text);
    showNotice(say(notice));
  } catch {
    const field = byId("link", HTMLInputElement);
    field.value = text.replace("\n", " ");
    openDialog("link-dialog", say("link-title"));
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
export async function offerToShare(data, notice, { copiesText, onGone }) {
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

/** @type {(table: import("../parlour.js").Table, notice: Label) => Promise<void>} */
export const copyLink = (table, notice) => copy(linkTo(table.link()), notice);
