// The size and the rules that the player last chose for a game.

import { boardOf } from "../boards/index.js";
import { remember, setting } from "../storage/settings.js";

/** @type {(game: Kind, rule: string) => boolean} */
const wasLastChosen = (game, rule) => setting(`${rule}:${game}`) === "true";

/** The size that was last chosen, if it is one of the game's presets. @param {Kind} game */
export const lastPreset = (game) =>
  boardOf(game).sizes?.presets.find(({ columns, rows }) => `${columns}x${rows}` === setting(`size:${game}`));

/** The rules that were last chosen, on a board of this size or else the view's. @type {(view: View, size?: Size) => Options} */
export function usualOptions({ game, board }, { columns, rows } = board) {
  const rules = Object.fromEntries(board.rules.map(({ word }) => [word, wasLastChosen(game, word)]));
  return { columns, rows, ...rules };
}

/** @type {(game: Kind, size: Size, rules: Record<string, boolean>) => void} */
export function rememberOptions(game, { columns, rows }, rules) {
  remember(`size:${game}`, `${columns}x${rows}`);
  for (const [word, isOn] of Object.entries(rules))
    if (isOn !== wasLastChosen(game, word)) remember(`${word}:${game}`, `${isOn}`);
}
