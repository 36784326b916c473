// A reaction shows for a moment in its sender's seat, where it covers neither the board nor a control.

import { byId, element } from "../../base/dom.js";
import { say } from "../../base/language.js";
import { controller } from "../../shell/controller.js";
import { announce } from "../../shell/notices.js";
import { isOn } from "../../storage/settings.js";

const MILLISECONDS_ON_SHOW = 3500;
/** @type {Record<string, string>} */
const FACES = { wave: "👋", "well-played": "👏", oops: "🙈", thanks: "🤝" };

/** @param {string} name */
export const reactionWords = (name) => [
  element("span", { ariaHidden: "true" }, FACES[name]),
  say("reaction", { name }),
];

/** @type {(name: string, isOwn: boolean) => void} */
export function showReaction(name, isOwn) {
  const { seats = [], modes } = controller.view ?? {};
  const index = seats.findIndex(({ side }) => (side === modes?.live?.side) === isOwn);
  const seat = byId("seats").children[index];
  if (!seat) return;
  seat.querySelector(".bubble")?.remove();
  const [face, words] = reactionWords(name);
  const said = element("small", {}, element("strong", {}, seats[index].who), words);
  const bubble = seat.appendChild(element("p", { className: "bubble" }, face, said));
  setTimeout(() => bubble.remove(), MILLISECONDS_ON_SHOW);
  if (!isOwn) announce(`${seats[index].who}: ${say("reaction", { name })}`);
}

/** @param {string} name */
export function showFriendsReaction(name) {
  if (isOn("reactions")) showReaction(name, false);
}
