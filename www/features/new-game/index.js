// The New game dialog.

import { openDialog } from "../../base/dialog.js";
import { byId, element, setText } from "../../base/dom.js";
import { say } from "../../base/language.js";
import { boardOf } from "../../boards/index.js";
import { engine } from "../../shell/play.js";
import { showRuleChoices } from "../../shell/rule-choices.js";
import { rememberOptions } from "../../shell/usual-options.js";
import { askWhoPlays } from "./players.js";

const AXES = /** @type {const} */ (["columns", "rows"]);
const MOST_DEAL = 2 ** 32 - 1;

/** @param {View} view */
function askForNewGame(view) {
  const { game, board, seats, hasBook } = view;
  const [least, most] = view.newSizes;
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
  const custom = element("input", { type: "radio", name: "preset" });
  byId("presets").replaceChildren(
    ...presets.map(({ radio, label, columns, rows }) =>
      element("label", {}, radio, say(label), " ", element("small", {}, `${columns}×${rows}`)),
    ),
    element("label", {}, custom, say("new-game-custom")),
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
  const preset = presets.find(({ columns, rows }) => columns === size().columns && rows === size().rows);
  (preset?.radio ?? custom).checked = true;
  const reflect = () => {
    byId("custom-size").hidden = !custom.checked;
    if (!custom.checked) field("deal").value = "";
    setText(byId("new-game-error"), "");
    if (players.reflect(size()) && hasBook) engine.books.expect(game);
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
    const deal = field("deal").value ? field("deal").valueAsNumber : undefined;
    const error = complaint() ?? players.begin({ ...size(), ...rules }, deal);
    setText(byId("new-game-error"), error ?? "");
    if (error) return event.preventDefault();
    rememberOptions(game, size(), rules);
  };
  openDialog("new-game-dialog", say("new-game"));
}

/** @type {Feature} */
export const newGame = {
  commands: {
    "page.newGame": {
      key: "n",
      inGame: askForNewGame,
      isAllowed: ({ board }) => !board.isDraft,
      // These ways to play have a next step of their own.
      isInBar: ({ length, isOver, isOnlyShown, modes: { lesson, practice, survey, level, mystery } }) =>
        (length === 0 || isOver) && !(isOnlyShown || lesson || practice || survey || level || mystery?.number),
    },
  },
};
