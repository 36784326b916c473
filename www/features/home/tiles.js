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
  const played = latestFirst(current.flatMap((entry) => (entry?.isWorthKeeping ? [entry] : [])));
  const isBack = played.length > 0 || progress.streak() > 0 || boards.some(({ name }) => hasProgress(overviewOf(name)));
  const order = [...new Set([...played.map(({ game }) => game), ...boards.map(({ name }) => name)])];
  const tiles = isBack ? features.flatMap((feature) => feature.tiles?.(order) ?? []) : [];
  const games = played.flatMap((entry) => {
    const isOfferedAlready = entry.tags.some((tag) => tag === "awaited" || tiles.some((tile) => tile.tag === tag));
    const listing = isOfferedAlready ? undefined : listingOf(entry);
    return listing && canBeContinued(listing) ? [{ entry, listing }] : [];
  });
  const key = [games.map(({ entry }) => entry.order), tiles, order];
  fill(byId("tiles"), key, () => [
    ...games.map(({ entry, listing }) => gameTile(entry, listing)),
    ...tiles.map(featureTile),
  ]);
  byId("tiles").hidden = games.length + tiles.length === 0;
}
