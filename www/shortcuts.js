// Keyboard shortcuts, on any layout.

import { isBoardCovered, isField } from "./input.js";
import { isOn } from "./storage/settings.js";

/** Each key's command. index.html lists them for the player. @type {Record<string, ButtonCommand>} */
const KEYS = {
  u: "undo",
  r: "redo",
  h: "nudge",
  a: "analyse",
  n: "newGame",
  o: "openFile",
  c: "console",
  "?": "shortcuts",
};

/**
 * What the key says if that is Latin, and otherwise what a US keyboard has in its place.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code, shiftKey }) {
  if (/^[a-z?]$/i.test(key)) return key.toLowerCase();
  return code === "Slash" && shiftKey ? "?" : (/^Key([A-Z])$/.exec(code)?.[1].toLowerCase() ?? "");
}

/**
 * @param {() => boolean} isActive
 * @param {(command: ButtonCommand) => void} run
 * @param {(event: KeyboardEvent) => boolean} onBoard
 */
export function listenForShortcuts(isActive, run, onBoard) {
  addEventListener("keydown", (event) => {
    if (!isActive() || isField(event.target) || event.altKey || isBoardCovered()) return;
    const [letter, isChord] = [letterOf(event), event.ctrlKey || event.metaKey];
    if (!isChord && onBoard(event)) return event.preventDefault();
    if (event.key === "Escape") return run("closeReview");
    /** @type {Record<string, ButtonCommand>} */
    const chords = { y: "redo", z: event.shiftKey ? "redo" : "undo" };
    const command = isChord ? chords[letter] : isOn("letterKeys") && KEYS[letter];
    if (!command) return;
    event.preventDefault();
    run(command);
  });
}
