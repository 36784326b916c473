// Choices that are remembered, each under its own key.

import { tell } from "./database.js";
import { lasting } from "./web-storage.js";

const DEFAULTS = {
  sound: false,
  deadEnds: false,
  blunders: false,
  emblems: true,
  water: false,
  reactions: true,
  letterKeys: true,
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
  const unkept = unkeptSettings.size;
  if (note(name, value)) unkeptSettings.delete(name);
  else unkeptSettings.add(name);
  if (unkeptSettings.size !== unkept) tell("unkept");
}

/** Writes what the browser refused, in case there is room now. */
export function retryUnkeptSettings() {
  for (const name of unkeptSettings) remember(name, setting(name) ?? "");
}

addEventListener("pagehide", retryUnkeptSettings);

/** @param {Switch} name */
export const isOn = (name) => (setting(name) ?? `${DEFAULTS[name]}`) === "true";

/** @type {(name: Switch, value: boolean) => void} */
export const turn = (name, value) => remember(name, `${value}`);

/** @returns {Record<string, string>} */
export const allSettings = () =>
  Object.fromEntries(lasting.entries("setting:").map(([key, value]) => [key.slice("setting:".length), value]));
