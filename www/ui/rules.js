// A game's name, rules and sample files.

import { boardOf } from "../boards/index.js";
import { byId, element, fill, setText } from "../dom.js";
import { download } from "../download.js";
import { closeOverlays } from "../input.js";
import { say } from "../language.js";
import { showAlert } from "./notices.js";

/** @param {View} view */
export function showRules({ game, board }) {
  const [title, { rules: usual, pouring }] = [say(`${game}-title`), boardOf(game)];
  const rules = board.pours && pouring ? [...usual, pouring.rule] : usual;
  document.title = `${title} · Parlour`;
  setText(byId("title"), title);
  byId("canvas").ariaLabel = say("board-label", { title });
  fill(byId("rules"), rules, () => rules.map((rule) => element("li", {}, say(rule))));
  byId("sample-fresh", HTMLAnchorElement).href = `samples/${game}.txt`;
  byId("sample-half", HTMLAnchorElement).href = `samples/${game}-half-played.txt`;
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
