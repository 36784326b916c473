// The typed dialogue.

import { byId, element } from "../../base/dom.js";
import { act } from "../controller.js";

/** Enough for any sitting, and it keeps a very long one from slowing the page. */
const MOST_ENTRIES = 600;

export function listenToConsole() {
  const field = byId("command", HTMLInputElement);
  byId("command-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const line = field.value;
    field.value = "";
    act({ table: { type: { text: line } } });
  });
  byId("console").addEventListener("keydown", (event) => {
    if (event.key === "Escape") openConsole(false);
  });
  // The field would join the lines into one.
  field.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!text.trim().includes("\n")) return;
    event.preventDefault();
    act({ table: { type: { text } } });
  });
}

/** @param {boolean} isOpen */
export function openConsole(isOpen) {
  byId("console").hidden = !isOpen;
  byId(isOpen ? "command" : "canvas").focus();
  transcribe("", false);
}

/**
 * @param {string} text
 * @param {boolean} isAnotherGame
 */
export function transcribe(text, isAnotherGame) {
  const log = byId("transcript");
  if (isAnotherGame) log.replaceChildren();
  // Prose wraps. A board, which stands between blank lines, must not.
  for (const part of text ? text.split(/(?=\n\n)/) : [])
    log.append(element("span", { className: part.includes("|") ? "board" : "" }, part));
  while (log.childNodes.length > MOST_ENTRIES) log.firstChild?.remove();
  if (!byId("console").hidden) log.scrollTop = log.scrollHeight;
}
