// The list of a game's lessons, and the ways into one.

import { byId, element, setText } from "../dom.js";
import { fetchText, say, speakLessons } from "../language.js";
import { isLessonDone } from "../storage/progress.js";
import { wasmReady } from "../wasm.js";
import { showAlert } from "./notices.js";

/** @typedef {import("../controller.js").Controller} Controller */

/** @type {Map<Kind, Lesson[]>} */
const fetched = new Map();

/** It throws if they cannot be had. @type {(game: Kind) => Promise<Lesson[]>} */
async function lessonsOf(game) {
  const [lessons] = await Promise.all([
    fetched.get(game) ?? fetchText(`lessons/${game}.json`).then(JSON.parse),
    speakLessons(),
  ]);
  fetched.set(game, lessons);
  return lessons;
}

/**
 * There are none if they cannot be had, and the player is told.
 * @param {Kind} game
 * @param {() => unknown} [otherwise] shows something else, before that is said
 */
async function load(game, otherwise) {
  try {
    return (await Promise.all([lessonsOf(game), wasmReady]))[0];
  } catch {
    await otherwise?.();
    showAlert(() => ({ text: say("lessons-not-loaded") }));
    return [];
  }
}

/** @type {(game: Kind, controller: Controller) => Promise<void>} */
export async function askForLesson(game, controller) {
  const lessons = await load(game);
  const next = lessons.find(({ id }) => !isLessonDone(game, id));
  /** @param {Lesson} lesson */
  const row = (lesson) => {
    const [isNext, title] = [lesson === next, say(/** @type {Label} */ (`${game}-${lesson.id}-title`))];
    const tick = element("span", { className: "tick", role: "img", ariaLabel: say("lesson-done-mark") });
    const onclick = () => controller.start(game, () => ({ learn: lesson }));
    const choice = element("button", { onclick, className: isNext ? "primary" : "", autofocus: isNext }, title);
    if (isLessonDone(game, lesson.id)) choice.append(tick);
    return element("li", {}, choice);
  };
  setText(byId("lessons-title"), say("lessons-of", { game: say(`${game}-title`) }));
  byId("lessons").replaceChildren(...lessons.map(row));
  if (lessons.length) byId("lessons-dialog", HTMLDialogElement).showModal();
}

/**
 * Begins a lesson, or else the first that is not done.
 * @type {(game: Kind, controller: Controller, where: { id?: string, step?: number }, otherwise?: () => unknown) => Promise<void>}
 */
export async function openLesson(game, controller, { id, step = 1 }, otherwise) {
  const route = location.hash;
  const lessons = await load(game, otherwise);
  const lesson =
    lessons.find((it) => it.id === id) ?? lessons.find((it) => !isLessonDone(game, it.id)) ?? lessons.at(0);
  const first = lesson?.id === id && lesson?.tasks[step - 1] ? step - 1 : 0;
  if (lesson && route === location.hash) controller.start(game, () => ({ learn: { ...lesson, first } }));
}

/** After the last lesson comes the list. @type {(view: View, controller: Controller) => Promise<unknown>} */
export async function openNextLesson({ game, play }, controller) {
  const lessons = await load(game);
  const next = lessons[lessons.findIndex(({ id }) => id === play?.lesson?.id) + 1];
  return next ? openLesson(game, controller, next) : askForLesson(game, controller);
}
