// Games coming in as files, pasted text and links.

import { openDialog } from "../base/dialog.js";
import { byId } from "../base/dom.js";
import { closeOverlays, isBoardCovered, isField } from "../base/input.js";
import { explain, Refusal, say } from "../base/language.js";
import { checkFileSize, isPicture, Opened, textOf } from "../parlour.js";
import { isBackup, mergeBackup } from "../storage/backup.js";
import { tell } from "../storage/database.js";
import { latestTagged, listingOf, passedInPack } from "../storage/entries.js";
import { findPack, keepPack, readPack } from "../storage/packs.js";
import { controller } from "./controller.js";
import { features, firstAnswer } from "./features.js";
import { confirmImport } from "./import/index.js";
import { clearAlert, clearNotice, showAlert, showNotice } from "./notices.js";
import { ready } from "./ready.js";

/** @param {string} draft */
function correct(draft) {
  clearAlert();
  for (const feature of features) feature.openDraft?.(draft);
}

/** @type {(error: unknown, refusal: (reason: string) => string) => void} */
function alertOf(error, refusal) {
  showAlert(() => {
    const { reason, introduction, example, draft } = explain(error);
    if (draft) return { text: refusal(reason), action: [say("open-in-editor"), () => correct(draft)] };
    return { text: [refusal(reason), introduction].join(" ").trim(), example };
  });
}

/**
 * @param {Opened} opened it is used up
 * @param {LevelChoice} choice
 * @param {{ asks: boolean, packText?: string }} how whether to show what was read first, and the file if it is a pack
 */
async function openLevel(opened, choice, { asks, packText }) {
  try {
    const passed = asks && choice.pack ? await passedInPack(choice.pack) : undefined;
    const chosen = asks ? await confirmImport(opened, choice, passed) : choice;
    if (!chosen) return;
    const pack = chosen.pack ?? (packText && (await keepPack(packText, chosen.name ?? undefined)));
    const { view } = controller;
    await controller.adopt(
      opened.choose({ ...chosen, pack }),
      view && firstAnswer((feature) => feature.onOpening?.(view)),
    );
  } finally {
    opened.free();
  }
}

/** @type {(pack: PackLevel) => LevelChoice} */
const sameLevel = ({ key, name, level, flip, extraColumns, rules }) => ({
  pack: key,
  name,
  level,
  flip,
  extraColumns,
  rules,
});

/** An added tube was for one level alone. @type {(pack: PackLevel) => LevelChoice} */
const levelAfter = (pack) => ({
  ...sameLevel(pack),
  level: Math.min(pack.level + 1, pack.levels - 1),
  extraColumns: 0,
});

/** A pack that has been played opens where it was left. @type {(game: Kind, key?: string, name?: string) => Promise<LevelChoice>} */
async function firstChoice(game, key, name) {
  const latest = listingOf(key ? await latestTagged(`pack ${key}`, game) : undefined);
  if (!latest?.pack) return { name, pack: key, level: 0, flip: false, extraColumns: 0, rules: {} };
  return { ...(latest.isFinished ? levelAfter(latest.pack) : sameLevel(latest.pack)), name };
}

/** @param {Blob} file */
async function restore(file) {
  showNotice(say("backup-merging"));
  const { unreadable, ...counts } = await mergeBackup(file).finally(() => clearNotice("passing"));
  showNotice(say("backup-merged", counts));
  if (unreadable) showAlert(() => ({ text: say("backup-partly-unreadable", { unreadable }) }));
  tell("change");
}

/**
 * If it is refused, the game in play stays as it is.
 * @param {Blob} content
 * @param {string} [name] the file's, unless it was pasted
 */
