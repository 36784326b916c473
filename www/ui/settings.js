// The Settings dialog.

import { byId } from "../dom.js";
import { sound } from "../sound.js";
import { redrawAfresh } from "../stage/surface.js";
import { isOn, turn } from "../storage/settings.js";

/**
 * @param {import("../controller.js").Controller} controller
 * @param {{ listsKeys?: boolean }} [options]
 */
export function showSettings(controller, { listsKeys = false } = {}) {
  for (const box of byId("switches").querySelectorAll("input")) {
    const name = /** @type {import("../storage/settings.js").Switch} */ (box.name);
    box.checked = isOn(name);
    box.onchange = () => {
      turn(name, box.checked);
      controller.applySettings();
      redrawAfresh();
      if (name === "sound") sound("move");
    };
  }
  byId("keys", HTMLDetailsElement).open = listsKeys;
  byId("settings-dialog", HTMLDialogElement).showModal();
}
