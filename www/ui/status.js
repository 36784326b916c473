// The status line, the offers under it, and the state of the buttons.

import { isAllowed } from "../allowed.js";
import { byId, element, fill, setText } from "../dom.js";
import { focusBoard } from "../input.js";
import { say } from "../language.js";
import { isOn } from "../storage/settings.js";
import { starsPicture } from "./stars.js";

/** A button that goes away or out of use hands the focus to the board. @param {() => void} update */
function keepingFocus(update) {
  const focused = document.activeElement;
  const wasInUse = focused instanceof HTMLButtonElement && focused.matches(":focus-visible");
  update();
  if (wasInUse && (!focused.isConnected || focused.disabled)) focusBoard();
}

/**
 * @param {View} view
 * @param {PackLevel} [pack]
 */
export function showStatus(view, pack) {
  const { headline, detail, tone } = view.status;
  setText(byId("headline"), headline);
  setText(byId("detail"), detail);
  byId("status").dataset.tone = tone;
  byId("status").dataset.ending = view.play?.ending ?? "";
  const title = view.play?.title ?? say("editor");
  setText(byId("subtitle"), pack ? say("title-in-pack", { title, level: pack.level + 1, levels: pack.levels }) : title);

  const hasNext = view.isOver && pack && pack.level + 1 < pack.levels;
  const offers = view.status.offers.map((offer) =>
    hasNext && offer.command === "playAgain" ? { ...offer, label: say("next-level"), command: "nextLevel" } : offer,
  );
  const stars = view.play?.stars ?? null;
  fill(byId("earned"), stars, () => (stars === null ? [] : [starsPicture(stars)]));
  keepingFocus(() => {
    fill(byId("offers"), offers, () =>
      offers.map(({ label, command, isPrimary }) => {
        const offer = element("button", { className: isPrimary ? "primary" : "" }, label);
        offer.dataset.command = command;
        return offer;
      }),
    );
    showButtons(view, pack);
  });
}

/** A button whose command is not allowed is out of use, or with `data-hides` out of sight. @type {(view: View, pack?: PackLevel) => void} */
function showButtons(view, pack) {
  const { play, editor, seats } = view;
  /** @type {Record<string, boolean>} */
  const pressed = { analyse: Boolean(play?.marks) };
  for (const name of /** @type {const} */ (["sound", "emblems", "deadEnds", "blunders"])) pressed[name] = isOn(name);
  for (const button of byId("game").querySelectorAll("button")) {
    const { command } = button.dataset;
    if (!command) continue;
    button["hides" in button.dataset ? "hidden" : "disabled"] = !isAllowed(command, view, pack);
    if (command in pressed) button.ariaPressed = `${pressed[command]}`;
  }
  byId("game").dataset.seats = `${seats.length}`;
  const modes = { editor, making: play?.isBeingMade, solution: play?.isSolution, lesson: play?.lesson };
  byId("game").dataset.mode = Object.entries(modes).find(([, holds]) => holds)?.[0] ?? "play";
}
