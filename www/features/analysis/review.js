// The review: a chart of the value move by move, and the slips.

import { byId, element, fill, setText, shape } from "../../base/dom.js";
import { act } from "../../shell/controller.js";

/** More than these would run together. */
const MOST_ESTIMATE_DOTS = 400;

/** Places are percentages, so that the chart stretches and its dots stay round. @type {(review: Findings, place: number) => SVGElement[]} */
function chart({ points, slips }, place) {
  const across = (/** @type {number} */ index) => (100 * index) / Math.max(points.length - 1, 1);
  const known = points.flatMap((point, index) =>
    point ? [{ ...point, index, x: across(index), y: 50 - point.height * 0.42 }] : [],
  );
  const line = known.map(({ x, y }) => `${x},${y}`).join(" ");
  const stretched = shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  stretched.append(
    shape("polygon", { class: "area", points: `${known[0]?.x ?? 100},50 ${line} 100,50` }),
    shape("polyline", { class: "axis", points: "0,50 100,50" }),
    shape("polyline", { class: "place", points: `${across(place)},0 ${across(place)},100` }),
    shape("polyline", { class: "value", points: line }),
  );
  const slipped = new Set(slips.map(({ ply }) => ply + 1));
  const spacing = Math.ceil(points.length / MOST_ESTIMATE_DOTS);
  const dots = known.filter(({ index, isProven }) => slipped.has(index) || (!isProven && index % spacing === 0));
  return [
    stretched,
    ...dots.map(({ x, y, index }) =>
      shape("circle", {
        class: slipped.has(index) ? "slip" : "estimate",
        cx: `${x}%`,
        cy: `${y}%`,
        r: slipped.has(index) ? 4.5 : 2.5,
      }),
    ),
  ];
}

/** @param {number} place */
const goTo = (place) => act({ table: { goTo: { place } } });

/** @type {Map<string, HTMLElement>} */
const stopRows = new Map();

/** @type {(stop: ReviewStop) => HTMLElement} */
function stopRow({ ply, heading, text }) {
  const onclick = () => {
    goTo(ply);
    // The arrow keys step on from there.
    byId("chart-place").focus({ preventScroll: true });
  };
  return element(
    "li",
    {},
    element("button", { className: "slip", onclick }, element("b", {}, heading), " ", element("span", {}, text)),
  );
}

/** @param {MistakeView | null | undefined} mistake */
function showMistake(mistake) {
  byId("mistake").hidden = !mistake;
  const parts = [mistake?.played, mistake?.allowed, mistake?.better];
  for (const [index, text] of byId("mistake").querySelectorAll("dd").entries()) {
    setText(text, parts[index] ?? "");
  }
}

/** @param {View} view */
export function showReview({ modes, place }) {
  const [panel, review] = [byId("review"), modes.review?.findings];
  const isOpening = panel.hidden && review;
  panel.hidden = !review;
  showMistake(modes.review?.mistake);
  if (!review) return;
  const { points, ends, slips, highlights, summary } = review;
  const done = points.filter(Boolean).length;
  Object.assign(byId("review-progress"), { max: points.length, value: done, hidden: done === points.length });
  setText(byId("review-summary"), summary);
  // Progress would be read out at every step, so only the finding is live.
  byId("review-summary").ariaLive = done === points.length ? "polite" : "off";
  setText(byId("chart-top"), ends[0]);
  setText(byId("chart-bottom"), ends[1]);
  fill(byId("chart", SVGSVGElement), [points, slips, place], () => chart(review, place));

  const slider = byId("chart-place", HTMLInputElement);
  Object.assign(slider, { max: points.length - 1, value: place, oninput: () => goTo(slider.valueAsNumber) });
  if (isOpening) slider.focus({ preventScroll: true });

  // A running review only adds slips, and a long game has thousands, so the rows that stand are kept.
  const list = byId("slips");
  const stops = [...highlights, ...slips];
  const keys = stops.map((stop) => JSON.stringify(stop));
  const wanted = new Set(keys);
  for (const [key, row] of stopRows) {
    if (wanted.has(key)) continue;
    row.remove();
    stopRows.delete(key);
  }
  for (const [index, key] of keys.entries()) {
    if (stopRows.has(key)) continue;
    const [row, before] = [stopRow(stops[index]), stopRows.get(keys[index - 1])];
    if (before) before.after(row);
    else list.prepend(row);
    stopRows.set(key, row);
  }
  for (const [index, { ply }] of stops.entries()) list.children[index].classList.toggle("current", ply === place);
}
