// The home page: a card for each game. The words come at once, and the pictures with the wasm.

import { boards } from "../boards/index.js";
import { button, byId, element, setText } from "../dom.js";
import { awaitedGames, invitation } from "../friend.js";
import { focusBoard } from "../input.js";
import { say } from "../language.js";
import { followHome } from "../relay/following.js";
import { boardPicture } from "../stage/pictures.js";
import { canBeContinued, currentGame, tableFromFile } from "../storage/games.js";
import { dateBefore, isDailySolved, lessonsDone, streak } from "../storage/progress.js";
import { nextLevel } from "../storage/stars.js";
import { wasmReady } from "../wasm.js";
import { askForLevel } from "./ladder.js";
import { askForLesson } from "./lessons.js";
import { lastPreset, usualOptions } from "./new-game.js";
import { lastNames } from "./new-players.js";
import { nameTab } from "./notices.js";
import { askForPractice } from "./practice.js";
import { askForPuzzle } from "./puzzles.js";
import { lastSkill, sayRecord } from "./skills.js";

/** @typedef {import("../controller.js").Controller} Controller */

/** @param {Controller} controller */
export function showHome(controller) {
  const days = streak();
  setText(byId("streak"), days ? say("home-streak", { days }) : "");
  byId("cards").replaceChildren(...boards.map((board) => card(board, controller)));
  byId("awaited").hidden = true;
  // main.js reports a wasm that does not start.
  wasmReady.then(
    () => Promise.all([showAwaited(controller), followHome(controller, () => showAwaited(controller))]),
    () => undefined,
  );
}

/** @param {Controller} controller */
async function showAwaited(controller) {
  const games = await awaitedGames();
  const rows = games.map(({ entry, summary }) =>
    element(
      "button",
      { onclick: () => controller.reopen(entry) && focusBoard() },
      say(`${entry.game}-title`),
      element("small", {}, `${summary.players} · ${summary.progress}`),
    ),
  );
  byId("awaited-games").replaceChildren(...rows);
  byId("awaited").hidden = rows.length === 0;
  if (!controller.view)
    nameTab(
      "Parlour",
      games.some(({ entry }) => entry.play?.settings.friend?.live?.hasFriendCome),
    );
}

/** @type {(board: BoardModule, controller: Controller) => HTMLElement} */
function card({ name, isForOne, showpiece }, controller) {
  /** @param {() => unknown} open */
  const opening = (open) => async () => {
    await wasmReady;
    await open();
    focusBoard();
  };
  /** @type {(label: Label, first: (fresh: View) => Action, className?: string) => HTMLElement} */
  const starter = (label, first, className) =>
    button(
      say(label),
      opening(() => controller.start(name, first)),
      className,
    );
  /** @type {(opponent: Player, size?: Size) => (fresh: View) => Action} */
  const against = (opponent, size) => (fresh) => ({ newGame: [usualOptions(fresh, size), ["person", opponent], null] });
  const level = nextLevel({ game: name });
  const waysForOne = () => {
    const climb = opening(() => controller.climb({ game: name }, level));
    const preset = lastPreset(name);
    const [deal, solve] = [
      starter("new-deal", against("person", preset)),
      element("button", {}, say("solve-my-level")),
    ];
    if (preset) annotate(deal, say(preset.label));
    solve.dataset.command = "solveMyLevel";
    return [button(say("play-level", { level: `${level}` }), climb, "primary"), deal, solve];
  };
  const waysForTwo = () => [
    starter("play-computer", against(lastSkill(name)), "primary"),
    starter("invite-a-friend", (fresh) => invitation(usualOptions(fresh), "first", [lastNames()[0], ""])),
    starter("two-players", against("person")),
  ];
  const starters = isForOne ? waysForOne() : waysForTwo();
  const [title, href] = [say(`${name}-title`), `#/${name}`];
  const [picture, row] = [element("div", { className: "picture" }), element("div", { className: "ways" }, ...starters)];

  const complete = async () => {
    // This also gives each card a task of its own: three at once would stall a slow phone.
    const entry = await currentGame(name);
    const table = tableFromFile(showpiece);
    picture.append(boardPicture(table.nearView()));
    table.free();
    const ladder = entry?.play?.settings.ladder;
    if (!canBeContinued(entry) || (ladder?.level === level && !ladder.isMystery)) return;
    for (const button of starters) button.className = "";
    row.prepend(element("a", { href, className: "button primary" }, say("continue")));
  };
  wasmReady.then(complete, () => undefined);

  const learn = button(say("learn"), () => askForLesson(name, controller), "quiet");
  const puzzles = button(say("puzzles"), () => wasmReady.then(() => askForPuzzle(name, controller)), "quiet");
  const levels = button(say("levels"), () => wasmReady.then(() => askForLevel({ game: name }, controller)), "quiet");
  const practice = button(say("practice"), () => wasmReady.then(() => askForPractice(name, controller)), "quiet");
  const daily = button(
    say("daily-puzzle"),
    opening(() => controller.daily(name, dateBefore())),
    "quiet",
  );
  const [done, record] = [lessonsDone(name), sayRecord(name, lastSkill(name))];
  if (done) annotate(learn, say("home-lessons-done", { done }), "tick");
  if (isDailySolved(name)) annotate(daily, say("daily-solved"), "tick");

  return element(
    "section",
    { className: "card", ariaLabel: title },
    element("a", { href }, picture, element("h2", {}, title)),
    element("p", {}, record || say(`${name}-blurb`)),
    row,
    element("div", { className: "extras" }, learn, isForOne ? levels : practice, puzzles, daily),
  );
}

/** A line under a button's words, which stay its name. @type {(control: HTMLElement, text: string, className?: string) => void} */
function annotate(control, text, className = "") {
  Object.assign(control, { ariaLabel: control.textContent, title: text });
  control.append(element("small", { className }, text));
}
