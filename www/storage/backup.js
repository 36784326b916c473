// Everything that is stored, as one file, and that file merged back. See docs/file-formats.md.

import { Refusal, say } from "../language.js";
import { checkFileSize } from "../parlour.js";
import { games, inOrder, packs } from "./database.js";
import { inspect, listEntries } from "./games.js";
import { allSettings, remember, setting } from "./settings.js";
import { isStars, keepBest } from "./stars.js";
import { lasting } from "./web-storage.js";

const FORMAT = "parlour-backup";
const VERSION = 1;
const MOST_BYTES = 100_000_000;
/** How long to check games before letting the page answer. */
const SLICE = 30;

/** @returns {Promise<Download>} */
export async function writeBackup() {
  const backup = {
    format: FORMAT,
    version: VERSION,
    settings: allSettings(),
    games: (await listEntries()).map(({ writer, inherited, ...entry }) => entry),
    packs: await inOrder(() => packs.all()),
    setAside: Object.fromEntries(lasting.entries("game:")),
  };
  const name = `parlour-backup-${new Date().toLocaleDateString("sv")}.json`;
  return { name, text: `${JSON.stringify(backup)}\n`, caveat: null };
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

/** An entry made only of what Rust has read and the page knows, unless it is unsound. @type {(item: any) => Entry | undefined} */
function soundEntry({ id, opened, isOpened, isSideLine, pack, play, draft }) {
  if (typeof id !== "string" || !Number.isFinite(new Date(opened).getTime())) return undefined;
  const place = pack && {
    key: `${pack.key}`,
    name: pack.name && `${pack.name}`,
    flip: Boolean(pack.flip),
    ...Object.fromEntries(Object.entries(pack).filter(([, value]) => typeof value === "boolean")),
    ...Object.fromEntries(["level", "levels", "extraColumns"].map((name) => [name, pack[name] >>> 0])),
  };
  const origin = { isOpened: Boolean(isOpened), isSideLine: Boolean(isSideLine), pack: place };
  try {
    return inspect({ id, game: play?.game, opened, play, draft }, (table) => {
      const stored = table.stored();
      const content = stored ? { game: stored.game, play: stored } : { game: table.nearView().game, draft };
      return { id, opened: new Date(opened).getTime(), ...origin, ...content };
    });
  } catch {
    return undefined;
  }
}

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

/** Whether one entry holds all of another. @type {(whole: Entry, part: Entry) => boolean} */
function contains({ play, draft }, part) {
  if (!play || !part.play) return draft === part.draft;
  return play.line.start === part.play.line.start && play.line.moves.startsWith(part.play.line.moves);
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

/**
 * Adds what is not stored yet. Nothing stored is replaced, but by the same game played further.
 * @param {Blob} file
 */
export async function mergeBackup(file) {
  const backup = await parse(file);
  const entries = [];
  let deadline = performance.now() + SLICE;
  for (const item of listIn(backup.games)) {
    entries.push(soundEntry(item));
    if (performance.now() < deadline) continue;
    await new Promise((resume) => setTimeout(resume));
    deadline = performance.now() + SLICE;
  }
  const [sound, itsPacks] = [entries.filter((entry) => entry !== undefined), listIn(backup.packs).map(soundPack)];
  const added = new Set();
  await inOrder(async () => {
    const soundPacks = itsPacks.filter((pack) => pack !== undefined);
    await packs.change(soundPacks.map((pack) => [pack.id, (stored) => (stored ? [] : [pack])]));
    const known = new Set((await games.all()).map(({ id }) => id));
    /** @type {(entry: Entry, stored: Entry | undefined) => Entry[]} */
    const decide = (entry, stored) => {
      // The id of a second line follows from the backup, so that merging it again adds nothing.
      const branch = `${entry.id}+${entry.opened}`;
      if (known.has(branch) || (stored && contains(stored, entry))) return [];
      added.add(entry);
      return [!stored || contains(entry, stored) ? entry : { ...entry, id: branch }];
    };
    await games.change(sound.map((entry) => [entry.id, (stored) => decide(entry, stored)]));
  });
  for (const [name, value] of textsIn(backup.settings)) {
    if (isStars(name)) keepBest(name, Number(value));
    else if (setting(name) === null) remember(name, value);
  }
  for (const [key, text] of textsIn(backup.setAside))
    if (key.startsWith("game:") && !lasting.get(key)) lasting.set(key, text);
  const unreadable = [...entries, ...itsPacks].filter((item) => !item).length;
  return { added: added.size, known: sound.length - added.size, unreadable };
}
