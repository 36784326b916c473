// The lessons, which are fetched when they are first wanted, and which of them are done.

import { fetchText, speakLessons } from "../language.js";
import { remember, setting } from "./settings.js";

/** @type {Map<Kind, Lesson[]>} */
const fetched = new Map();

/** It throws if they cannot be had. @type {(game: Kind) => Promise<Lesson[]>} */
export async function lessonsOf(game) {
  const [lessons] = await Promise.all([
    fetched.get(game) ?? fetchText(`lessons/${game}.json`).then(JSON.parse),
    speakLessons(),
  ]);
  fetched.set(game, lessons);
  return lessons;
}

/** @type {(game: Kind, id: string) => boolean} */
export const isDone = (game, id) => setting(`lesson:${game}:${id}`) !== null;

/** @type {(game: Kind, id: string) => void} */
export function markDone(game, id) {
  if (!isDone(game, id)) remember(`lesson:${game}:${id}`, "done");
}