async function openFile(content, name) {
  closeOverlays();
  clearAlert();
  try {
    await ready();
    if (await isBackup(content)) return await restore(content);
    const start = new Uint8Array(await content.slice(0, 64).arrayBuffer());
    if (isPicture(start, content.size)) return await firstAnswer((feature) => feature.openPicture?.(content));
    checkFileSize(content.size);
    const bytes = new Uint8Array(await content.arrayBuffer());
    const opened = new Opened(bytes, controller.view?.game ?? "");
    const packText = opened.levels > 1 ? textOf(bytes) : undefined;
    const choice = await firstChoice(opened.game, packText && (await findPack(packText)), name);
    await openLevel(opened, choice, { asks: opened.isUnoriented || opened.levels > 1, packText });
  } catch (error) {
    alertOf(error, (reason) => (name ? say("file-refused", { name, reason }) : say("paste-refused", { reason })));
  }
}

/** Opens what was typed or pasted. @param {string} text */
export const openText = (text) => openFile(new Blob([text]));

/** Goes on to the next level of the pack in play, or shows its list. @param {"next" | "list"} which */
export async function openPack(which) {
  const { table, view } = controller;
  if (!view?.pack) return;
  try {
    const pack = await readPack(view.pack.key);
    if (controller.table !== table) return;
    if (!pack) throw new Refusal(() => say("pack-gone"));
    const choice = which === "next" ? levelAfter(view.pack) : sameLevel(view.pack);
    await openLevel(new Opened(new TextEncoder().encode(pack.text), view.game), choice, { asks: which === "list" });
  } catch (error) {
    alertOf(error, (reason) => say("pack-refused", { reason }));
  }
}

/**
 * @param {string} route
 * @param {() => Promise<void> | void} otherwise shows something else, before the refusal is given
 */
export async function openLink(route, otherwise) {
  let opened;
  try {
    opened = Opened.fromLink(route);
    await controller.adopt(opened.table(0, undefined, false, 0));
  } catch (error) {
    await otherwise();
    alertOf(error, (reason) => say("link-refused", { reason }));
  } finally {
    opened?.free();
  }
}

/** For an installed app, which links do not open. If the clipboard has none, it asks. */
export async function pasteLink() {
  const copied = await navigator.clipboard?.readText?.().catch(() => "");
  if (copied?.includes("#/")) return openText(copied);
  const field = byId("pasted-link", HTMLInputElement);
  field.value = "";
  openDialog("paste-dialog", say("paste-a-link")).onsubmit = () => openText(field.value);
}

/** Opens the picture that the service worker took from the share sheet. */
export async function openSharedFile() {
  const address = new URL(location.href);
  if (!address.searchParams.has("shared")) return;
  address.search = "";
  history.replaceState(null, "", address);
  const cache = await caches.open("parlour-shared");
  const file = await (await cache.match("share"))?.blob();
  await cache.delete("share");
  if (!file) return;
  for (const feature of features) await feature.beforeSharedFile?.();
  await openFile(file);
}

/**
 * @param {string} [accept] the kinds of file to offer, or any
 * @param {"environment"} [capture] the camera to open instead, where there is one
 */
export function pickFile(accept, capture) {
  const picker = byId("picker");
  for (const [name, value] of Object.entries({ accept, capture })) {
    if (value) picker.setAttribute(name, value);
    else picker.removeAttribute(name);
  }
  picker.click();
}

/** Takes files from the picker, a drop or the clipboard. */
export function listenForFiles() {
  /** @param {DataTransfer | null} data */
  function take(data) {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    // A spreadsheet puts a picture of its cells beside their text.
    if (file && !(text && file.type.startsWith("image/"))) openFile(file, file.name);
    else if (text) openText(text);
  }

  const picker = byId("picker", HTMLInputElement);
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    // Or choosing the same file again would not count as a change.
    picker.value = "";
    if (file) openFile(file, file.name);
  });
  addEventListener("paste", (event) => {
    const isAskedFor = document.querySelector("dialog[open][data-takes-paste]") !== null;
    if (!isField(event.target) && (isAskedFor || !isBoardCovered())) take(event.clipboardData);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (isField(event.target) && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer);
  });
}
