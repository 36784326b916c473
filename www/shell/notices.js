// Messages that are not about a move: refusals of files, passing notices, and a screen reader's news.

import { button, byId, element } from "../base/dom.js";
import { language, say } from "../base/language.js";
import { fitWords, revealWords } from "./words.js";

const NOTICE_TIME = 4000;
let noticeTimer = 0;

/**
 * What to show. It is a function, so that it can be asked again in another language.
 * @typedef {() => { text: string, example?: string, action?: [label: string, run: () => void] }} Wording
 */

/** @type {Wording | undefined} */
let alert;
/** The notices by topic. The latest shows, and the one before comes back when it goes. @type {Map<string, Wording>} */
const notices = new Map();

/** @type {(box: HTMLElement, wording: Wording | undefined, dismiss: () => void) => void} */
function show(box, wording, dismiss) {
  if (!wording) {
    const wasShown = box.hasChildNodes();
    box.replaceChildren();
    return wasShown ? fitWords() : undefined;
  }
  const { text, example, action } = wording();
  const body = element("div", {}, element("p", {}, text));
  if (example) body.append(element("pre", {}, example));
  if (action) body.append(button(...action));
  const close = button("×", dismiss, "close");
  close.ariaLabel = say("dismiss");
  box.replaceChildren(body, close);
  revealWords("messages");
}

function showLatestNotice() {
  const [topic = "", wording] = [...notices].at(-1) ?? [];
  show(byId("notice"), wording, () => clearNotice(topic));
}

language.addEventListener("change", () => {
  clearNotice("passing");
  byId("announcements").replaceChildren();
  showAlert(alert);
  showLatestNotice();
});

/** @param {Wording | undefined} wording */
export function showAlert(wording) {
  alert = wording;
  show(byId("alert"), wording, clearAlert);
}

export function clearAlert() {
  showAlert(undefined);
}

/** It stays until it is dismissed or cleared. @type {(topic: string, wording: Wording) => void} */
export function showLastingNotice(topic, wording) {
  if (topic === "passing") clearTimeout(noticeTimer);
  notices.delete(topic);
  notices.set(topic, wording);
  showLatestNotice();
}

/** It goes with the next move, or once there has been time to read it. @param {string} text */
export function showNotice(text) {
  showLastingNotice("passing", () => ({ text }));
  noticeTimer = setTimeout(clearNotice, NOTICE_TIME + text.length * 60, "passing");
}

/** @param {string} topic */
export function clearNotice(topic) {
  if (notices.delete(topic)) showLatestNotice();
}

/** Each is a new node, so that the same words twice are read twice. @param {string} text */
export function announce(text) {
  const region = byId("announcements");
  if (text) region.append(element("p", {}, text));
  while (region.childElementCount > 3) region.firstElementChild?.remove();
}

/** What was said of one board is not true of the next. */
export const clearAnnouncements = () => byId("announcements").replaceChildren();

/** The mark can be seen from another tab. @type {(title: string, isAwaited: boolean) => void} */
export function nameTab(title, isAwaited) {
  document.title = isAwaited ? `● ${title}` : title;
}
