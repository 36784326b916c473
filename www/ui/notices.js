// Messages that are not about a move: refusals of files, passing notices, and a screen reader's news.

import { button, byId, element } from "../dom.js";
import { language, say } from "../language.js";

const NOTICE_TIME = 4000;
let noticeTimer = 0;

/**
 * What to show. It is a function, so that it can be asked again in another language.
 * @typedef {() => { text: string, example?: string, action?: [label: string, run: () => void] }} Wording
 */

/** @type {Map<HTMLElement, Wording>} */
const shown = new Map();

/** @type {(box: HTMLElement, wording: Wording) => void} */
function show(box, wording) {
  const { text, example, action } = wording();
  const body = element("div", {}, element("p", {}, text));
  if (example) body.append(element("pre", {}, example));
  if (action) body.append(button(...action));
  const close = button("×", () => clear(box), "close");
  close.ariaLabel = say("dismiss");
  box.replaceChildren(body, close);
  shown.set(box, wording);
}

/** @param {HTMLElement} box */
function clear(box) {
  box.replaceChildren();
  shown.delete(box);
}

language.addEventListener("change", () => {
  clearPassingNotice();
  byId("announcements").replaceChildren();
  for (const [box, wording] of shown) show(box, wording);
});

/** @param {Wording} wording */
export function showAlert(wording) {
  show(byId("alert"), wording);
}

export function clearAlert() {
  clear(byId("alert"));
}

/** It stays until it is dismissed. @param {Wording} wording */
export function showLastingNotice(wording) {
  clearPassingNotice();
  show(byId("notice"), wording);
}

/** It goes once there has been time to read it. @param {string} text */
export function showNotice(text) {
  showLastingNotice(() => ({ text }));
  noticeTimer = setTimeout(clearPassingNotice, NOTICE_TIME + text.length * 40);
}

export function clearPassingNotice() {
  if (noticeTimer) clear(byId("notice"));
  clearTimeout(noticeTimer);
  noticeTimer = 0;
}

/** Each is a new node, so that the same words twice are read twice. @param {string} text */
export function announce(text) {
  const region = byId("announcements");
  if (text) region.append(element("p", {}, text));
  while (region.childElementCount > 3) region.firstElementChild?.remove();
}
