// Says what is ready for use offline, and only once it is.

import { byId, setText } from "../base/dom.js";
import { say } from "../base/language.js";
import { note, setting } from "../storage/settings.js";
import { controller } from "./controller.js";
import { isGameKept, isSiteKept } from "./offline.js";

export async function showOfflineState() {
  const { view } = controller;
  const [hasSite, hasGame] = await Promise.all([isSiteKept(), view !== undefined && isGameKept(view)]);
  byId("home-offline").hidden = !hasSite;
  if (view?.game !== controller.view?.game) return;
  setText(byId("offline-state"), hasGame ? say("offline-ready") : hasSite ? say("offline-without-book") : "");
  if (!hasGame || !view || view.board.isDraft || setting(`toldOffline:${view.game}`)) return;
  // A result card is no place for it, so it waits for the next game.
  if (controller.view?.ending) return;
  note(`toldOffline:${view.game}`, "true");
  controller.act({ news: "readyOffline" });
}
