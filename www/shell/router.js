// The routes: `#/`, `#/GAME`, those that features add under a game, and links to games.

import { byId } from "../base/dom.js";
import { isGame } from "../boards/index.js";
import { currentEntry, peek } from "../storage/entries.js";
import { controller } from "./controller.js";
import { features, firstAnswer } from "./features.js";
import { openLink } from "./opening.js";
import { warmUp } from "./ready.js";

/** The address as it was last followed or set. */
let knownHash = location.hash;

const currentRoute = () => location.hash.replace(/^#\/?/, "").replace(/\/$/, "");

/** The first word of the address, which on any of a game's pages is the game's name. */
export const gameInAddress = () => currentRoute().split("/")[0];

/** @param {View} view */
const routeOf = (view) => [view.game, ...(firstAnswer((feature) => feature.routeOf?.(view)) ?? [])].join("/");

/** @param {string} screen the id of its element */
export function showScreen(screen) {
  if (!byId(screen).hidden) return;
  for (const other of document.querySelectorAll("main")) other.hidden = other.id !== screen;
  // Messages have a place of their own on each screen, so that they cover nothing.
  byId(screen === "game" ? "words" : `${screen}-messages`).prepend(byId("messages"));
  scrollTo(0, 0);
}

/** Shows the game's screen, and has the address say so. @param {View} view */
export function routeTo(view) {
  // An address that the player has just chosen is about to be followed, and must not be overwritten.
  if (location.hash !== knownHash) return;
  const hash = `#/${routeOf(view)}`;
  // A link, a lesson or an editor that has been used up is not somewhere to go back to.
  // A screen of its own is, though.
  const isSpent =
    location.hash.split("/").length > 2 && !document.querySelector("main:not(#game, #home, #boot, [hidden])");
  if (location.hash !== hash) history[isSpent ? "replaceState" : "pushState"](null, "", hash);
  knownHash = hash;
  showScreen("game");
}

/** Shows the screen again, if it is not a game's. */
export function renewScreen() {
  for (const feature of features) feature.renewScreen?.();
  if (!byId("home").hidden) for (const feature of features) feature.showHome?.();
}

function goHome() {
  controller.close();
  document.title = "Parlour";
  showScreen("home");
  renewScreen();
}

/**
 * Goes on with a shelf's current game if the address is that game's, as it is after a reload.
 * @type {(game: Kind, shelf: string, otherwise: () => unknown) => Promise<void>}
 */
export function resumeAtAddress(game, shelf, otherwise) {
  return controller.afterFinding(currentEntry(game, shelf), (entry) => {
    const isHere = peek(entry, (table) => routeOf(table.view())) === currentRoute();
    return (isHere && controller.reopen(entry)) || otherwise();
  });
}

/** Does what the address says. */
export async function followRoute() {
  if (currentRoute()) await warmUp(gameInAddress());
  // Until here the table in play may still be shown, and must leave the address alone.
  knownHash = location.hash;
  const route = currentRoute();
  const [game, word, ...rest] = route.split("/");
  if (!isGame(game)) return route ? openLink(route, goHome) : goHome();
  if (word === undefined) return controller.resume(game);
  const following = firstAnswer((feature) => feature.followRoute?.(game, word, rest));
  return following ?? openLink(route, () => controller.resume(game));
}
