// The editor's tools.

import { boardOf } from "../boards/index.js";
import { button, byId, element, fill, setText } from "../dom.js";
import { say } from "../language.js";
import { piecePicture } from "../stage/pictures.js";
import { showNotice } from "./notices.js";

/** @type {(view: View, act: Act) => void} */
export function showEditor({ game, board, editor }, act) {
  byId("editor").hidden = !editor;
  if (!editor) return;

  /** @type {(value: string, name: string, face: Node) => HTMLElement} */
  const brush = (value, name, face) => {
    const radio = element("input", {
      type: "radio",
      name: "brush",
      value,
      ariaLabel: name,
      onchange: () => act({ brush: value || null }),
    });
    return element("label", { title: name }, radio, face);
  };
  fill(byId("brushes"), [game, board.pieces], () => [
    brush("", say("editor-eraser"), element("span", { ariaHidden: "true", className: "eraser" }, "⌫")),
    ...board.pieces.map((piece) => brush(piece.symbol, piece.name, piecePicture(game, piece))),
  ]);
  for (const radio of byId("brushes").querySelectorAll("input")) radio.checked = radio.value === (editor.brush ?? "");

  const sizes = byId("editor-size");
  const labels = boardOf(game).sizes?.labels.map((id) => say(id)) ?? [];
  const lengths = [board.columns, board.rows];
  /** @type {(axis: number, by: number) => void} */
  const resize = (axis, by) => {
    const [columns, rows] = [...sizes.querySelectorAll("b")].map(
      (count, its) => Number(count.textContent) + (its === axis ? by : 0),
    );
    const error = act({ resize: { columns, rows } })?.error;
    if (error) showNotice(error);
  };
  fill(sizes, labels, () =>
    labels.map((label, axis) => {
      /** @type {(sign: string, by: number) => HTMLElement} */
      const step = (sign, by) =>
        Object.assign(
          button(sign, () => resize(axis, by)),
          { ariaLabel: say(by > 0 ? "editor-one-more" : "editor-one-less", { label }) },
        );
      return element(
        "div",
        { className: "stepper" },
        step("−", -1),
        element("span", {}, label, element("b")),
        step("+", 1),
      );
    }),
  );
  for (const [axis, count] of sizes.querySelectorAll("b").entries()) setText(count, `${lengths[axis]}`);
}
