// A game's name, rules and sample files.

import { boardOf } from "../boards/index.js";
import { byId, element, setText } from "../dom.js";
import { download } from "../download.js";
import { closeOverlays } from "../input.js";
import { say } from "../language.js";
import { boardPicture } from "../stage/pictures.js";
import { tableFromFile } from "../storage/games.js";
import { nameTab, showAlert } from "./notices.js";

/** @param {View} view */
export function showName({ game, play }) {
  const title = say(`${game}-title`);
  nameTab(`${title} · Parlour`, Boolean(play?.friend?.connection && play.friend.isToMove && !play.friend.isInviting));
  setText(byId("title"), title);
  byId("canvas").ariaLabel = say("board-label", { title });
}

/** @param {Rule} rule */
function illustrated({ text, position, move = null }) {
  const table = tableFromFile(position);
  const view = table.nearView();
  table.free();
  return element("li", {}, boardPicture({ ...view, play: view.play && { ...view.play, hint: move } }), say(text));
}

/** Opens "How to play". @param {View} view */
export function explainRules({ game, board }) {
  const applies = (/** @type {Rule} */ { onlyWith }) =>
    !onlyWith || board.rules.some(({ word, isOn }) => word === onlyWith && isOn);
  byId("rules").replaceChildren(...boardOf(game).rules.filter(applies).map(illustrated));
  byId("sample-fresh", HTMLAnchorElement).href = `samples/${game}.txt`;
  byId("sample-half", HTMLAnchorElement).href = `samples/${game}-half-played.txt`;
  byId("rules-dialog", HTMLDialogElement).showModal();
}

/** A link's own download goes past the service worker, and so would fail offline. */
export function listenForSamples() {
  for (const link of ["sample-fresh", "sample-half"].map((id) => byId(id, HTMLAnchorElement))) {
    link.onclick = async (event) => {
      event.preventDefault();
      const response = await fetch(link.href).catch(() => undefined);
      if (response?.ok)
        return download({ name: link.href.split("/").at(-1) ?? "", text: await response.text(), caveat: null });
      closeOverlays();
      showAlert(() => ({ text: say("sample-not-fetched") }));
    };
  }
}
