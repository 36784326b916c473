// The New game dialog.

import { boardOf } from "../boards/index.js";
import { byId, element, setText } from "../dom.js";
import { say } from "../language.js";
import { remember, setting } from "../storage/settings.js";
import { askWhoPlays } from "./new-players.js";
import { showRuleChoices } from "./rule-choices.js";

const AXES = /** @type {const} */ (["columns", "rows"]);
const MOST_DEAL = 2 ** 32 - 1;

/** @type {(game: Kind, rule: string) => boolean} */
const wasLastChosen = (game, rule) => setting(`${rule}:${game}`) === "true";

/** The size that was last chosen, if it is one of the game's presets. @param {Kind} game */
export const lastPreset = (game) =>
  boardOf(game).sizes?.presets.find(({ columns, rows }) => `${columns}x${rows}` === setting(`size:${game}`));

/** The rules that were last chosen, on a board of this size or else the usual one. @type {(fresh: View, size?: Size) => Options} */
export function usualOptions({ game, board }, { columns, rows } = board) {
  const rules = Object.fromEntries(board.rules.map(({ word }) => [word, wasLastChosen(game, word)]));
  return { columns, rows, ...rules };
}

/** @type {(view: View, act: Act, expectBook: () => void) => void} */
export function askForNewGame(view, act, expectBook) {
  const { game, board, seats, play } = view;
  if (!play) return;
  const [least, most] = play.newSizes;
  const form = byId("new-game-form", HTMLFormElement);
  const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  const { sizes } = boardOf(game);
  const players = askWhoPlays(view, field);

  byId("new-size").hidden = !sizes;
  byId("new-deal").hidden = seats.length > 0;
  setText(byId("columns-label"), sizes ? say(sizes.labels[0]) : "");
  setText(byId("rows-label"), sizes ? say(sizes.labels[1]) : "");
  const setSize = (/** @type {Size} */ { columns, rows }) => {
    field("columns").valueAsNumber = columns;
    field("rows").valueAsNumber = rows;
  };
  const presets = (sizes?.presets ?? []).map((preset) => ({
    ...preset,
    radio: element("input", { type: "radio", name: "preset", oninput: () => setSize(preset) }),
  }));
  byId("presets").replaceChildren(
    ...presets.map(({ radio, label, columns, rows }) =>
      element("label", {}, radio, say(label), " ", element("small", {}, `${columns}×${rows}`)),
    ),
  );
  for (const axis of AXES) {
    Object.assign(field(axis), { min: least[axis], max: most[axis] });
    setText(byId(`${axis}-limits`), `${least[axis]}–${most[axis]}`);
    // A file may have a size that no new game has.
    field(axis).valueAsNumber = Math.min(Math.max(board[axis], least[axis]), most[axis]);
  }
  field("deal").value = "";
  const rules = Object.fromEntries(board.rules.map(({ word, isOn }) => [word, isOn]));
  showRuleChoices(byId("new-rules"), board.rules, (word, isOn) => Object.assign(rules, { [word]: isOn }));

  const size = () => ({ columns: field("columns").valueAsNumber, rows: field("rows").valueAsNumber });
  const reflect = () => {
    for (const { radio, columns, rows } of presets) radio.checked = columns === size().columns && rows === size().rows;
    setText(byId("new-game-error"), "");
    if (players.reflect(size()) && play.hasBook) expectBook();
  };
  reflect();
  form.oninput = reflect;
  /** What is not a number that Rust could take. Rust words what is wrong with one that it could. */
  const complaint = () => {
    const axis = AXES.find((axis) => !/^\d{1,6}$/.test(field(axis).value));
    if (axis)
      return say("new-game-bad-number", {
        label: byId(`${axis}-label`).textContent,
        least: least[axis],
        most: most[axis],
      });
    return field("deal").validity.valid
      ? undefined
      : say("new-game-bad-number", { label: say("new-game-deal"), least: 0, most: MOST_DEAL });
  };
  form.onsubmit = (event) => {
    const deal = field("deal").value ? field("deal").valueAsNumber : null;
    const error = complaint() ?? players.begin({ ...size(), ...rules }, deal, act);
    setText(byId("new-game-error"), error ?? "");
    if (error) return event.preventDefault();
    remember(`size:${game}`, `${size().columns}x${size().rows}`);
    for (const [word, isOn] of Object.entries(rules))
      if (isOn !== wasLastChosen(game, word)) remember(`${word}:${game}`, `${isOn}`);
  };
  byId("new-game-dialog", HTMLDialogElement).showModal();
}
