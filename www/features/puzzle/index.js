// Puzzles: the daily one, and as many more as the player wants.

import { openDialog } from "../../base/dialog.js";
import { byId, setText } from "../../base/dom.js";
import { say } from "../../base/language.js";
import { linkTo } from "../../base/site.js";
import { today } from "../../base/time.js";
import { act, controller } from "../../shell/controller.js";
import { copyLink, offerToShare } from "../../shell/sharing.js";
import { latestTagged } from "../../storage/entries.js";
import { overviewOf, progress } from "../../storage/progress.js";

/** Goes on with today's puzzle, or has it made. @param {Kind} game */
function openDaily(game) {
  const daily = today();
  const make = () => controller.start(game, () => ({ start: { puzzle: { daily } } }));
  return controller.afterFinding(latestTagged(`daily ${daily}`, game), (entry) => controller.reopen(entry) || make());
}

/** @type {(game: Kind, difficulty: Difficulty) => void} */
export function openPuzzle(game, difficulty) {
  const action = { start: { puzzle: { endless: difficulty } } };
  if (controller.view) act(action);
  else controller.start(game, () => action);
}

/** @param {Kind} game */
export function askForPuzzle(game) {
  const { rating, solved, difficulty } = overviewOf(game);
  setText(byId("puzzle-rating"), say("puzzle-rating", { rating: `${rating}`, solved }));
  byId("puzzle-suited", HTMLButtonElement).value = difficulty;
  openDialog("puzzles-dialog", say("puzzles")).onsubmit = ({ submitter }) => {
    const choice = submitter?.getAttribute("value");
    if (choice === "daily") openDaily(game);
    else if (choice) openPuzzle(game, /** @type {Difficulty} */ (choice));
  };
}

/** A puzzle's link has no moves, so this gives nothing away. @type {InGame} */
function shareResult({ modes }, table) {
  const text = say("daily-result-and-streak", { result: modes.puzzle?.dailyResult ?? "", streak: progress.streak() });
  return offerToShare({ text, url: linkTo(table.link()) }, "daily-copied", { copiesText: true });
}

/** @type {Feature} */
export const puzzle = {
  commands: {
    "start.puzzle": { inGame: ({ game }) => askForPuzzle(game) },
    "puzzle.shareResult": { inGame: shareResult },
    "table.share": {
      when: ({ modes }) => modes.puzzle !== null,
      inGame: (_, table) => copyLink(table, "puzzle-link-copied"),
    },
  },

  tiles(games) {
    const [game, days] = [games.find((it) => !overviewOf(it).isDailySolved), progress.streak()];
    const streak = days ? [say("home-streak", { days })] : [];
    if (!game) return [{ label: say("home-dailies-done"), note: streak.join(), icon: "day" }];
    const note = [say(`${game}-title`), ...streak].join(" · ");
    return [
      { label: say("home-todays-puzzle"), note, icon: "day", tag: `daily ${today()}`, open: () => openDaily(game) },
    ];
  },

  cardButtons: ({ name }, overview) =>
    overview?.isDailySolved
      ? []
      : [{ row: "extras", order: 4, label: say("daily-puzzle"), open: () => openDaily(name) }],
};
