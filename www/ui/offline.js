// Says what is ready for use offline, and only once it is.

import { byId, setText } from "../dom.js";
import { say } from "../language.js";
import { isGameKept, isSiteKept } from "../offline.js";
import { note, setting } from "../storage/settings.js";

/** @param {import("../controller.js").Controller} controller */
export async function showOfflineState(controller) {
  const { view } = controller;
  const [hasSite, hasGame] = await Promise.all([isSiteKept(), view !== undefined && isGameKept(view)]);
  byId("home-offline").hidden = !hasSite;
  if (view?.game !== controller.view?.game) return;
  setText(byId("offline-state"), hasGame ? say("offline-ready") : hasSite ? say("offline-without-book") : "");
  if (!hasGame || !view?.play || setting(`toldOffline:${view.game}`)) return;
  note(`toldOffline:${view.game}`, "true");
  controller.act("readyOffline");
}
