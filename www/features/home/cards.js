// A card for each game. A new player gets the words at once, and the pictures with the wasm.

import { button, byId, element, fill, icon, setText } from "../../base/dom.js";
import { focusBoard } from "../../base/input.js";
import { say } from "../../base/language.js";
import { nextTask } from "../../base/time.js";
import { boards } from "../../boards/index.js";
import { features } from "../../shell/features.js";
import { ready } from "../../shell/ready.js";
import { pictureOf } from "../../stage/pictures.js";
import { overviewOf, progress } from "../../storage/progress.js";

/** @type {(open: () => unknown) => () => Promise<void>} */
export const opening = (open) => async () => {
  await ready();
  await open();
  focusBoard();
};

/** @type {Record<CardButton["row"], string>} */
const CLASSES = { main: "primary", extras: "quiet", more: "" };

/** @param {CardButton} description */
function cardButton({ row, label, note, isDone, open }) {
  const control = button(label, opening(open), CLASSES[row]);
  if (note) {
    // The line beside the button's words is no part of its name.
    Object.assign(control, { ariaLabel: label, title: note });
    control.append(element("small", { className: isDone ? "tick" : "" }, note));
  }
  return control;
}

/** @param {BoardModule} board */
function emptyCard({ name }) {
  const link = element("a", { href: `#/${name}` }, element("div", { className: "picture" }), element("h2"));
  const [main, more, extras] = ["main", "more", "extras"].map((className) => element("div", { className }));
  const unfold = element("button", { className: "unfold", ariaExpanded: "false" }, icon("more"));
  more.hidden = true;
  unfold.onclick = () => {
    more.hidden = !more.hidden;
    unfold.ariaExpanded = `${!more.hidden}`;
  };
  return element("section", { className: "card" }, link, element("p"), main, unfold, more, extras);
}

/** @type {(card: Element, board: BoardModule) => void} */
function fillCard(card, board) {
  const [link, blurb, main, unfold, more, extras] = /** @type {HTMLElement[]} */ ([...card.children]);
  const overview = progress ? overviewOf(board.name) : undefined;
  card.ariaLabel = say(`${board.name}-title`);
  setText(link.children[1], card.ariaLabel);
  setText(blurb, say(`${board.name}-blurb`));
  Object.assign(unfold, { ariaLabel: say("home-more-ways"), title: say("home-more-ways") });
  const buttons = features.flatMap((feature) => feature.cardButtons?.(board, overview) ?? []);
  buttons.sort((one, other) => one.order - other.order);
  for (const row of [main, more, extras]) {
    const its = buttons.filter((it) => it.row === row.className);
    fill(row, its, () => its.map(cardButton));
  }
}

export async function showCards() {
  const cards = byId("cards");
  if (!cards.hasChildNodes()) cards.append(...boards.map(emptyCard));
  for (const [index, board] of boards.entries()) fillCard(cards.children[index], board);
  for (const [index, board] of progress ? boards.entries() : []) {
    // Three at once would stall a slow phone.
    await nextTask();
    cards.children[index].querySelector(".picture:empty")?.append(pictureOf(board.showpiece));
  }
}
