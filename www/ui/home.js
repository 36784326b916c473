// The home page: a card for each game. The words come at once, and the pictures with the wasm.

import { boards } from "../boards/index.js";
import { button, byId, element } from "../dom.js";
import { focusBoard } from "../input.js";
import { say } from "../language.js";
import { boardPicture } from "../stage/pictures.js";
import { currentGame, inspect, isUntouched, tableFromFile } from "../storage/games.js";
import { wasmReady } from "../wasm.js";
import { lastChosenSize } from "./new-game.js";
import { today } from "./puzzles.js";

/** @typedef {import("../controller.js").Controller} Controller */

/** @param {Controller} controller */
export function showHome(controller) {
  byId("cards").replaceChildren(...boards.map((board) => card(board, controller)));
}

/** @param {Entry | undefined} entry */
function isUnderWay(entry) {
  if (!entry || isUntouched(entry)) return false;
  try {
    return Boolean(entry.play?.solution) || !inspect(entry, (table) => table.summary().isFinished);
  } catch {
    // Recent games says why it cannot be opened.
    return false;
  }
}

/** @type {(board: BoardModule, controller: Controller) => HTMLElement} */
function card({ name, isForOne, showpiece }, controller) {
  /** @param {() => unknown} open */
  const opening = (open) => async () => {
    await wasmReady;
    await open();
    focusBoard();
  };
  /** @type {(label: Label, opponent: Player) => HTMLElement} */
  const starter = (label, opponent) => {
    /** @type {(view: View) => Action} */
    const newGame = (view) => ({ newGame: [lastChosenSize(view), ["person", opponent], null] });
    return button(
      say(label),
      opening(() => controller.start(name, newGame)),
      "primary",
    );
  };
  const starters = isForOne
    ? [starter("new-deal", "person")]
    : [starter("play-computer", "easy"), starter("two-players", "person")];
  const [title, href] = [say(`${name}-title`), `#/${name}`];
  const [picture, row] = [element("div", { className: "picture" }), element("div", { className: "row" }, ...starters)];

  const complete = async () => {
    const table = tableFromFile(showpiece);
    picture.append(boardPicture(table.nearView()));
    table.free();
    if (!isUnderWay(await currentGame(name))) return;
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
      opening(() => controller.daily(name, today())),
      "quiet",
    ),
  );
}
