// The home page: a card for each game.

import { boards } from "../boards/index.js";
import { button, byId, element } from "../dom.js";
import { boardPicture } from "../stage/pictures.js";
import { current, isIdle, survey, viewOf } from "../storage/recents.js";
import { today } from "./puzzles.js";

/** @param {import("../desk.js").Desk} desk */
export function showHome(desk) {
  const { games } = survey();
  const cards = boards.map(({ name, title, blurb, showpiece }) => {
    const view = viewOf(showpiece);

    /** @param {(view: View) => Action} first */
    const opening = (first) => () => {
      desk.resume(name);
      if (desk.view) desk.act(first(desk.view));
    };
    /** @type {(label: string, opponent: Player, isPrimary: boolean) => HTMLElement} */
    const starter = (label, opponent, isPrimary) =>
      button(
        label,
        opening(({ board: { columns, rows } }) => ({ newGame: [{ columns, rows }, ["person", opponent], null] })),
        isPrimary ? "primary" : "",
      );

    const latest = current(name, games);
    const isUnderWay = latest !== undefined && !isIdle(latest) && !latest.view.play?.isFinished;
    const starters = view.seats.length
      ? [starter("Play the computer", "easy", !isUnderWay), starter("Two players", "person", !isUnderWay)]
      : [starter("New deal", "person", !isUnderWay)];
    const resume = isUnderWay
      ? [element("a", { href: `#/${name}`, className: "button primary wide" }, "Continue")]
      : [];
    return element(
      "section",
      { className: "card", ariaLabel: title },
      element("a", { href: `#/${name}` }, boardPicture(view), element("h2", {}, title)),
      element("p", {}, blurb),
      element("div", { className: "row" }, ...resume, ...starters),
      button(
        "Daily puzzle",
        opening(() => ({ newPuzzle: today() })),
        "quiet",
      ),
    );
  });
  byId("cards").replaceChildren(...cards);
}
