// A game's name, rules and sample files.

import { boardOf } from "../boards/index.js";
import { byId, element, fill, setText } from "../dom.js";
import { say } from "../language.js";

/** @param {Kind} game */
export function showRules(game) {
  const [title, { rules }] = [say(`${game}-title`), boardOf(game)];
  document.title = `${title} · Parlour`;
  setText(byId("title"), title);
  byId("canvas").ariaLabel = say("board-label", { title });
  fill(byId("rules"), game, () => rules.map((rule) => element("li", {}, say(rule))));
  byId("sample-fresh", HTMLAnchorElement).href = `samples/${game}.txt`;
  byId("sample-half", HTMLAnchorElement).href = `samples/${game}-half-played.txt`;
}
