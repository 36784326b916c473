// Two sides at one device, each a person or the computer.

import { say } from "../../base/language.js";
import { act, controller } from "../../shell/controller.js";
import { lastSkill, rememberSkill } from "../../shell/skills.js";
import { usualOptions } from "../../shell/usual-options.js";
import { currentEntry } from "../../storage/entries.js";
import { overviewOf } from "../../storage/progress.js";
import { showPencils } from "./names.js";

/** @type {(players: [Player, Player]) => (view: View) => Action} */
export const gameBetween = (players) => (view) => ({
  start: { versus: { options: usualOptions(view, view.usualSize), players } },
});

/** @param {Kind} game */
const playComputer = (game) => controller.start(game, gameBetween(["person", lastSkill(game, overviewOf(game))]));

/** Two people who have names or a score go on with them. @param {Kind} game */
function playAtOneDevice(game) {
  const begin = gameBetween(["person", "person"]);
  return controller.afterFinding(
    currentEntry(game),
    (last) => (last?.tags.includes("sitting") && controller.reopen(last, begin)) || controller.start(game, begin),
  );
}

/** @param {"harder" | "easier"} change */
function changeOpponent(change) {
  act({ versus: change });
  const { view } = controller;
  if (view) for (const { player } of view.seats) rememberSkill(view.game, player);
}

/** @type {Feature} */
export const versus = {
  commands: {
    "versus.harder": { inGame: () => changeOpponent("harder") },
    "versus.easier": { inGame: () => changeOpponent("easier") },
  },

  show: ({ view }) => showPencils(view),

  cardButtons({ name, isForOne }) {
    if (isForOne) return [];
    return [
      { row: "main", order: 1, label: say("play-computer"), open: () => playComputer(name) },
      { row: "more", order: 3, label: say("two-players"), open: () => playAtOneDevice(name) },
    ];
  },
};
