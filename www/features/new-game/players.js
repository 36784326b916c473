// The part of the New game dialog that says who plays.

import { byId, element, setText } from "../../base/dom.js";
import { say } from "../../base/language.js";
import { relayAddress } from "../../base/site.js";
import { act } from "../../shell/controller.js";
import { lastSkill, recordAgainst, rememberSkill, SKILLS, sayRecord, skillKey } from "../../shell/skills.js";
import { overviewOf } from "../../storage/progress.js";
import { note } from "../../storage/settings.js";
import { invitation } from "../friend/inviting.js";
import { lastNames } from "../friend/names.js";

/** Bars that rise show the order. @type {(skill: Skill, name: HTMLElement) => HTMLElement} */
function skillChoice(skill, name) {
  const bars = SKILLS.map((_, rank) => element("i", { className: rank <= SKILLS.indexOf(skill) ? "lit" : "" }));
  return element(
    "label",
    {},
    element("input", { type: "radio", name: "level", value: skill }),
    element("span", { className: "bars" }, ...bars),
    name,
  );
}

/** @type {(view: View, field: (name: string) => HTMLInputElement) => { reflect(size: Size): boolean, begin(options: Options, deal?: number): string | null | undefined }} */
export function askWhoPlays({ game, seats, usualSize, modes }, field) {
  const overview = overviewOf(game);
  const computer = seats.find(({ player }) => player !== "person");
  const levels = SKILLS.map((skill) => ({ skill, name: element("span") }));
  const nameFields = [field("first-name"), field("second-name")];
  const opponent = () => (seats.length ? field("opponent").value : "person");
  const skill = () => /** @type {Skill} */ (field("level").value);

  byId("new-players").hidden = seats.length === 0;
  field("opponent").value = modes.friend || modes.live ? "friend" : computer ? "computer" : "person";
  setText(byId("invite-note"), say(relayAddress ? "invite-note-live" : "invite-note"));
  byId("skills").replaceChildren(...levels.map(({ skill, name }) => skillChoice(skill, name)));
  field("level").value = lastSkill(game, overview);
  field("side").replaceChildren(...seats.map(({ name, side }) => new Option(name, side)));
  field("side").value = computer?.side === "first" ? "second" : "first";
  for (const [index, input] of nameFields.entries()) input.value = lastNames()[index];

  return {
    /** Shows the fields that apply, and says whether the top level is chosen. */
    reflect(size) {
      for (const part of byId("new-players").querySelectorAll("[data-for]"))
        Object.assign(part, { hidden: !part.getAttribute("data-for")?.includes(opponent()) });
      for (const { skill, name } of levels) setText(name, say("skill", { skill: skillKey(skill, game, size) }));
      for (const [index, { name }] of seats.entries()) {
        const forFriend = say(index ? "name-friends" : "name-yours");
        setText(byId(`name-label-${index}`), opponent() === "friend" ? forFriend : say("name-of-side", { side: name }));
      }
      const isUsual = size.columns === usualSize.columns && size.rows === usualSize.rows;
      setText(byId("new-record"), sayRecord(game, recordAgainst(overview, skill(), isUsual ? undefined : size)));
      return opponent() === "computer" && skill() === "perfect";
    },

    /** Starts the game, or gives the reason why not. */
    begin(options, deal) {
      if (seats.length === 0) return act({ start: { solitaire: { options, deal } } })?.error;
      const side = field("side").value === "second" ? "second" : "first";
      /** @type {<T>(own: T, other: T) => [T, T]} */
      const seated = (own, other) => (side === "first" ? [own, other] : [other, own]);
      const [one, other] = nameFields.map(({ value }) => value);
      if (opponent() !== "computer") for (const [index, name] of [one, other].entries()) note(`name:${index}`, name);
      if (opponent() === "friend") return act(invitation(options, side, seated(one, other)))?.error;
      /** @type {Player} */
      const player = opponent() === "computer" ? skill() : "person";
      const players = seated(/** @type {Player} */ ("person"), player);
      /** @type {[string, string] | undefined} */
      const names = player === "person" ? [one, other] : undefined;
      const error = act({ start: { versus: { options, players, names } } })?.error;
      if (!error) rememberSkill(game, player);
      return error;
    },
  };
}
