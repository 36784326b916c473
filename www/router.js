// The routes: `#/`, `#/GAME`, `#/GAME/edit`, and links to games.

import { isGame } from "./boards/index.js";
import { byId } from "./dom.js";
import { openLink } from "./transfer.js";
import { showHome } from "./ui/home.js";

/** @param {"home" | "game"} screen */
function showScreen(screen) {
  if (!byId(screen).hidden) return;
  byId("home").hidden = screen !== "home";
  byId("game").hidden = screen !== "game";
  scrollTo(0, 0);
}

/** Shows the game's screen, and has the address say so. @param {View} view */
export function routeTo({ game, editor }) {
  const hash = `#/${game}${editor ? "/edit" : ""}`;
  // A link or an editor that has been used up is not somewhere to go back to.
  const isSpent = location.hash.split("/").length > 2;
  if (location.hash !== hash) history[isSpent ? "replaceState" : "pushState"](null, "", hash);
  showScreen("game");
}

/**
 * Does what the address says.
 * @param {import("./desk.js").Desk} desk
 * @param {() => void} onLeave called when no game is shown any more
 */
export function followRoute(desk, onLeave) {
  const route = location.hash.replace(/^#\/?/, "").replace(/\/$/, "");
  const [game, rest] = route.split("/");
  if (isGame(game) && rest === "edit") return desk.edit(game);
  if (route && (rest !== undefined || !isGame(game))) {
    const before = desk.table;
    openLink(desk, route);
    if (desk.table !== before) return;
  }
  if (isGame(game)) return desk.resume(game);
  desk.close();
  onLeave();
  document.title = "Parlour";
  showHome(desk);
  showScreen("home");
}
