// The Language choice, in the menu and on the home page.

import { byId, element, onChoice } from "../base/dom.js";
import { focusBoard } from "../base/input.js";
import { language, say, speak } from "../base/language.js";
import { remember } from "../storage/settings.js";
import { showAlert } from "./notices.js";

export function offerLanguages() {
  const lists = [...document.querySelectorAll("select")].filter((list) => list.closest(".language"));
  const reflect = () => {
    for (const list of lists) list.value = document.documentElement.lang;
  };
  for (const list of lists) {
    list.append(...Object.entries(LANGUAGES).map(([tag, name]) => element("option", { value: tag, lang: tag }, name)));
    onChoice(list, async (tag) => {
      if (list.closest("#menu")) {
        byId("menu").hidePopover();
        focusBoard();
      }
      try {
        await speak(tag);
        // boot.js reads it, before any module has loaded.
        remember("language", tag);
      } catch {
        reflect();
        showAlert(() => ({ text: say("language-not-loaded") }));
      }
    });
  }
  language.addEventListener("change", reflect);
  reflect();
}
