// The choice of what a move takes, wherever a board is set up.

import { boardOf } from "../boards/index.js";
import { element, fill } from "../dom.js";
import { say } from "../language.js";

/**
 * Shows the choice in a fieldset, or hides that in a game that has none.
 * @type {(fieldset: HTMLElement, game: Kind, pours: boolean, choose: (pour: boolean) => void) => void}
 */
export function showPourChoice(fieldset, game, pours, choose) {
  const words = boardOf(game).pouring;
  fieldset.hidden = !words;
  if (!words) return;
  fieldset.ariaLabel = say(words.question);
  fill(fieldset, game, () =>
    words.answers.map((label) =>
      element("label", {}, element("input", { type: "radio", name: fieldset.id }), say(label)),
    ),
  );
  for (const [index, radio] of fieldset.querySelectorAll("input").entries())
    Object.assign(radio, { checked: pours === Boolean(index), onchange: () => choose(Boolean(index)) });
}
