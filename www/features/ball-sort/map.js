// One chapter of the map: a winding way of levels, and a side path of mystery levels.

import { element, icon, shape } from "../../base/dom.js";
import { say } from "../../base/language.js";
import { levelsOf, lookOf, nameOf } from "./chapters.js";
import { starsPicture } from "./stars.js";

/**
 * @typedef {object} Standing
 * @property {(level: number, isMystery: boolean) => number | undefined} stars
 * @property {(isMystery: boolean) => number} next
 * @property {(level: number, isMystery: boolean) => unknown} open
 * @property {(level: number, isMystery: boolean) => void} offerJump for a level that has not been reached
 */

/** Where each stop is, in hundredths of the chapter's width and height. */
const WAY = [
  [16, 7],
  [40, 11],
  [62, 20],
  [42, 31],
  [17, 39],
  [20, 55],
  [45, 59],
  [60, 73],
  [38, 83],
  [16, 93],
];
const SIDE_PATH = [
  [88, 13],
  [83, 38],
  [87, 63],
  [82, 87],
];
const SCENERY = [
  [68, 5],
  [64, 44],
  [10, 73],
  [58, 94],
  [7, 22],
];

/** A smooth line through some stops. @type {(stops: number[][], className: string) => SVGElement} */
function trail(stops, className) {
  const at = (/** @type {number} */ index) => stops[Math.min(Math.max(index, 0), stops.length - 1)];
  /** @type {(stop: number[], from: number[], to: number[]) => string} */
  const handle = (stop, from, to) => stop.map((value, axis) => value + (to[axis] - from[axis]) / 5).join(" ");
  const curves = stops
    .slice(1)
    .map(
      (stop, index) =>
        `C${handle(at(index), at(index - 1), stop)} ${handle(stop, at(index + 2), at(index))} ${stop.join(" ")}`,
    );
  return shape("path", { d: `M${stops[0].join(" ")}${curves.join("")}`, class: className });
}

/** @type {<Part extends HTMLElement | SVGElement>(part: Part, place: number[]) => Part} */
function placed(part, [x, y]) {
  Object.assign(part.style, { left: `${x}%`, top: `${y}%` });
  return part;
}

/** @type {(level: number, isMystery: boolean, standing: Standing) => HTMLElement} */
function stop(level, isMystery, standing) {
  const [stars, next] = [standing.stars(level, isMystery), standing.next(isMystery)];
  const isAhead = level > next;
  const made = element(
    "button",
    {
      onclick: () => (isAhead ? standing.offerJump(level, isMystery) : standing.open(level, isMystery)),
      title: isAhead ? say("ladder-ahead") : "",
    },
    element("span", { className: "unseen" }, say(isMystery ? "title-mystery" : "title-level", { level: `${level}` })),
    element("span", { ariaHidden: "true" }, `${isMystery ? "?" : ""}${level}`),
    ...(stars === undefined ? [] : [starsPicture(stars)]),
  );
  made.classList.toggle("mystery", isMystery);
  made.classList.toggle("ahead", isAhead);
  made.classList.toggle("primary", level === next);
  return made;
}

/** @type {(chapter: number, standing: Standing) => HTMLElement} */
export function chapterMap(chapter, standing) {
  const [levels, mysteries] = [levelsOf(chapter, false), levelsOf(chapter, true)];
  const stars = [...levels.map((it) => standing.stars(it, false)), ...mysteries.map((it) => standing.stars(it, true))];
  const won = stars.reduce((/** @type {number} */ sum, its) => sum + (its ?? 0), 0);
  const heading = element(
    "h3",
    {},
    element("small", {}, say("chapter", { chapter: `${chapter}` })),
    ` ${nameOf(chapter)} `,
    element(
      "small",
      { role: "img", ariaLabel: say("chapter-stars", { won, all: 3 * stars.length }) },
      `★ ${won}/${3 * stars.length}`,
    ),
  );
  const trails = shape("svg", {
    viewBox: "0 0 100 100",
    preserveAspectRatio: "none",
    "aria-hidden": "true",
    class: "trails",
  });
  trails.append(trail([[85, 0], ...SIDE_PATH, [85, 100]], "side"), trail([[14, -12], ...WAY, [14, 100]], "way"));
  const land = element(
    "div",
    {},
    trails,
    ...SCENERY.map((place) => placed(icon(lookOf(chapter)), place)),
    ...levels.map((level, index) => placed(stop(level, false, standing), WAY[index])),
    ...mysteries.map((level, index) => placed(stop(level, true, standing), SIDE_PATH[index])),
  );
  const section = element("section", {}, heading, land);
  section.dataset.look = lookOf(chapter);
  return section;
}
