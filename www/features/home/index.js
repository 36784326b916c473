// The home page: a card for each game. A new player gets the words at once, and the pictures with the wasm.

import { button, byId, element, fill, setText } from "../../base/dom.js";
import { focusBoard } from "../../base/input.js";
import { say } from "../../base/language.js";
import { boards } from "../../boards/index.js";
import { features, firstAnswer } from "../../shell/features.js";
import { ready } from "../../shell/ready.js";
import { pictureOf } from "../../stage/pictures.js";
import { currentEntry, listingOf } from "../../storage/entries.js";
import { mayBeCleared } from "../../storage/persistence.js";
import { overviewOf, progress } from "../../storage/progress.js";

/** Whether there is anything to go back to. A pack goes on until its last level is won. @param {Entry | undefined} entry */
function canBeContinued(entry) {
  const listing = entry?.isWorthKeeping ? listingOf(entry) : undefined;
  if (!listing) return false;
  return listing.isUnderWay || (listing.pack !== null && listing.pack.level + 1 < listing.pack.levels);
}

/** @param {CardButton} description */
function cardButton({ row, label, note, isDone, open }) {
  const onclick = async () => {
    await ready();
    await open();
    focusBoard();
  };
  const control = button(label, onclick, row === "extras" ? "quiet" : "");
  if (note) {
    // The line under the button's words is no part of its name.
    Object.assign(control, { ariaLabel: label, title: note });
    control.append(element("small", { className: isDone ? "tick" : "" }, note));
  }
  return control;
}

/** @param {BoardModule} board */
function emptyCard({ name }) {
  const link = element("a", { href: `#/${name}` }, element("div", { className: "picture" }), element("h2"));
  const rows = ["ways", "extras"].map((className) => element("div", { className }));
  return element("section", { className: "card" }, link, element("p"), ...rows);
}

/** @type {(card: HTMLElement, board: BoardModule, current?: Entry) => void} */
function fillCard(card, board, current) {
  const { name } = board;
  const [link, note, ways, extras] = /** @type {HTMLElement[]} */ ([...card.children]);
  const overview = progress ? overviewOf(name) : undefined;
  card.ariaLabel = say(`${name}-title`);
  setText(link.children[1], card.ariaLabel);
  setText(note, firstAnswer((feature) => feature.cardNote?.(board, overview)) ?? say(`${name}-blurb`));

  const buttons = features.flatMap((feature) => feature.cardButtons?.(board, overview) ?? []);
  buttons.sort((one, other) => one.order - other.order);
  const [itsWays, itsExtras] = ["ways", "extras"].map((wanted) => buttons.filter(({ row }) => row === wanted));
  fill(extras, itsExtras, () => itsExtras.map(cardButton));
  fill(ways, itsWays, () => itsWays.map(cardButton));

  const isReachedByButton = itsWays.some(({ tag }) => tag && current?.tags.includes(tag));
  const back = ways.querySelector("a");
  if (isReachedByButton || !canBeContinued(current)) back?.remove();
  else if (!back) ways.prepend(element("a", { href: `#/${name}`, className: "button" }, say("continue")));
  for (const control of ways.children) control.classList.toggle("primary", control === ways.firstChild);
}

/** Each game's current entry, as it was last read. @type {Map<Kind, Entry | undefined>} */
const currentEntries = new Map();

/** @type {(card: HTMLElement, board: BoardModule) => Promise<void>} */
async function showCard(card, board) {
  fillCard(card, board, currentEntries.get(board.name));
  if (!progress) return;
  // This also gives each card a task of its own: three at once would stall a slow phone.
  currentEntries.set(board.name, await currentEntry(board.name));
  fillCard(card, board, currentEntries.get(board.name));
  card.querySelector(".picture:empty")?.append(pictureOf(board.showpiece));
}

/** @type {Feature} */
export const home = {
  showHome() {
    const days = progress?.streak() ?? 0;
    setText(byId("streak"), days ? say("home-streak", { days }) : "");
    mayBeCleared().then((mayBe) => Object.assign(byId("home-backup"), { hidden: !mayBe }));
    const cards = byId("cards");
    if (!cards.hasChildNodes()) cards.append(...boards.map(emptyCard));
    for (const [index, board] of boards.entries()) showCard(/** @type {HTMLElement} */ (cards.children[index]), board);
  },

  show: ({ view }) => currentEntries.delete(view.game),
};
