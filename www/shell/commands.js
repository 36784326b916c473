// What each button, offer and shortcut does, by the name in its `data-command`.

import { byId } from "../base/dom.js";
import { focusBoard } from "../base/input.js";
import { act, controller } from "./controller.js";
import { features } from "./features.js";

/** All that is said of a command. A later feature's word stands over an earlier one's. @type {(command: ButtonCommand, view?: View) => Handler} */
export function handlerOf(command, view) {
  const handlers = features.flatMap(({ commands }) => commands?.[command] ?? []);
  return Object.assign({}, ...handlers.filter(({ when }) => !when || (view && when(view))));
}

/** Rust decides for its own commands. The page's are allowed unless they say otherwise. @type {(command: ButtonCommand, view: View) => boolean} */
export function isAllowed(command, view) {
  const isListed = command.startsWith("page.") || view.allowed.some((allowed) => allowed === command);
  return handlerOf(command, view).isAllowed?.(view) ?? isListed;
}

/** The command with this shortcut. @param {string} key */
export function commandWithKey(key) {
  const all = features.flatMap(({ commands = {} }) => Object.entries(commands));
  return /** @type {ButtonCommand | undefined} */ (all.find(([, handler]) => handler?.key === key)?.[0]);
}

/** The action of a command that needs to be told nothing more. @param {ButtonCommand} command */
function actionOf(command) {
  const [group, name] = command.split(".");
  return /** @type {Action} */ ({ [group]: group === "start" ? { [name]: null } : name });
}

/** @param {ButtonCommand} command */
export function run(command) {
  const { view, table } = controller;
  const { anywhere, inGame } = handlerOf(command, view);
  if (anywhere) anywhere();
  else if (!inGame) act(actionOf(command));
  else if (view && table && isAllowed(command, view)) inGame(view, table);
}

export function listenToButtons() {
  addEventListener("click", ({ target, detail }) => {
    const control = target instanceof Element ? target.closest("button") : null;
    const isInMenu = Boolean(control?.closest("#menu"));
    if (isInMenu) byId("menu").hidePopover();
    if (control?.hasAttribute("data-closes")) control.closest("dialog")?.close();
    const command = /** @type {ButtonCommand | undefined} */ (control?.dataset.command);
    if (!command) return;
    const isToBePressedAgain = detail === 0 && !isInMenu && handlerOf(command, controller.view).keepsFocus;
    if (!isToBePressedAgain) focusBoard();
    run(command);
  });
  byId("menu").addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Element && !relatedTarget.closest("#menu, [popovertarget]"))
      byId("menu").hidePopover();
  });
}
