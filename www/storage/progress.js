// The facts of the player's progress, and each game's summary of them. Rust does all the counting.

import { rustLanguage } from "../base/language.js";
import { isSummary, mergeSheets, noteFacts, Progress, summarise } from "../parlour.js";
import { Collection } from "./collection.js";
import { inOrder } from "./database.js";
import { askToPersist } from "./persistence.js";
import { whileSaving } from "./unsaved.js";

/** More of the positions that are due than one day's practice takes. */
const MOST_DUE = 40;

/**
 * A summary is in the same store as the sheets, so that one transaction changes both.
 * @typedef {{ id: string, summary: unknown }} StoredSummary
 */

/** @type {(item: FactSheet | StoredSummary) => item is FactSheet} */
export const isSheet = (item) => "facts" in item;

/** @type {Collection<FactSheet | StoredSummary>} */
export const facts = new Collection("progress", (unkept, stored) =>
  isSheet(unkept) && isSheet(stored) ? (mergeSheets([stored], [unkept])[0] ?? stored) : { ...unkept, summary: null },
);

/** How the player stands. It is there once `loadProgress` has finished. @type {Progress} */
export let progress;

/** @param {Kind} game */
export const overviewOf = (game) => progress.overview(game, rustLanguage());

/** @param {Kind} game */
const summaryId = (game) => `summary ${game}`;

/** @type {(game: Kind, found: (FactSheet | StoredSummary | undefined)[]) => unknown} */
function summaryAmong(game, found) {
  const item = found.find((item) => item?.id === summaryId(game));
  return item && "summary" in item ? item.summary : null;
}

/** @type {(game: Kind, found: (FactSheet | StoredSummary)[]) => FactSheet[]} */
const sheetsAmong = (game, found) => found.filter(isSheet).filter((sheet) => sheet.game === game);

/** Makes a game's summary again from all its facts. @param {Kind} game */
async function rebuildSummary(game) {
  const range = IDBKeyRange.bound(`${game} `, `${game} \uffff`);
  if (sheetsAmong(game, await facts.all({ range, count: 1 })).length === 0) return summarise([]);
  const decide = (/** @type {(FactSheet | StoredSummary)[]} */ found) => ({
    put: [{ id: summaryId(game), summary: summarise(sheetsAmong(game, found)) }],
  });
  return (await facts.change({ range }, decide)).put[0].summary;
}

/** @type {(game: Kind) => Promise<Standing>} */
async function standingIn(game) {
  const [stored, due] = await Promise.all([
    facts.get(summaryId(game)),
    facts.all({ index: "due", range: IDBKeyRange.bound([game], [game, []]), count: MOST_DUE }),
  ]);
  const summary = summaryAmong(game, [stored]);
  const soonest = sheetsAmong(game, due).filter((sheet) => sheet.due !== undefined);
  soonest.sort((one, other) => Number(one.due) - Number(other.due));
  return { game, summary: isSummary(summary) ? summary : await rebuildSummary(game), soonest };
}

/** Reads how the player stands. It takes no longer however many facts there are. @param {Kind[]} games */
export function loadProgress(games) {
  return inOrder(async () => {
    const standings = await Promise.all(games.map(standingIn));
    progress?.free();
    progress = new Progress(standings);
  });
}

/** Waits until `progress` has every fact that has been reported. */
export const progressIsKept = () => inOrder(async () => undefined);

/** @param {string} id */
export async function sheetWithId(id) {
  const item = await inOrder(() => facts.get(id));
  return item && isSheet(item) ? item : undefined;
}

/** Adds the facts of one effect, which are all of one game. @param {FactSheet[]} news */
export function writeFacts(news) {
  const { game } = news[0];
  return facts.change({ ids: [summaryId(game), ...news.map(({ id }) => id)] }, (found) => {
    const { put, summary } = noteFacts(summaryAmong(game, found), sheetsAmong(game, found), news);
    return { put: [...put, { id: summaryId(game), summary }] };
  });
}

/** @param {FactSheet[]} news */
export function keepFacts(news) {
  whileSaving(
    { facts: news },
    inOrder(() => writeFacts(news)),
  );
  askToPersist();
}

/**
 * Takes in the sheets of a backup or of an earlier release.
 * @param {FactSheet[]} incoming
 * @returns {Promise<{ added: number, isKept: boolean }>} `added` counts the sheets that had something new
 */
export async function mergeFacts(incoming) {
  if (incoming.length === 0) return { added: 0, isKept: true };
  /** @param {(FactSheet | StoredSummary)[]} found */
  function decide(found) {
    const changed = mergeSheets(found.filter(isSheet), incoming);
    const outdated = [...new Set(changed.map(({ game }) => game))].map((game) => ({
      id: summaryId(game),
      summary: null,
    }));
    return { put: [...changed, ...outdated], added: changed.length };
  }
  return facts.change({}, decide, "strict");
}
