// The computer's levels: their names, the one last chosen, and the player's record against each.

import { say } from "../language.js";
import { topSkill } from "../parlour.js";
import { recordAgainst, SKILLS } from "../storage/progress.js";
import { remember, setting } from "../storage/settings.js";

/** The top level is called Perfect only where that is proven. @type {(skill: Skill, game: Kind, size: Size) => string} */
export const skillKey = (skill, game, { columns, rows }) =>
  skill === "perfect" ? topSkill(game, columns, rows) : skill;

/** Older releases began at Easy, and stored no choice for a player who stayed there. @param {Kind} game */
export const lastSkill = (game) =>
  SKILLS.find((skill) => skill === setting(`skill:${game}`)) ?? (recordAgainst(game, "easy") ? "easy" : "gentle");

/** @type {(game: Kind, player: Player) => void} */
export function rememberSkill(game, player) {
  if (player !== "person" && player !== lastSkill(game)) remember(`skill:${game}`, player);
}

/**
 * It is empty if they have never met. A size is given unless it is the usual one.
 * @type {(game: Kind, skill: Skill, size?: Size) => string}
 */
export function sayRecord(game, skill, size) {
  const record = recordAgainst(game, skill, size);
  if (!record) return "";
  return say("record-against", {
    level: say("skill", { skill: size ? skillKey(skill, game, size) : skill }),
    ...record,
  });
}
