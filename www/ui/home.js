// The home page: a card for each game. The words come at once, and the pictures with the wasm.

import { boards } from "../boards/index.js";
import { button, byId, element } from "../dom.js";
import { say } from "../language.js";
import { boardPicture } from "../stage/pictures.js";
import { current, isIdle, survey, viewOf } from "../storage/recents.js";
import { wasmReady } from "../wasm.js";
import { today } from "./puzzles.js";

/** @typedef {import("../controller.js").Controller} Controller */

/** @param {Controller} controller */
export function showHome(controller) {
  byId("cards").replaceChildren(...boards.map((board) => card(board, controller)));
}

/** @type {(board: BoardModule, controller: Controller) => HTMLElement} */
function card({ name, isForOne, showpiece }, controller) {
  /** @param {(view: View) => Action} first */
  const opening = (first) => async () => {
    await wasmReady;
    controller.resume(name);
    if (controller.view) controller.act(first(controller.view));
  };
  /** @type {(label: Label, opponent: Player) => HTMLElement} */
  const starter = (label, opponent) =>
    button(
      say(label),
      opening(({ board: { columns, rows } }) => ({ newGame: [{ columns, rows }, ["person", opponent], null] })),
      "primary",
    );
  const starters = isForOne
    ? [starter("new-deal", "person")]
    : [starter("play-computer", "easy"), starter("two-players", "person")];
  const [title, href] = [say(`${name}-title`), `#/${name}`];
  const [picture, row] = [element("div", { className: "picture" }), element("div", { className: "row" }, ...starters)];

  const complete = () => {
    picture.append(boardPicture(viewOf(showpiece)));
    const latest = current(name, survey().games);
    if (!latest || isIdle(latest) || latest.view.play?.isFinished) return;
    for (const button of starters) button.className = "";
    row.prepend(element("a", { href, className: "button primary wide" }, say("continue")));
  };
  // main.js reports a wasm that does not start.
  wasmReady.then(complete, () => undefined);

  return element(
    "section",
    { className: "card", ariaLabel: title },
    element("a", { href }, picture, element("h2", {}, title)),
    element("p", {}, say(`${name}-blurb`)),
    row,
    button(
      say("daily-puzzle"),
      opening(() => ({ newPuzzle: today() })),
      "quiet",
    ),
  );
}
