// The Settings dialog.

import { openDialog } from "../../base/dialog.js";
import { byId } from "../../base/dom.js";
import { say } from "../../base/language.js";
import { redrawAfresh } from "../../stage/surface.js";
import { isOn, turn } from "../../storage/settings.js";
import { controller } from "../controller.js";
import { switchSound } from "../sound.js";
import { chooseTheme, chosenTheme } from "../theme.js";

/** @param {{ listsKeys?: boolean }} [options] */
export function showSettings({ listsKeys = false } = {}) {
  for (const box of byId("switches").querySelectorAll("input")) {
    const name = /** @type {import("../../storage/settings.js").Switch} */ (box.name);
    box.checked = isOn(name);
    box.onchange = () => {
      if (name === "sound") switchSound(box.checked);
      else turn(name, box.checked);
      controller.applySettings();
      redrawAfresh();
    };
  }
  for (const radio of byId("themes").querySelectorAll("input"))
    Object.assign(radio, { checked: radio.value === chosenTheme(), onchange: () => chooseTheme(radio.value) });
  byId("keys", HTMLDetailsElement).open = listsKeys;
  openDialog("settings-dialog", say("settings"));
}
