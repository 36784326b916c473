// The home page: what is the player's own, and then a card for each game.

import { byId } from "../../base/dom.js";
import { mayBeCleared } from "../../storage/persistence.js";
import { progress } from "../../storage/progress.js";
import { showCards } from "./cards.js";
import { showTiles } from "./tiles.js";

/** @type {Feature} */
export const home = {
  showHome() {
    mayBeCleared().then((mayBe) => Object.assign(byId("home-backup"), { hidden: !mayBe }));
    showCards();
    if (progress) showTiles();
  },
};
