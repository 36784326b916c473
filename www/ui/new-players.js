// The part of the New game dialog that says who plays.

import { byId, setText } from "../dom.js";
import { invitation } from "../friend.js";
import { say } from "../language.js";
import { relayAddress } from "../site.js";
import { SKILLS } from "../storage/progress.js";
import { note, setting } from "../storage/settings.js";
import { lastSkill, rememberSkill, sayRecord, skillKey } from "./skills.js";

/** The player's own, and the other person's. @returns {[string, string]} */
export const lastNames = () => [setting("name:0") ?? "", setting("name:1") ?? ""];

/** @type {(view: View, field: (name: string) => HTMLInputElement) => { reflect(size: Size): boolean, begin(options: Options, deal: number | null, act: Act): string | null | undefined }} */
export function askWhoPlays({ game, seats, play }, field) {
  const computer = seats.find(({ player }) => player !== "person");
  const levels = SKILLS.map((skill) => ({ skill, option: new Option("", skill) }));
  const nameFields = [field("first-name"), field("second-name")];
  const opponent = () => (seats.length ? field("opponent").value : "person");
  const skill = () => /** @type {Skill} */ (field("level").value);

  byId("new-players").hidden = seats.length === 0;
  field("opponent").value = play?.isByLink ? "friend" : computer ? "computer" : "person";
  setText(byId("invite-note"), say(relayAddress ? "invite-note-live" : "invite-note"));
  field("level").replaceChildren(...levels.map(({ option }) => option));
  field("level").value = lastSkill(game);
  field("side").replaceChildren(...seats.map(({ name, side }) => new Option(name, side)));
  field("side").value = computer?.side === "first" ? "second" : "first";
  for (const [index, input] of nameFields.entries()) input.value = lastNames()[index];

  return {
    /** Shows the fields that apply, and says whether the top level is chosen. */
    reflect(size) {
      for (const part of byId("new-players").querySelectorAll("[data-for]"))
        Object.assign(part, { hidden: !part.getAttribute("data-for")?.includes(opponent()) });
      for (const { skill, option } of levels) setText(option, say("skill", { skill: skillKey(skill, game, size) }));
      for (const [index, { name }] of seats.entries()) {
        const forFriend = say(index ? "name-friends" : "name-yours");
        setText(byId(`name-label-${index}`), opponent() === "friend" ? forFriend : say("name-of-side", { side: name }));
      }
      const isUsual = size.columns === play?.usualSize.columns && size.rows === play.usualSize.rows;
      setText(byId("new-record"), sayRecord(game, skill(), isUsual ? undefined : size));
      return opponent() === "computer" && skill() === "perfect";
    },

    /** Starts the game, or gives the reason why not. */
    begin(options, deal, act) {
      const side = field("side").value === "second" ? "second" : "first";
      /** @type {<T>(own: T, other: T) => [T, T]} */
      const seated = (own, other) => (side === "first" ? [own, other] : [other, own]);
      const [one, other] = nameFields.map(({ value }) => value);
      if (seats.length && opponent() !== "computer")
        for (const [index, name] of [one, other].entries()) note(`name:${index}`, name);
      if (opponent() === "friend") return act(invitation(options, side, seated(one, other)))?.error;
      /** @type {Player} */
      const player = opponent() === "computer" ? skill() : "person";
      const error = act({ newGame: [options, seated(/** @type {Player} */ ("person"), player), deal] })?.error;
      if (!error) rememberSkill(game, player);
      if (!error && seats.length && player === "person") act({ name: [one, other] });
      return error;
    },
  };
}
