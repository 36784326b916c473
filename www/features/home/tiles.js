// What is the player's own: the games to continue, and whatever the features add.

import { byId, element, fill, icon } from "../../base/dom.js";
import { say } from "../../base/language.js";
import { boards } from "../../boards/index.js";
import { features } from "../../shell/features.js";
import { boardPicture } from "../../stage/pictures.js";
import { currentEntry, inspect, latestFirst, listingOf } from "../../storage/entries.js";
import { overviewOf, progress } from "../../storage/progress.js";
import { opening } from "./cards.js";

/** Whether there is anything to go back to. A pack goes on until its last level is won. @param {Listing} listing */
const canBeContinued = ({ isUnderWay, pack }) => isUnderWay || (pack !== null && pack.level + 1 < pack.levels);

/** @type {(label: string, note: string) => HTMLElement} */
const words = (label, note) => element("span", {}, element("b", {}, label), " ", element("small", {}, note));

/** @type {(entry: Entry, listing: Listing) => HTMLElement} */
function gameTile(entry, { title }) {
  const picture = boardPicture(inspect(entry, (table) => table.view()));
  const note = `${say(`${entry.game}-title`)} · ${title}`;
  return element("a", { href: `#/${entry.game}`, className: "button" }, picture, words(say("continue"), note));
}

/** @param {Tile} tile */
function featureTile({ label, note, icon: name, open }) {
  const parts = [icon(name), words(label, note)];
  return open ? element("button", { onclick: opening(open) }, ...parts) : element("p", {}, ...parts);
}

/** @param {Overview} overview */
const hasProgress = ({ nextLevel, records, lessons, solved }) =>
  nextLevel > 1 || records.length + lessons.length + solved > 0;

export async function showTiles() {
  const current = await Promise.all(boards.map(({ name }) => currentEntry(name)));
  const opened = latestFirst(current.flatMap((entry) => entry ?? []));
  const played = opened.filter(({ isWorthKeeping }) => isWorthKeeping);
  const known = boards.map(({ name }) => name).filter((name) => hasProgress(overviewOf(name)));
  const isBack = played.length + known.length + progress.streak() > 0;
  const order = [
    ...new Set([
      ...played.map(({ game }) => game),
      ...known,
      ...opened.map(({ game }) => game),
      ...boards.map(({ name }) => name),
    ]),
  ];
  const games = played.flatMap((entry) => {
    const listing = entry.tags.includes("awaited") ? undefined : listingOf(entry);
    return listing && canBeContinued(listing) ? [{ entry, listing }] : [];
  });
  const continuedTags = games.flatMap(({ entry }) => entry.tags);
  const offered = isBack ? features.flatMap((feature) => feature.tiles?.(order) ?? []) : [];
  const tiles = offered.filter(({ tag }) => !tag || !continuedTags.includes(tag));
  const key = [games.map(({ entry }) => entry.order), tiles, order];
  fill(byId("tiles"), key, () => [
    ...games.map(({ entry, listing }) => gameTile(entry, listing)),
    ...tiles.map(featureTile),
  ]);
  byId("tiles").hidden = games.length + tiles.length === 0;
}
