// Switches that are remembered, each under its own key.

import { lasting } from "./store.js";

const DEFAULTS = { sound: false, deadEnds: false, letterKeys: true, toldOdds: false };

/** @typedef {keyof typeof DEFAULTS} Setting */

/** @param {Setting} name */
export function isOn(name) {
  const stored = lasting.get(`setting:${name}`);
  return stored === null ? DEFAULTS[name] : stored === "true";
}

/**
 * @param {Setting} name
 * @param {boolean} value
 */
export function turn(name, value) {
  lasting.set(`setting:${name}`, String(value));
}

/** boot.js reads it, before any module has loaded. @param {string} tag */
export function rememberLanguage(tag) {
  lasting.set("setting:language", tag);
}
