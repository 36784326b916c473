// Joins the table in play to the board, the engine and the clock.

import { byId } from "../base/dom.js";
import { explain, say } from "../base/language.js";
import { EngineClient } from "../engine/client.js";
import { Stage } from "../stage/stage.js";
import { act, controller } from "./controller.js";
import { features, firstAnswer } from "./features.js";
import { clearAnnouncements, showAlert } from "./notices.js";
import { showOfflineState } from "./offline-state.js";
import { showChange } from "./show.js";

/** The pause after a piece has landed, before the computer moves. */
const BREATH = 320;

/** A touch waits for nothing: it has a reply that is ready played first. @type {Act} */
export function touch(action) {
  for (const feature of features) if (controller.view) feature.beforeTouch?.(controller.view);
  if (controller.view?.isDue && !controller.view.isOnlyShown) {
    // What was due may have been a correction, or the end of the game.
    if (act({ table: "tick" })?.cue !== "move") return undefined;
  }
  return act(action);
}

export const stage = new Stage(byId("canvas", HTMLCanvasElement), byId("outline"), touch, {
  paint(pen, scene) {
    for (const feature of features) feature.paint?.(pen, scene);
  },
  followSpots(view, spots) {
    for (const feature of features) feature.showBySpots?.(view, spots);
  },
});

export const engine = new EngineClient({
  act,
  bookChanged(game) {
    if (game === controller.view?.game) act({ news: { engine: engine.books.stateOf(game) } });
    if (engine.books.stateOf(game) === "ready") showOfflineState();
  },
  gaveUp() {
    act({ news: { engine: "failed" } });
    showAlert(() => ({ text: say("engine-will-not-start") }));
  },
});

let tickTimer = 0;
let readyAt = 0;

/** Whatever is due waits until the last move has been seen. @param {Change} change */
function scheduleTick({ view, effect }) {
  if (effect.cue || effect.isAnotherBoard)
    readyAt = performance.now() + stage.untilRest + (firstAnswer((feature) => feature.pause?.(view)) ?? BREATH);
  clearTimeout(tickTimer);
  if (view.isDue) tickTimer = setTimeout(() => act({ table: "tick" }), readyAt - performance.now());
}

controller.listener = {
  show(change) {
    showChange(change, stage);
    engine.want(change.view.questions);
    if (change.view.expectsBook) engine.books.expect(change.view.game);
    scheduleTick(change);
  },
  clear() {
    clearTimeout(tickTimer);
    engine.want([]);
    stage.clear();
    clearAnnouncements();
    for (const feature of features) feature.clear?.();
  },
  engineState: (game) => engine.books.stateOf(game),
  setAside(error) {
    // After the game that is shown in its place, which would clear it.
    queueMicrotask(() => showAlert(() => ({ text: say("stored-set-aside", { reason: explain(error).reason }) })));
  },
};
