// Choices that are remembered, each under its own key.

import { storageNews } from "./database.js";
import { lasting } from "./web-storage.js";

const DEFAULTS = {
  sound: false,
  deadEnds: false,
  blunders: false,
  emblems: true,
  letterKeys: true,
  askedToPersist: false,
};

/** @typedef {keyof typeof DEFAULTS} Switch */

/** The player's choices that the browser would not keep. @type {Set<string>} */
export const unkeptSettings = new Set();

/** @param {string} name */
export const setting = (name) => lasting.get(`setting:${name}`);

/** For the page's own memory, whose loss the player would not notice. @type {(name: string, value: string) => boolean} */
export const note = (name, value) => lasting.set(`setting:${name}`, value);

/** For what the player has chosen. @type {(name: string, value: string) => void} */
export function remember(name, value) {
  if (note(name, value)) unkeptSettings.delete(name);
  else unkeptSettings.add(name);
  storageNews.dispatchEvent(new Event("change"));
}

/** @param {Switch} name */
export const isOn = (name) => (setting(name) ?? `${DEFAULTS[name]}`) === "true";

/** @type {(name: Switch, value: boolean) => void} */
export const turn = (name, value) => remember(name, `${value}`);

/** Those whose names begin so. @type {(prefix?: string) => Record<string, string>} */
export const allSettings = (prefix = "") =>
  Object.fromEntries(lasting.entries(`setting:${prefix}`).map(([key, value]) => [key.slice("setting:".length), value]));
