// The routes: `#/`, `#/GAME`, `#/GAME/edit`, `#/GAME/learn/LESSON/STEP`, `#/GAME/practice/PART`, and links to games.

import { boardOf, isGame } from "./boards/index.js";
import { byId } from "./dom.js";
import { openLink } from "./transfer.js";
import { showHome } from "./ui/home.js";
import { openLesson } from "./ui/lessons.js";
import { planNamed, routeOfPlan } from "./ui/practice.js";
import { warmUp } from "./wasm.js";

/** The address as it was last followed or set. */
let knownHash = location.hash;

const currentRoute = () => location.hash.replace(/^#\/?/, "").replace(/\/$/, "");

/** @param {"home" | "game"} screen */
function showScreen(screen) {
  if (!byId(screen).hidden) return;
  for (const other of document.querySelectorAll("main")) other.hidden = other.id !== screen;
  // Messages have a place of their own on each screen, so that they cover nothing.
  byId(screen === "home" ? "home-messages" : "words").prepend(byId("messages"));
  scrollTo(0, 0);
}

/** Shows the game's screen, and has the address say so. @param {View} view */
export function routeTo({ game, editor, play }) {
  // An address that the player has just chosen is about to be followed, and must not be overwritten.
  if (location.hash !== knownHash) return;
  const { id, laterTask } = play?.lesson ?? {};
  const step = laterTask ? `/${laterTask + 1}` : "";
  const way = id ? `/learn/${id}${step}` : play?.practice ? routeOfPlan(play.practice) : "";
  const hash = `#/${game}${editor ? "/edit" : way}`;
  // A link, a lesson or an editor that has been used up is not somewhere to go back to.
  const isSpent = location.hash.split("/").length > 2;
  if (location.hash !== hash) history[isSpent ? "replaceState" : "pushState"](null, "", hash);
  knownHash = hash;
  showScreen("game");
}

/** @param {import("./controller.js").Controller} controller */
function goHome(controller) {
  controller.close();
  document.title = "Parlour";
  showHome(controller);
  showScreen("home");
}

/** Does what the address says. @param {import("./controller.js").Controller} controller */
export async function followRoute(controller) {
  knownHash = location.hash;
  if (currentRoute()) await warmUp(currentRoute().split("/")[0]);
  const route = currentRoute();
  const [game, rest, id, step] = route.split("/");
  const showPage = () => (isGame(game) ? controller.resume(game) : goHome(controller));
  if (isGame(game) && rest === "edit") await controller.edit(game);
  else if (isGame(game) && rest === "learn") await openLesson(game, controller, { id, step: Number(step) }, showPage);
  else if (isGame(game) && rest === "practice" && !boardOf(game).isForOne)
    controller.start(game, () => ({ practise: planNamed(id) }));
  else if (route && (rest !== undefined || !isGame(game))) await openLink(controller, route, showPage);
  else await showPage();
}
