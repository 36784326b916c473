// The list of a game's lessons, and the ways into one.

import { openDialog } from "../../base/dialog.js";
import { byId, element } from "../../base/dom.js";
import { fetchText, say, speakAlso } from "../../base/language.js";
import { controller } from "../../shell/controller.js";
import { showAlert } from "../../shell/notices.js";
import { resumeAtAddress } from "../../shell/router.js";
import { overviewOf } from "../../storage/progress.js";

/** @type {Map<Kind, Lesson[]>} */
const fetched = new Map();

/**
 * There are none if they cannot be had, and the player is told.
 * @param {Kind} game
 * @param {() => unknown} [otherwise] shows something else, before that is said
 * @returns {Promise<Lesson[]>}
 */
async function lessonsOf(game, otherwise) {
  try {
    const fetching = fetched.get(game) ?? fetchText(`lessons/${game}.json`).then(JSON.parse);
    const [lessons] = await Promise.all([fetching, speakAlso("lessons")]);
    fetched.set(game, lessons);
    return lessons;
  } catch {
    await otherwise?.();
    showAlert(() => ({ text: say("lessons-not-loaded") }));
    return [];
  }
}

/** @type {(game: Kind, lesson: Lesson) => void} */
const begin = (game, lesson) => controller.start(game, () => ({ start: { lesson } }));

/** @param {Kind} game */
async function askForLesson(game) {
  const lessons = await lessonsOf(game);
  const done = overviewOf(game).lessons;
  const next = lessons.find(({ id }) => !done.includes(id));
  /** @param {Lesson} lesson */
  const row = (lesson) => {
    const [isNext, title] = [lesson === next, say(/** @type {Label} */ (`${game}-${lesson.id}-title`))];
    const tick = element("span", { className: "tick", role: "img", ariaLabel: say("lesson-done-mark") });
    const onclick = () => begin(game, lesson);
    const choice = element("button", { onclick, className: isNext ? "primary" : "", autofocus: isNext }, title);
    if (done.includes(lesson.id)) choice.append(tick);
    return element("li", {}, choice);
  };
  byId("lessons").replaceChildren(...lessons.map(row));
  if (lessons.length) openDialog("lessons-dialog", say("lessons-of", { game: say(`${game}-title`) }));
}

/** Opens the lesson of an address, or else the first that is not done. @type {(game: Kind, id?: string, step?: string) => Promise<void>} */
async function openAddressed(game, id, step) {
  const address = location.hash;
  const lessons = await lessonsOf(game, () => controller.resume(game));
  const done = overviewOf(game).lessons;
  const lesson = lessons.find((it) => it.id === id) ?? lessons.find((it) => !done.includes(it.id)) ?? lessons.at(0);
  if (!lesson || address !== location.hash) return;
  const task = lesson.id === id && lesson.tasks[Number(step) - 1] ? Number(step) - 1 : 0;
  await resumeAtAddress(game, "learn", () => begin(game, { ...lesson, task }));
}

/** After the last lesson comes the list. @param {View} view */
async function openNextLesson({ game, modes }) {
  const [table, lessons] = [controller.table, await lessonsOf(game)];
  const next = lessons[lessons.findIndex(({ id }) => id === modes.lesson?.id) + 1];
  if (table !== controller.table) return;
  if (next) begin(game, next);
  else await askForLesson(game);
}

/** @type {Feature} */
export const lesson = {
  commands: {
    "start.lesson": { inGame: ({ game }) => askForLesson(game) },
    "lesson.nextLesson": { inGame: openNextLesson },
  },

  routeOf({ modes }) {
    if (!modes.lesson) return undefined;
    const { id, task } = modes.lesson;
    return task ? ["learn", id, `${task + 1}`] : ["learn", id];
  },

  followRoute: (game, word, [id, step]) => (word === "learn" ? openAddressed(game, id, step) : undefined),

  cardButtons({ name }, overview) {
    const done = LESSON_IDS[name].filter((id) => overview?.lessons.includes(id)).length;
    const note = done ? say("home-lessons-done", { done }) : undefined;
    return [{ row: "extras", order: 1, label: say("learn"), note, isDone: true, open: () => askForLesson(name) }];
  },
};
