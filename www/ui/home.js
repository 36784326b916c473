// The home page: a card for each game. The words come at once, and the pictures with the wasm.

import { boards } from "../boards/index.js";
import { button, byId, element } from "../dom.js";
import { focusBoard } from "../input.js";
import { say } from "../language.js";
import { boardPicture } from "../stage/pictures.js";
import { currentGame, isUnderWay, tableFromFile } from "../storage/games.js";
import { nextLevel } from "../storage/stars.js";
import { wasmReady } from "../wasm.js";
import { askForLesson } from "./lessons.js";
import { lastChosenOptions } from "./new-game.js";
import { today } from "./puzzles.js";

/** @typedef {import("../controller.js").Controller} Controller */

/** @param {Controller} controller */
export function showHome(controller) {
  byId("cards").replaceChildren(...boards.map((board) => card(board, controller)));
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
    const newGame = (view) => ({ newGame: [lastChosenOptions(view), ["person", opponent], null] });
    return button(
      say(label),
      opening(() => controller.start(name, newGame)),
      isForOne ? "" : "primary",
    );
  };
  const level = nextLevel(name);
  const climb = button(
    say("play-level", { level: `${level}` }),
    opening(() => controller.climb(name, level)),
    "primary wide",
  );
  const solve = element("button", {}, say("solve-my-level"));
  solve.dataset.command = "solveMyLevel";
  const starters = isForOne
    ? [climb, starter("new-deal", "person"), solve]
    : [starter("play-computer", "easy"), starter("two-players", "person")];
  const [title, href] = [say(`${name}-title`), `#/${name}`];
  const [picture, row] = [element("div", { className: "picture" }), element("div", { className: "row" }, ...starters)];

  const complete = async () => {
    const table = tableFromFile(showpiece);
    picture.append(boardPicture(table.nearView()));
    table.free();
    const entry = await currentGame(name);
    if (!isUnderWay(entry) || entry?.play?.settings.ladder?.level === level) return;
    for (const button of starters) button.className = "";
    row.prepend(element("a", { href, className: `button primary ${isForOne ? "" : "wide"}` }, say("continue")));
  };
  // main.js reports a wasm that does not start.
  wasmReady.then(complete, () => undefined);

  return element(
    "section",
    { className: "card", ariaLabel: title },
    element("a", { href }, picture, element("h2", {}, title)),
    element("p", {}, say(`${name}-blurb`)),
    row,
    element(
      "div",
      { className: "extras" },
      button(say("learn"), () => askForLesson(name, controller), "quiet"),
      button(
        say("daily-puzzle"),
        opening(() => controller.daily(name, today())),
        "quiet",
      ),
    ),
  );
}
