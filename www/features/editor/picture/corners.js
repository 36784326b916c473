// The dialog in which the player drags four corners onto the board in a picture.

import { openDialog } from "../../../base/dialog.js";
import { byId } from "../../../base/dom.js";
import { say } from "../../../base/language.js";
import { boardOf } from "../../../boards/index.js";
import { drawPart } from "./shown.js";

/** Corners are measured in thousandths of the picture. */
const WHOLE = 1000;
/** How far an arrow key moves a corner, alone and with Shift. */
const [STEP, STRIDE] = [5, 40];
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {HTMLElement} handle
 * @param {() => number[]} place where it is now
 * @param {(to: number[]) => void} move
 */
function letMove(handle, place, move) {
  handle.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    move(place().map((at, axis) => at + arrow[axis] * (event.shiftKey ? STRIDE : STEP)));
  };
  handle.onpointerdown = (press) => {
    const [[x, y], { width, height }] = [place(), byId("corners-picture").getBoundingClientRect()];
    handle.setPointerCapture(press.pointerId);
    // It moves by as much as the finger does, so it can be held by its edge and stay in view.
    handle.onpointermove = ({ clientX, clientY }) =>
      move([x + ((clientX - press.clientX) / width) * WHOLE, y + ((clientY - press.clientY) / height) * WHOLE]);
  };
  handle.onlostpointercapture = () => {
    handle.onpointermove = null;
  };
}

/**
 * @param {Kind} game
 * @param {ImageBitmap} picture
 * @param {import("./client.js").Outline} outline as it is now
 * @param {(outline: import("./client.js").Outline) => void} onPlaced
 */
export function askForCorners(game, picture, outline, onPlaced) {
  const corners = [...outline.corners];
  const handles = [...byId("corners").querySelectorAll("button")];
  const [columns, rows] = ["corners-columns", "corners-rows"].map((id) => byId(id, HTMLInputElement));

  function show() {
    for (const [index, [x, y]] of corners.entries())
      Object.assign(handles[index].style, { left: `${(x / WHOLE) * 100}%`, top: `${(y / WHOLE) * 100}%` });
    byId("corners-outline", SVGPolygonElement).setAttribute("points", corners.join(" "));
  }

  for (const [index, handle] of handles.entries()) {
    /** @param {number[]} to */
    const move = (to) => {
      corners[index] = to.map((at) => Math.round(Math.min(Math.max(at, 0), WHOLE)));
      show();
    };
    letMove(handle, () => corners[index], move);
  }
  drawPart(byId("corners-picture", HTMLCanvasElement), picture, [0, 0, WHOLE, WHOLE]);
  byId("corners").style.setProperty("--shape", `${picture.width / picture.height}`);
  const captions = byId("corners-dialog").querySelectorAll("label span");
  for (const [axis, label] of (boardOf(game).sizes?.labels ?? []).entries()) captions[axis].textContent = say(label);
  columns.valueAsNumber = outline.columns;
  rows.valueAsNumber = outline.rows;
  show();
  openDialog("corners-dialog", say("picture-corners")).onsubmit = () =>
    onPlaced({ corners, columns: columns.valueAsNumber, rows: rows.valueAsNumber });
}
