// The computer's levels: their names, the one last chosen, and the player's record against each.

import { say } from "../base/language.js";
import { topSkill } from "../parlour.js";
import { remember, setting } from "../storage/settings.js";

/** @type {Skill[]} */
export const SKILLS = ["gentle", "beginner", "easy", "medium", "hard", "perfect"];

/** The top level is called Perfect only where that is proven. @type {(skill: Skill, game: Kind, size: Size) => string} */
export const skillKey = (skill, game, { columns, rows }) =>
  skill === "perfect" ? topSkill(game, columns, rows) : skill;

/** A size is given unless it is the usual one. @type {(overview: Overview | undefined, skill: Skill, size?: Size) => RecordAgainst | undefined} */
export const recordAgainst = (overview, skill, size) =>
  overview?.records.find(
    (it) => it.skill === skill && it.size?.columns === size?.columns && it.size?.rows === size?.rows,
  );

/** Older releases began at Easy, and stored no choice for a player who stayed there. @type {(game: Kind, overview?: Overview) => Skill} */
export const lastSkill = (game, overview) =>
  SKILLS.find((skill) => skill === setting(`skill:${game}`)) ?? (recordAgainst(overview, "easy") ? "easy" : "gentle");

/** @type {(game: Kind, player: Player) => void} */
export function rememberSkill(game, player) {
  if (player !== "person") remember(`skill:${game}`, player);
}

/** It is empty if they have never met. @type {(game: Kind, record: RecordAgainst | undefined) => string} */
export function sayRecord(game, record) {
  if (!record) return "";
  const { skill, size, won, drawn, lost } = record;
  const level = say("skill", { skill: size ? skillKey(skill, game, size) : skill });
  return say("record-against", { level, win: won, draw: drawn, loss: lost });
}
