// The status line, and the offers under it.

import { byId, element, fill, setText } from "../dom.js";
import { say } from "../language.js";
import { starsPicture } from "./stars.js";
import { fitWords, revealWords } from "./words.js";

/** At the end of a pack's level, the way on is its next level. @type {(view: View, pack?: PackLevel) => { label: string, command: ButtonCommand | Command, isPrimary: boolean }[]} */
function offersOf({ status: { offers }, isOver, play }, pack) {
  if (!isOver || play?.isUnderReview || !pack || pack.level + 1 >= pack.levels) return offers;
  const next = { label: say("next-level"), command: /** @type {const} */ ("nextLevel"), isPrimary: true };
  // A solution's buttons keep their places.
  if (play?.isSolution) return offers.map((offer) => (offer.isPrimary ? next : offer));
  return [next, ...offers.filter(({ isPrimary, command }) => !isPrimary && command !== "playAgain")];
}

/** @type {(view: View, pack?: PackLevel) => void} */
export function showStatus(view, pack) {
  const { play, editor, status } = view;
  const { headline, detail, tone } = status;
  const isNews = byId("detail").textContent !== detail;
  setText(byId("headline"), headline);
  setText(byId("detail"), detail);
  byId("status").dataset.tone = tone;
  byId("status").dataset.ending = play?.ending ?? "";
  const title = play?.title ?? say("editor");
  setText(byId("subtitle"), pack ? say("title-in-pack", { title, level: pack.level + 1, levels: pack.levels }) : title);

  const [stars, offers] = [play?.stars ?? null, offersOf(view, pack)];
  fill(byId("earned"), stars, () => (stars === null ? [] : [starsPicture(stars)]));
  fill(byId("offers"), offers, () =>
    offers.map(({ label, command, isPrimary }) => {
      const offer = element("button", { className: isPrimary ? "primary" : "" }, label);
      offer.dataset.command = command;
      return offer;
    }),
  );
  byId("game").dataset.seats = `${view.seats.length}`;
  const modes = {
    editor,
    making: play?.isBeingMade,
    solution: play?.isSolution,
    survey: play?.isSurvey,
    lesson: play?.lesson,
  };
  byId("game").dataset.mode = Object.entries(modes).find(([, holds]) => holds)?.[0] ?? "play";
  // A hint or a refusal must not be left under an older message.
  if (isNews) revealWords(tone === "plain" ? "messages" : "standing");
  else fitWords();
}
