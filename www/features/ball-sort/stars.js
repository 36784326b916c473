// Three stars, of which some are earned.

import { element } from "../../base/dom.js";
import { say } from "../../base/language.js";

/** @param {number} stars */
export function starsPicture(stars) {
  const star = (/** @type {number} */ index) => element("i", { className: index < stars ? "earned" : "" });
  return element(
    "span",
    { className: "stars", role: "img", ariaLabel: say("ladder-stars", { stars }) },
    ...[0, 1, 2].map(star),
  );
}
