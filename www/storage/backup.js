// Everything that is stored, as one file, and that file merged back. See docs/file-formats.md.

import { Refusal, say } from "../language.js";
import { checkedEntry, checkFileSize, mergeEntries } from "../parlour.js";
import { games, inOrder, packs } from "./database.js";
import { worthListing } from "./games.js";
import { isProgress } from "./progress.js";
import { allSettings, remember, setting } from "./settings.js";
import { areSoundStars, isStars, keepBest } from "./stars.js";
import { lasting } from "./web-storage.js";

const FORMAT = "parlour-backup";
const VERSION = 1;
const MOST_BYTES = 100_000_000;
/** How long to check games before letting the page answer. */
const SLICE = 30;

/** @returns {Promise<Download>} */
export async function writeBackup() {
  const [itsGames, itsPacks] = await inOrder(() => Promise.all([games.everything(), packs.everything()]));
  const backup = {
    format: FORMAT,
    version: VERSION,
    settings: allSettings(),
    games: worthListing(itsGames.items).map(({ writer, inherited, ...entry }) => entry),
    packs: itsPacks.items,
    setAside: Object.fromEntries(lasting.entries("game:")),
  };
  const name = `parlour-backup-${new Date().toLocaleDateString("sv")}.json`;
  const caveat = itsGames.isWhole && itsPacks.isWhole ? null : say("backup-incomplete");
  return { name, text: `${JSON.stringify(backup)}\n`, caveat };
}

/** A backup may be far larger than any other file, so it is told by its first bytes. @param {Blob} file */
export async function isBackup(file) {
  return new RegExp(`^\\s*\\{[^[]*"format"\\s*:\\s*"${FORMAT}"`).test(await file.slice(0, 1000).text());
}

/** @type {(value: unknown) => any[]} */
const listIn = (value) => (Array.isArray(value) ? value.map(Object) : []);

/** @type {(value: unknown) => [string, string][]} */
const textsIn = (value) =>
  Object.entries(Object(value)).flatMap(([key, text]) => (typeof text === "string" ? [[key, text]] : []));

/** @type {(item: any) => Pack | undefined} */
function soundPack({ id, name, text }) {
  if (typeof id !== "string" || typeof text !== "string") return undefined;
  try {
    checkFileSize(text.length);
    return { id, name: name && `${name}`, text };
  } catch {
    return undefined;
  }
}

/** @param {Blob} file */
async function parse(file) {
  if (file.size > MOST_BYTES) throw new Refusal(() => say("backup-too-large"));
  let backup;
  try {
    backup = JSON.parse(await file.text());
  } catch {}
  if (backup?.version > VERSION) throw new Refusal(() => say("backup-newer"));
  if (backup?.version !== VERSION || !Array.isArray(backup.games)) throw new Refusal(() => say("backup-damaged"));
  return backup;
}

/** Counts the facts of progress that were new, and the stars that cannot be so. @param {[string, string][]} settings */
function mergeSettings(settings) {
  let [progress, unsound] = [0, 0];
  for (const [name, value] of settings) {
    if (isStars(name)) {
      if (!areSoundStars(name, value)) unsound++;
      else if (keepBest(name, Number(value))) progress++;
    } else if (setting(name) === null) {
      remember(name, value);
      if (isProgress(name)) progress++;
    }
  }
  return { progress, unsound };
}

/** Adds what is not stored yet. @param {Blob} file */
export async function mergeBackup(file) {
  const backup = await parse(file);
  /** @type {(Entry | null)[]} */
  const entries = [];
  let deadline = performance.now() + SLICE;
  for (const item of listIn(backup.games)) {
    entries.push(checkedEntry({ game: item.play?.game, ...item }));
    if (performance.now() < deadline) continue;
    await new Promise((resume) => setTimeout(resume));
    deadline = performance.now() + SLICE;
  }
  const [sound, itsPacks] = [entries.filter((entry) => entry !== null), listIn(backup.packs).map(soundPack)];
  const { added } = await inOrder(async () => {
    await packs.add(itsPacks.filter((pack) => pack !== undefined));
    return games.change({}, (found) => mergeEntries(found, sound));
  });
  const { progress, unsound } = mergeSettings(textsIn(backup.settings));
  for (const [key, text] of textsIn(backup.setAside))
    if (key.startsWith("game:") && !lasting.get(key)) lasting.set(key, text);
  const unreadable = [...entries, ...itsPacks].filter((item) => !item).length + unsound;
  return { added, known: Math.max(sound.length - added, 0), progress, unreadable };
}
