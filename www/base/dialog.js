// Dialogs. The markup gives each its content, and this gives them all the same head.

import { byId, element } from "./dom.js";
import { say } from "./language.js";

/** @param {HTMLDialogElement} dialog */
function addHeader(dialog) {
  const heading = element("h2", { id: `${dialog.id}-heading` });
  const close = element("button", { type: "button", className: "close", onclick: () => dialog.close("") }, "×");
  dialog.setAttribute("aria-labelledby", heading.id);
  dialog.firstElementChild?.prepend(element("header", {}, heading, close));
  // Only a click on the backdrop has the dialog itself as its target.
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close(""));
}

/** @type {(id: string, heading: string) => HTMLDialogElement} */
export function openDialog(id, heading) {
  const dialog = byId(id, HTMLDialogElement);
  if (!dialog.querySelector("header")) addHeader(dialog);
  byId(`${id}-heading`).textContent = heading;
  dialog.querySelector(".close")?.setAttribute("aria-label", say("close"));
  if (!dialog.open) dialog.showModal();
  return dialog;
}

/** @param {string} id */
export const closeDialog = (id) => byId(id, HTMLDialogElement).close("");
