// A game's rules and sample files.

import { openDialog } from "../../base/dialog.js";
import { byId, element } from "../../base/dom.js";
import { closeOverlays } from "../../base/input.js";
import { say } from "../../base/language.js";
import { boardOf } from "../../boards/index.js";
import { pictureOf } from "../../stage/pictures.js";
import { download } from "../download.js";
import { showAlert } from "../notices.js";

/** @param {Rule} rule */
const illustrated = ({ text, position, move }) => element("li", {}, pictureOf(position, move), say(text));

/** Opens "How to play". @param {View} view */
export function explainRules({ game, board }) {
  const applies = (/** @type {Rule} */ { onlyWith }) =>
    !onlyWith || board.rules.some(({ word, isOn }) => word === onlyWith && isOn);
  byId("rules").replaceChildren(...boardOf(game).rules.filter(applies).map(illustrated));
  byId("sample-fresh", HTMLAnchorElement).href = `samples/${game}.txt`;
  byId("sample-half", HTMLAnchorElement).href = `samples/${game}-half-played.txt`;
  openDialog("rules-dialog", say("rules-title"));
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
