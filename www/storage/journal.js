// Each game's journal of practice and puzzles. Rust writes and reads the facts. Each is a setting of its
// own, so that tabs and backups merge by adding those that are missing.

import { rustLanguage } from "../language.js";
import { overview } from "../parlour.js";
import { namesUnder, remember } from "./settings.js";

const DAY = 86_400_000;

/** @type {(game: Kind) => WrittenJournal} */
export function journalOf(game) {
  const now = new Date();
  const today = Math.max(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY, 0);
  return { today, facts: namesUnder(`journal:${game}:`) };
}

/** @type {(game: Kind, facts: string[]) => void} */
export function addToJournal(game, facts) {
  for (const fact of facts) remember(`journal:${game}:${fact}`, "noted");
}

/** @param {Kind} game */
export const overviewOf = (game) => overview(game, journalOf(game), rustLanguage());
