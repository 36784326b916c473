// Shows what was read from a file that leaves something open, before it replaces the game in play.

import { openDialog } from "../../base/dialog.js";
import { byId, setText } from "../../base/dom.js";
import { explain, rustLanguage, say } from "../../base/language.js";
import { boardPicture } from "../../stage/pictures.js";
import { showRuleChoices } from "../rule-choices.js";

/** The file that the dialog is about. @type {unknown} */
let latest;

/**
 * @param {import("../../parlour.js").Opened} opened
 * @param {LevelChoice} first
 * @param {Set<number>} [passed] the levels of a pack that the player has finished
 * @returns {Promise<LevelChoice | undefined>} nothing if the player thinks better of it
 */
export function confirmImport(opened, first, passed) {
  const [dialog, list] = [byId("import-dialog", HTMLDialogElement), byId("import-level", HTMLSelectElement)];
  let choice = first;
  latest = opened;

  /** @param {Partial<LevelChoice>} change */
  function preview(change) {
    const next = { ...choice, ...change };
    try {
      const table = opened.choose(next);
      table.speak(rustLanguage());
      const view = table.view();
      table.free();
      choice = next;
      byId("import-picture").replaceChildren(boardPicture(view));
      byId("import-picture").ariaLabel = view.board.spots.join(". ");
      byId("import-flip").ariaPressed = `${choice.flip}`;
      byId("import-remove").hidden = choice.extraColumns === 0;
      showRuleChoices(byId("import-rules"), view.board.rules, (word, isOn) =>
        preview({ rules: { ...choice.rules, [word]: isOn } }),
      );
      setText(byId("import-error"), "");
    } catch (error) {
      list.selectedIndex = choice.level;
      setText(byId("import-error"), say("import-refused", { reason: explain(error).reason }));
    }
  }

  const [name, notes] = [first.name ?? say("pasted-text"), opened.notesIn(rustLanguage())];
  setText(byId("import-notes"), say("import-notes", { name, notes }));
  /** @type {(_: unknown, level: number) => HTMLOptionElement} */
  const option = (_, level) =>
    new Option(
      say(passed?.has(level) ? "import-level-passed" : "import-level-of", { level: level + 1, levels: opened.levels }),
    );
  list.replaceChildren(...Array.from({ length: opened.levels }, option));
  Object.assign(list, {
    hidden: opened.levels === 1,
    selectedIndex: first.level,
    onchange: () => preview({ level: list.selectedIndex, extraColumns: 0 }),
  });
  byId("import-tools").hidden = !opened.isUnoriented;
  byId("import-flip").onclick = () => preview({ flip: !choice.flip });
  byId("import-add").onclick = () => preview({ extraColumns: choice.extraColumns + 1 });
  byId("import-remove").onclick = () => {
    preview({ extraColumns: choice.extraColumns - 1 });
    if (choice.extraColumns === 0) byId("import-add").focus();
  };
  preview({});
  dialog.returnValue = "";
  openDialog("import-dialog", say("import-title"));
  return new Promise((resolve) => {
    // A dialog that was closed for this file's sake reports it late, when this one is open.
    const onClose = () => {
      if (dialog.open && latest === opened) return;
      dialog.removeEventListener("close", onClose);
      resolve(latest === opened && dialog.returnValue === "play" ? choice : undefined);
    };
    dialog.addEventListener("close", onClose);
  });
}
