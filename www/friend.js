// A game by link: taking a friend's link into the stored game, and keeping every tab up with it.

import { say } from "./language.js";
import { inspect, linesByLink, summaryOf } from "./storage/games.js";
import { Keeper } from "./storage/keeper.js";
import { showAlert } from "./ui/notices.js";

/** @typedef {import("./controller.js").Controller} Controller */

/**
 * Goes on with the stored line that the link agrees with. A link that contradicts every one is stored
 * beside them.
 * @type {(controller: Controller, table: import("./parlour.js").Table, link: Stored) => Promise<void>}
 */
export function receive(controller, table, link) {
  /** @param {Entry} entry */
  const objection = (entry) => inspect(entry, (its) => its.act({ receive: link }).error);
  return controller.afterFinding(linesByLink(link), (found) => {
    const entries = found.filter(summaryOf);
    const agreeing = entries.find((entry) => !objection(entry));
    if (agreeing) {
      table.free();
      controller.reopen(agreeing);
      controller.act({ receive: link });
      return;
    }
    const keeper = new Keeper({ isOpened: true });
    controller.open(table, keeper);
    const own = entries.toSorted((one, other) => other.opened - one.opened).at(0);
    if (!own) return;
    controller.reopen(own);
    const openOther = () => controller.reopen(keeper.latest);
    showAlert(() => ({ text: objection(own) ?? "", action: [say("friend-open-other"), openOther] }));
  });
}

/** A reply usually opens in a new tab, so this one catches up when it is looked at again. @param {Controller} controller */
export function followOtherTabs(controller) {
  document.addEventListener("visibilitychange", async () => {
    const [{ table }, shown] = [controller, controller.table?.stored()];
    if (document.hidden || !shown?.settings.friend) return;
    const { moves } = shown.line;
    const further = (await linesByLink(shown)).find(({ play }) => play?.line.moves.startsWith(moves));
    if (table === controller.table && further?.play?.line.moves !== moves) controller.reopen(further);
  });
}

/** The games in which a friend is waiting, each by its longest line. */
export async function awaitedGames() {
  const lines = await linesByLink();
  const idOf = (/** @type {Entry} */ { play }) => play?.settings.friend?.id;
  return lines
    .filter((entry) => entry === lines.find((other) => idOf(other) === idOf(entry)))
    .flatMap((entry) => {
      const summary = summaryOf(entry);
      return summary?.isAwaited ? [{ entry, summary }] : [];
    });
}
