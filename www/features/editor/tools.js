// The editor's tools.

import { button, byId, element, fill, setText } from "../../base/dom.js";
import { say } from "../../base/language.js";
import { boardOf } from "../../boards/index.js";
import { act } from "../../shell/controller.js";
import { showNotice } from "../../shell/notices.js";
import { showRuleChoices } from "../../shell/rule-choices.js";
import { piecePicture } from "../../stage/pictures.js";

/** The values of the two brushes that are not pieces. A piece's is its one-character symbol. */
const [ERASER, CORRECTOR] = ["", "correct"];

/** @type {(view: View) => void} */
export function showTools(view) {
  const [{ board, allowed }, { editor }] = [view, view.modes];
  byId("editor").hidden = !editor;
  if (!editor) return;
  byId("editor").classList.toggle("two-sided-picture", editor.frame !== null && view.seats.length > 0);
  // A reading that only needs confirming leaves the room to the picture and the board.
  const isTouched = allowed.includes("table.undo") || allowed.includes("table.redo");
  const tools = byId("editor-tools", HTMLDetailsElement);
  if (!editor.isCorrecting) tools.open = true;
  else if (!isTouched && !tools.matches(":focus-within")) tools.open = false;
  tools.classList.toggle("optional", editor.isCorrecting);
  // Somebody who brings a picture has come for the solution.
  const wayOn = editor.frame ? "editor.solve" : "editor.play";
  for (const button of byId("buttons").querySelectorAll("button"))
    button.classList.toggle("primary", button.dataset.command === wayOn);
  showBrushes(view, editor);
  showSize(view);
  // Of a picture, only how the other app moves is left to ask.
  const rules = board.rules.filter(({ answers }) => answers || !editor.frame);
  showRuleChoices(byId("editor-rules"), rules, (word, isOn) => act({ editor: { rule: { word, isOn } } }));
}

/** @type {(view: View, editor: EditorView) => void} */
function showBrushes({ game, board }, { brush: inHand, isCorrecting, frame, left }) {
  /** @type {(value: string, name: string, ...face: Node[]) => HTMLElement} */
  const brush = (value, name, ...face) => {
    const onchange = () => act({ editor: value === CORRECTOR ? "correct" : { brush: { symbol: value || null } } });
    const radio = element("input", { type: "radio", name: "brush", value, ariaLabel: name, onchange });
    return element("label", { title: name }, radio, ...face);
  };
  const sign = (/** @type {string} */ text) => element("span", { ariaHidden: "true", className: "sign" }, text);
  const brushes = byId("brushes");
  fill(brushes, [game, board.pieces, frame], () => [
    ...(frame && isCorrecting ? [brush(CORRECTOR, say("editor-corrector"), sign("↻"))] : []),
    brush(ERASER, say("editor-eraser"), sign("⌫")),
    ...board.pieces.map((piece) =>
      brush(piece.symbol, piece.name, piecePicture(game, piece), element("b", { ariaHidden: "true" })),
    ),
  ]);
  for (const radio of brushes.querySelectorAll("input"))
    radio.checked = radio.value === (isCorrecting ? CORRECTOR : (inHand ?? ERASER));
  for (const [index, count] of left.entries()) {
    const badge = brushes.querySelectorAll("b")[index];
    setText(badge, count ? `${count}`.replace("-", "−") : "✓");
    badge.dataset.sign = `${Math.sign(count)}`;
    badge.parentElement?.firstElementChild?.setAttribute("aria-description", say("editor-left", { left: count }));
  }
}

/** @type {(view: View) => void} */
function showSize({ game, board }) {
  const sizes = byId("editor-size");
  const labels = boardOf(game).sizes?.labels.map((id) => say(id)) ?? [];
  const lengths = [board.columns, board.rows];
  /** @type {(axis: number, by: number) => void} */
  const resize = (axis, by) => {
    const [columns, rows] = [...sizes.querySelectorAll("b")].map(
      (count, its) => Number(count.textContent) + (its === axis ? by : 0),
    );
    const error = act({ editor: { resize: { size: { columns, rows } } } })?.error;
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
