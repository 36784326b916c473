// Everything that is stored, as one file, and that file merged back. See docs/stored-formats.md.

import { Refusal, say } from "../base/language.js";
import { inSlices, today } from "../base/time.js";
import { checkFileSize, isFactSheet, isProgress, mergeIntoStorage, placeOfDamage, upgradePack } from "../parlour.js";
import { inOrder } from "./database.js";
import { entries, latestFirst, mergeEntries } from "./entries.js";
import { packs } from "./packs.js";
import { facts, isSheet, mergeFacts } from "./progress.js";
import { allSettings, remember, setting } from "./settings.js";
import { factsAmong, gamesOfEarlierReleases, upgraded } from "./upgrade.js";
import { lasting } from "./web-storage.js";

const FORMAT = "parlour-backup";
const VERSION = 2;
const MOST_BYTES = 100_000_000;

/** @returns {Promise<Download>} */
export async function writeBackup() {
  const [itsGames, itsPacks, itsFacts, setAside] = await inOrder(() =>
    Promise.all([entries.everything(), packs.everything(), facts.everything(), gamesOfEarlierReleases()]),
  );
  const games = latestFirst(itsGames.items).filter(({ isWorthKeeping }) => isWorthKeeping);
  const backup = {
    format: FORMAT,
    version: VERSION,
    settings: allSettings(),
    games: games.map(({ opened, text }) => ({ opened, text })),
    packs: itsPacks.items,
    progress: itsFacts.items.filter(isSheet).map(({ game, subject, facts }) => ({ game, subject, facts })),
    setAside: Object.fromEntries(setAside.map(({ id, text }) => [id, text])),
  };
  const caveat = [itsGames, itsPacks, itsFacts].every(({ isWhole }) => isWhole) ? null : say("backup-incomplete");
  return { name: `parlour-backup-${today()}.json`, text: `${JSON.stringify(backup)}\n`, caveat };
}

/** A backup may be far larger than any other file, so it is told by its first bytes. @param {Blob} file */
export async function isBackup(file) {
  return new RegExp(`^\\s*\\{[^[]*"format"\\s*:\\s*"${FORMAT}"`).test(await file.slice(0, 1000).text());
}

/** @param {Blob} file */
async function parse(file) {
  if (file.size > MOST_BYTES) throw new Refusal(() => say("backup-too-large"));
  const text = await file.text();
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    const [line, column] = placeOfDamage(text) ?? [1, 1];
    throw new Refusal(() => say("backup-broken", { line, column }));
  }
  if (backup?.version > VERSION) throw new Refusal(() => say("backup-newer"));
  if (![1, VERSION].includes(backup?.version) || !Array.isArray(backup.games))
    throw new Refusal(() => say("backup-damaged"));
  return backup;
}

/**
 * Reads each item of a list, and gives null for one that makes `read` throw.
 * @template T
 * @param {unknown} list
 * @param {(item: any) => T} read
 */
async function readEach(list, read) {
  /** @type {(T | null)[]} */
  const items = [];
  for await (const item of inSlices(Array.isArray(list) ? list : [])) {
    try {
      items.push(read(item));
    } catch {
      items.push(null);
    }
  }
  return items;
}

/** @type {(value: unknown) => Record<string, string>} */
const textsIn = (value) =>
  Object.fromEntries(Object.entries(Object(value)).filter(([, text]) => typeof text === "string"));

/** @type {(item: any, version: number) => Pack | null} */
function readPack({ id, name, text }, version) {
  if (typeof id !== "string" || typeof text !== "string") return null;
  checkFileSize(text.length);
  return { id, name: name && `${name}`, text: version === 1 ? upgradePack(text) : text };
}

/** @type {(item: any, version: number) => { entry: Entry, opened: number }} */
function readGame(item, version) {
  if (version === 1) return upgraded(item);
  return { entry: mergeIntoStorage(`${item.text}`, []), opened: Number(item.opened) || 0 };
}

/** @type {<T>(items: (T | null)[]) => T[]} */
const sound = (items) => items.filter((item) => item !== null);

/** Adds what is not stored yet. @param {Blob} file */
export async function mergeBackup(file) {
  const backup = await parse(file);
  const settings = textsIn(backup.settings);
  const games = await readEach(backup.games, (item) => readGame(item, backup.version));
  const itsPacks = await readEach(backup.packs, (item) => readPack(item, backup.version));
  const sheets = factsAmong(settings).concat(
    await readEach(backup.progress, (item) => (isFactSheet(item) ? item : null)),
  );

  await inOrder(() => packs.add(sound(itsPacks)));
  const { added } = await inOrder(() => mergeEntries(sound(games)));
  const progress = await inOrder(() => mergeFacts(sound(sheets)));
  for (const [name, value] of Object.entries(settings))
    if (!isProgress(name) && setting(name) === null) remember(name, value);
  for (const [key, text] of Object.entries(textsIn(backup.setAside)))
    if (key.startsWith("game:") && !lasting.get(key)) lasting.set(key, text);

  const unreadable = [games, itsPacks, sheets].flat().filter((item) => item === null).length;
  return { added, known: sound(games).length - added, progress: progress.added, unreadable };
}
