// Messages that are not about a move: refusals of files, passing notices, and a screen reader's news.

import { button, byId, element } from "../dom.js";

const NOTICE_TIME = 4000;
let noticeTimer = 0;

/**
 * @param {HTMLElement} box
 * @param {string} text
 * @param {Node[]} [extras]
 */
function show(box, text, extras = []) {
  // The lines after the first two are an example of a file.
  const lines = text.split("\n");
  const example = lines.length > 2 ? [element("pre", {}, lines.slice(2).join("\n"))] : [];
  const close = Object.assign(
    button("×", () => box.replaceChildren(), "close"),
    { ariaLabel: "Dismiss" },
  );
  box.replaceChildren(element("div", {}, element("p", {}, lines.slice(0, 2).join(" ")), ...example, ...extras), close);
}

/** @typedef {[label: string, run: () => void]} NoticeAction */

/** @type {(action?: NoticeAction) => Node[]} */
const buttonsFor = (action) => (action ? [button(...action)] : []);

/** @type {(text: string, action?: NoticeAction) => void} */
export function showAlert(text, action) {
  show(byId("alert"), text, buttonsFor(action));
}

export function clearAlert() {
  byId("alert").replaceChildren();
}

/**
 * @param {string} text
 * @param {{ isLasting?: boolean, action?: NoticeAction }} [options]
 */
export function showNotice(text, { isLasting, action } = {}) {
  const box = byId("notice");
  show(box, text, buttonsFor(action));
  clearTimeout(noticeTimer);
  noticeTimer = isLasting ? 0 : setTimeout(clearPassingNotice, NOTICE_TIME + text.length * 40);
}

export function clearPassingNotice() {
  if (noticeTimer) byId("notice").replaceChildren();
  clearTimeout(noticeTimer);
  noticeTimer = 0;
}

/** Each is a new node, so that the same words twice are read twice. @param {string} text */
export function announce(text) {
  const region = byId("announcements");
  if (text) region.append(element("p", {}, text));
  while (region.childElementCount > 3) region.firstElementChild?.remove();
}
