// The computer's levels: their names, the one last chosen, and the player's record against each.

import { say } from "../language.js";
import { topSkill } from "../parlour.js";
import { recordAgainst } from "../storage/progress.js";
import { remember, setting } from "../storage/settings.js";

/** @type {Skill[]} */
export const SKILLS = ["gentle", "beginner", "easy", "medium", "hard", "perfect"];

/** The top level is called Perfect only where that is proven. @type {(skill: Skill, game: Kind, size: Size) => string} */
export const skillKey = (skill, game, { columns, rows }) =>
  skill === "perfect" ? topSkill(game, columns, rows) : skill;

/** @param {Kind} game */
export const lastSkill = (game) => SKILLS.find((skill) => skill === setting(`skill:${game}`)) ?? "easy";

/** @type {(game: Kind, player: Player) => void} */
export function rememberSkill(game, player) {
  if (player !== "person" && player !== lastSkill(game)) remember(`skill:${game}`, player);
}

/** It is empty if they have never met. @type {(game: Kind, skill: Skill) => string} */
export function sayRecord(game, skill) {
  const record = recordAgainst(game, skill);
  return record ? say("record-against", { level: say("skill", { skill }), ...record }) : "";
}
