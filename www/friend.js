// A game with a friend: beginning one, taking their link into the stored game, and keeping every tab up with it.

import { rustLanguage, say } from "./language.js";
import { gamesWithFriends, mergeLink, newGameKey } from "./parlour.js";
import { relayAddress } from "./site.js";
import { games, inOrder } from "./storage/database.js";
import { copiesOf, summaryOf } from "./storage/games.js";
import { newKey } from "./storage/web-storage.js";
import { showAlert } from "./ui/notices.js";

/** @typedef {import("./controller.js").Controller} Controller */

/** The game is live if the site has a relay. @type {(options: Options, side: Side, names: [string, string]) => Action} */
export const invitation = (options, side, names) =>
  relayAddress ? { inviteLive: [options, side, names, newGameKey()] } : { invite: [options, side, names] };

/** @type {(controller: Controller, play: Stored) => Promise<void>} */
export function receive(controller, play) {
  const link = { id: newKey("game:"), game: play.game, opened: Date.now(), isOpened: true, play };
  const merging = inOrder(() => games.change(copiesOf(link), (found) => mergeLink(found, link)));
  return controller.afterFinding(merging, ({ entry, other, news }) => {
    const message = news ? JSON.stringify(news) : undefined;
    controller.reopen(entry, other ? undefined : message);
    if (!other || !message) return;
    const openOther = () => controller.reopen(other);
    showAlert(() => ({ text: rustLanguage().word(message), action: [say("friend-open-other"), openOther] }));
  });
}

/** A reply usually opens in a new tab, so this one catches up when it is looked at again. @param {Controller} controller */
export function followOtherTabs(controller) {
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && controller.view?.play?.isByLink) controller.saveAgain();
  });
}

/** The games in which a friend is waiting. */
export async function awaitedGames() {
  return gamesWithFriends(await inOrder(() => games.all({ index: "friend" }))).flatMap((entry) => {
    const summary = summaryOf(entry);
    return summary?.isAwaited ? [{ entry, summary }] : [];
  });
}
