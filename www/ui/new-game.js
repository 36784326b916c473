// The New game dialog.

import { boardOf } from "../boards/index.js";
import { byId, element, setText } from "../dom.js";
import { say } from "../language.js";
import { SKILLS } from "./seats.js";

/** @type {(view: View, act: Act) => void} */
export function askForNewGame({ game, board, seats }, act) {
  const form = byId("new-game-form", HTMLFormElement);
  const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  const { sizes } = boardOf(game);
  const computer = seats.find(({ player }) => player !== "person");

  byId("new-players").hidden = seats.length === 0;
  field("opponent").value = computer ? "computer" : "person";
  field("level").replaceChildren(...SKILLS.map((skill) => new Option(say("skill", { skill }), skill)));
  field("level").value = computer?.player ?? "easy";
  field("side").replaceChildren(...seats.map(({ name, side }) => new Option(name, side)));
  field("side").value = computer?.side === "first" ? "second" : "first";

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
  setSize(board);
  field("deal").value = "";

  const size = () => ({ columns: field("columns").valueAsNumber, rows: field("rows").valueAsNumber });
  const reflect = () => {
    byId("new-computer").hidden = field("opponent").value !== "computer";
    for (const { radio, columns, rows } of presets) radio.checked = columns === size().columns && rows === size().rows;
    setText(byId("new-game-error"), "");
  };
  reflect();
  form.oninput = reflect;
  form.onsubmit = (event) => {
    const opponent = /** @type {Player} */ (
      seats.length && field("opponent").value === "computer" ? field("level").value : "person"
    );
    /** @type {[Player, Player]} */
    const players = field("side").value === "second" ? [opponent, "person"] : ["person", opponent];
    const { error } = act({ newGame: [size(), players, field("deal").value ? field("deal").valueAsNumber : null] });
    setText(byId("new-game-error"), error ?? "");
    if (error) event.preventDefault();
  };
  byId("new-game-dialog", HTMLDialogElement).showModal();
}
