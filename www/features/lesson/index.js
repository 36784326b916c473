// A game's lessons, and the ways into one.

import { byId, setText } from "../../base/dom.js";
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
export async function lessonsOf(game, otherwise) {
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

/** @type {(game: Kind, id: string, origin?: string) => Promise<void>} */
export async function openLesson(game, id, origin) {
  const [address, lessons] = [location.hash, await lessonsOf(game)];
  const lesson = lessons.find((it) => it.id === id);
  if (lesson && address === location.hash) begin(game, { ...lesson, origin });
}

/** The name of the idea that the status speaks of leads to its lesson, and that leads back here. @param {View} view */
function showIdea({ game, status: { idea }, modes }) {
  const link = byId("idea", HTMLAnchorElement);
  link.hidden = !idea || modes.lesson !== null;
  if (!idea) return;
  setText(link, say("path-lesson", { idea: idea.name }));
  link.href = `#/${game}/learn/${idea.id}`;
  link.onclick = async (event) => {
    event.preventDefault();
    await openLesson(game, idea.id, location.hash.replace(/^#\//, ""));
  };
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

/** @param {View} view */
function goBack({ modes }) {
  location.replace(`#/${modes.lesson?.origin ?? ""}`);
}

/** @type {Feature} */
export const lesson = {
  commands: { "lesson.return": { inGame: goBack } },

  show: ({ view }) => showIdea(view),

  routeOf({ modes }) {
    if (!modes.lesson) return undefined;
    const { id, task } = modes.lesson;
    return task ? ["learn", id, `${task + 1}`] : ["learn", id];
  },

  followRoute: (game, word, [id, step]) => (word === "learn" ? openAddressed(game, id, step) : undefined),
};
