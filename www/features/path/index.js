// One path through a game's lessons, puzzles and practice. Rust says what comes next.

import { byId } from "../../base/dom.js";
import { say } from "../../base/language.js";
import { isGame } from "../../boards/index.js";
import { controller } from "../../shell/controller.js";
import { gameInAddress, showScreen } from "../../shell/router.js";
import { overviewOf, progressIsKept } from "../../storage/progress.js";
import { lessonsOf } from "../lesson/index.js";
import { showPath, takeStep } from "./page.js";

/** @param {Kind} game */
function goToPath(game) {
  location.hash = `#/${game}/path`;
}

/** @param {Kind} game */
const openPath = (game) =>
  controller.afterFinding(Promise.all([lessonsOf(game), progressIsKept()]), ([lessons]) => {
    showPath(game, overviewOf(game), lessons);
    showScreen("path");
    byId("path-next").focus({ preventScroll: true });
  });

/** A day's last step leads to its summary. @param {View} view */
async function goOn({ game }) {
  const { table } = controller;
  await progressIsKept();
  if (table !== controller.table) return;
  const overview = overviewOf(game);
  if (overview.isDayDone) goToPath(game);
  else await takeStep(game, overview);
}

/** @type {Feature} */
export const path = {
  commands: {
    "start.lesson": { inGame: ({ game }) => goToPath(game) },
    "lesson.goOn": { inGame: goOn },
    "practice.goOn": { inGame: goOn },
  },

  followRoute: (game, word) => (word === "path" ? openPath(game) : undefined),

  async renewScreen() {
    const game = gameInAddress();
    if (!byId("path").hidden && isGame(game)) showPath(game, overviewOf(game), await lessonsOf(game));
  },

  cardButtons({ name }, overview) {
    const hasBegun = overview?.path.ideas.some(({ mastery }) => mastery !== "new");
    const note = overview?.isDayDone ? say("practice-today-done") : hasBegun ? overview?.path.next?.title : undefined;
    return [
      { row: "extras", order: 1, label: say("learn"), note, isDone: overview?.isDayDone, open: () => goToPath(name) },
    ];
  },
};
