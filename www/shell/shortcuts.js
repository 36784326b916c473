// Keyboard shortcuts, on any layout.

import { isBoardCovered, isField } from "../base/input.js";
import { isOn } from "../storage/settings.js";
import { commandWithKey, run } from "./commands.js";
import { controller } from "./controller.js";

/**
 * What the key says if that is Latin, and otherwise what a US keyboard has in its place.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code, shiftKey }) {
  if (/^[a-z?]$/i.test(key)) return key.toLowerCase();
  return code === "Slash" && shiftKey ? "?" : (/^Key([A-Z])$/.exec(code)?.[1].toLowerCase() ?? "");
}

/** @param {(event: KeyboardEvent) => boolean} onBoard */
export function listenForShortcuts(onBoard) {
  addEventListener("keydown", (event) => {
    if (!controller.view || isField(event.target) || event.altKey || isBoardCovered()) return;
    const [letter, isChord] = [letterOf(event), event.ctrlKey || event.metaKey];
    if (!isChord && onBoard(event)) return event.preventDefault();
    const closing = event.key === "Escape" && commandWithKey("escape");
    if (closing) return run(closing);
    /** @type {Record<string, ButtonCommand>} */
    const chords = { y: "table.redo", z: event.shiftKey ? "table.redo" : "table.undo" };
    const command = isChord ? chords[letter] : isOn("letterKeys") && commandWithKey(letter);
    if (!command) return;
    event.preventDefault();
    run(command);
  });
}
