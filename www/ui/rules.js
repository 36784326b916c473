// A game's name, rules and sample files.

import { boardOf } from "../boards/index.js";
import { byId, element, fill, setText } from "../dom.js";

/** @param {string} game */
export function showRules(game) {
  const { title, rules } = boardOf(game);
  document.title = `${title} · Parlour`;
  setText(byId("title"), title);
  byId("canvas").ariaLabel = `${title} board. Arrow keys move the cursor, and Enter plays.`;
  fill(byId("rules"), game, () => rules.map((rule) => element("li", {}, rule)));
  byId("sample-fresh", HTMLAnchorElement).href = `samples/${game}.txt`;
  byId("sample-half", HTMLAnchorElement).href = `samples/${game}-half-played.txt`;
}
