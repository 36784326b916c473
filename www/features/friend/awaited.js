// The games in which a friend is waiting, on the home page.

import { button, byId, element, fill } from "../../base/dom.js";
import { focusBoard } from "../../base/input.js";
import { say } from "../../base/language.js";
import { controller } from "../../shell/controller.js";
import { nameTab } from "../../shell/notices.js";
import { showRecents } from "../../shell/recents/index.js";
import { allTagged, peek } from "../../storage/entries.js";

/** More would push the games off a phone's screen. */
const MOST_SHOWN = 3;

/** @type {(entry: Entry, listing: Listing, news?: string | null) => HTMLElement} */
const row = (entry, { players, progress }, news) =>
  element(
    "button",
    { onclick: () => controller.reopen(entry) && focusBoard() },
    say(`${entry.game}-title`),
    element("small", {}, `${players} · ${news ?? progress}`),
  );

export async function showAwaited() {
  const all = await allTagged("awaited");
  const shown = all.slice(0, MOST_SHOWN).flatMap((entry) => {
    const game = peek(entry, (table) => {
      const { waiting, isInviting } = table.view().modes.live ?? {};
      return { entry, listing: table.listing(), news: isInviting ? null : waiting };
    });
    return game ? [game] : [];
  });
  const games = all.length - MOST_SHOWN;
  fill(byId("awaited-games"), [shown, games], () => [
    ...shown.map(({ entry, listing, news }) => row(entry, listing, news)),
    ...(games > 0 ? [button(say("home-more-waiting", { games }), () => showRecents("awaited"), "quiet")] : []),
  ]);
  byId("awaited").hidden = shown.length === 0;
  const isFriendWaiting = shown.some(({ news }) => news);
  if (!controller.view) nameTab("Parlour", isFriendWaiting);
}
