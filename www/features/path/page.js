// The page of a game's path.

import { byId, element, fill, setText, shape } from "../../base/dom.js";
import { say } from "../../base/language.js";
import { boardOf } from "../../boards/index.js";
import { pictureOf } from "../../stage/pictures.js";
import { openLesson } from "../lesson/index.js";
import { askForPractice, practise } from "../practice/index.js";
import { askForPuzzle, openPuzzle } from "../puzzle/index.js";

/** @type {Record<Mastery, Label>} */
const MASTERY = { new: "mastery-new", learning: "mastery-learning", sure: "mastery-sure" };
/** A smaller change of rating is drawn as a small one. */
const LEAST_SPAN = 200;

/** @type {(game: Kind, overview: Overview) => unknown} */
export function takeStep(game, { path: { next }, difficulty }) {
  if (!next) return;
  if (next.way === "practice") return practise(game, "today");
  return next.way === "puzzle" ? openPuzzle(game, difficulty) : openLesson(game, next.way.lesson);
}

/** @type {(game: Kind, overview: Overview) => void} */
function showNextStep(game, overview) {
  const [control, { next }] = [byId("path-next"), overview.path];
  control.hidden = !next;
  if (!next) return;
  const [lead, title, duration] = control.children;
  setText(lead, say("path-next", { is_done: overview.isDayDone ? "yes" : "no" }));
  setText(title, next.title);
  setText(duration, say("path-duration", { minutes: next.seconds < 50 ? 0 : Math.round(next.seconds / 60) }));
  control.classList.toggle("primary", !overview.isDayDone);
  control.onclick = () => takeStep(game, overview);
}

/** @type {(section: string, list: string, sentences: string[]) => void} */
function showSentences(section, list, sentences) {
  byId(section).hidden = sentences.length === 0;
  fill(byId(list), sentences, () => sentences.map((sentence) => element("li", {}, sentence)));
}

/** @type {(game: Kind, path: PathView) => void} */
function showWeakest(game, { ideas, weakest }) {
  const idea = ideas.find(({ id }) => id === weakest);
  byId("path-weakest").hidden = !idea;
  if (!idea) return;
  setText(byId("path-weakest-name"), idea.name);
  byId("path-work").onclick = () => (idea.hasPuzzles ? practise(game, { idea: idea.id }) : openLesson(game, idea.id));
}

/** @param {PathView["ratings"]} ratings */
function showRating(ratings) {
  byId("path-rating").hidden = ratings.length === 0;
  if (ratings.length === 0) return;
  const [days, points] = [ratings.map(([day]) => day), ratings.map(([, rating]) => rating)];
  const [first, last] = [points[0], points[points.length - 1]];
  const [low, high, start, end] = [Math.min(...points), Math.max(...points), Math.min(...days), Math.max(...days)];
  const dots = ratings.map(([day, rating]) => ({
    cx: 200 - (200 * (end - day)) / Math.max(end - start, 1),
    cy: 20 - (36 * (rating - (low + high) / 2)) / Math.max(high - low, LEAST_SPAN),
  }));
  const chart = byId("path-chart", SVGSVGElement);
  setText(byId("path-points"), `${last}`);
  byId("path-trend").ariaLabel = say("path-rating-chart", { first: `${first}`, last: `${last}` });
  fill(chart, ratings, () => [
    shape("polyline", { points: dots.map(({ cx, cy }) => `${cx},${cy}`).join(" ") }),
    shape("circle", { ...dots[dots.length - 1], r: 3.5 }),
  ]);
}

/** @type {(game: Kind, idea: IdeaView, lesson?: Lesson) => HTMLElement} */
function ideaRow(game, { id, name, mastery, hasPuzzles }, lesson) {
  const board = lesson ? pictureOf(lesson.tasks[lesson.tasks.length - 1].start) : "";
  const words = [element("b", {}, name), " ", element("small", { className: mastery }, say(MASTERY[mastery]))];
  const row = element(
    "li",
    {},
    element("button", { className: "quiet lesson", onclick: () => openLesson(game, id) }, board, ...words),
  );
  const puzzles = {
    className: "quiet puzzles",
    ariaLabel: say("path-puzzles-of", { idea: name }),
    onclick: () => practise(game, { idea: id }),
  };
  if (hasPuzzles) row.append(element("button", puzzles, say("puzzles")));
  return row;
}

/** @type {(game: Kind, overview: Overview, lessons: Lesson[]) => void} */
export function showPath(game, overview, lessons) {
  const { path, isDayDone } = overview;
  const title = say("lessons-of", { game: say(`${game}-title`) });
  document.title = `${title} · Parlour`;
  setText(byId("path-title"), title);
  byId("path-now").classList.toggle("done", isDayDone);
  showNextStep(game, overview);
  setText(byId("path-day-title"), say("path-today", { is_done: isDayDone ? "yes" : "no" }));
  showSentences("path-day", "path-gains", path.gains);
  showSentences("path-coming", "path-due", path.coming);
  showWeakest(game, path);
  showRating(path.ratings);
  Object.assign(byId("path-practice"), {
    hidden: Boolean(boardOf(game).isForOne),
    onclick: () => askForPractice(game),
  });
  byId("path-puzzles").onclick = () => askForPuzzle(game);
  const lessonOf = (/** @type {IdeaView} */ idea) => lessons.find(({ id }) => id === idea.id);
  fill(byId("ideas"), [game, path.ideas, lessons.length], () =>
    path.ideas.map((idea) => ideaRow(game, idea, lessonOf(idea))),
  );
}
