// Games coming in as files, pasted text and links.

import { boards } from "./boards/index.js";
import { byId } from "./dom.js";
import { receive } from "./friend.js";
import { closeOverlays, isBoardCovered, isField } from "./input.js";
import { explain, Refusal, say } from "./language.js";
import { checkFileSize, isPicture, Opened } from "./parlour.js";
import { readScreenshot } from "./screenshot/client.js";
import { isBackup, mergeBackup } from "./storage/backup.js";
import { currentGame, latestInPack, passedInPack, summaryOf } from "./storage/games.js";
import { findPack, keepPack, readPack } from "./storage/packs.js";
import { confirmImport } from "./ui/import.js";
import { clearAlert, clearNotice, showAlert, showNotice } from "./ui/notices.js";
import { wasmReady } from "./wasm.js";

/** @typedef {import("./controller.js").Controller} Controller */

/** @type {(controller: Controller, table: import("./parlour.js").Table, pack?: PackLevel) => Promise<void>} */
function play(controller, table, pack) {
  const stored = table.stored();
  if (!stored?.settings.friend) return controller.adopt(table, pack);
  table.free();
  return receive(controller, stored);
}

/** @type {(error: unknown, refusal: (reason: string) => string, mend?: (draft: string) => void) => void} */
function alertOf(error, refusal, mend) {
  showAlert(() => {
    const { reason, introduction, example, draft } = explain(error);
    if (draft && mend) return { text: refusal(reason), action: [say("open-in-editor"), () => mend(draft)] };
    return { text: [refusal(reason), introduction].join(" ").trim(), example };
  });
}

/**
 * @param {Controller} controller
 * @param {Opened} opened
 * @param {LevelChoice} choice
 * @param {{ asks: boolean, key?: string, bytes: Uint8Array }} how whether to show what was read first, and a stored pack's key
 */
async function openLevel(controller, opened, choice, { asks, key, bytes }) {
  try {
    const passed = asks && key ? await passedInPack(opened.game, key) : undefined;
    const chosen = asks ? await confirmImport(opened, choice, passed) : choice;
    if (!chosen) return;
    const table = opened.choose(chosen);
    const { levels } = opened;
    const pack = levels > 1 ? { ...chosen, key: key ?? (await keepPack(bytes, choice.name)), levels } : undefined;
    await play(controller, table, pack);
  } finally {
    opened.free();
  }
}

/** The level after one. An added tube was for that level alone. @type {(pack: PackLevel) => LevelChoice} */
const levelAfter = (pack) => ({ ...pack, level: Math.min(pack.level + 1, pack.levels - 1), extraColumns: 0 });

/** A pack that has been played opens where it was left. @type {(opened: Opened, key?: string, name?: string) => Promise<LevelChoice>} */
async function firstChoice(opened, key, name) {
  const latest = key ? await latestInPack(opened.game, key) : undefined;
  if (!latest?.pack) return { name, level: 0, flip: false, extraColumns: 0 };
  return { ...(summaryOf(latest)?.isFinished ? levelAfter(latest.pack) : latest.pack), name };
}

/** @param {Blob} file */
async function restore(file) {
  showNotice(say("backup-merging"));
  const { unreadable, ...counts } = await mergeBackup(file).finally(() => clearNotice("passing"));
  showNotice(say("backup-merged", counts));
  if (unreadable) showAlert(() => ({ text: say("backup-partly-unreadable", { unreadable }) }));
  dispatchEvent(new Event("storedchange"));
}

/** @type {(controller: Controller, file: Blob) => Promise<void>} */
async function openScreenshot(controller, file) {
  const before = controller.table;
  showNotice(say("picture-reading"));
  const { draft, picture } = await readScreenshot(file).finally(() => clearNotice("passing"));
  // The player may have turned to another game meanwhile.
  if (controller.table !== before) return;
  const openInEditor = () => controller.mend(draft, picture);
  if (!controller.view?.play?.isSurvey) return openInEditor();
  if (controller.act({ picture: draft })?.cue !== "refusal") return picture?.close();
  showAlert(() => ({ text: say("survey-other-level"), action: [say("survey-as-new-level"), openInEditor] }));
}

/**
 * If it is refused, the game in play stays as it is.
 * @param {Controller} controller
 * @param {Blob} content
 * @param {string} [name] the file's, unless it was pasted
 */
async function openFile(controller, content, name) {
  closeOverlays();
  clearAlert();
  try {
    await wasmReady;
    if (await isBackup(content)) return await restore(content);
    const start = new Uint8Array(await content.slice(0, 64).arrayBuffer());
    if (isPicture(start, content.size)) return await openScreenshot(controller, content);
    checkFileSize(content.size);
    const bytes = new Uint8Array(await content.arrayBuffer());
    const opened = new Opened(bytes, controller.view?.game ?? "");
    const key = opened.levels > 1 ? await findPack(bytes) : undefined;
    const how = { asks: opened.isUnoriented || opened.levels > 1, key, bytes };
    await openLevel(controller, opened, await firstChoice(opened, key, name), how);
  } catch (error) {
    alertOf(
      error,
      (reason) => (name ? say("file-refused", { name, reason }) : say("paste-refused", { reason })),
      (draft) => {
        clearAlert();
        controller.mend(draft);
      },
    );
  }
}

/**
 * Goes on to the next level of the pack in play, or shows its list.
 * @param {Controller} controller
 * @param {"next" | "list"} which
 */
export async function openPack(controller, which) {
  const { pack, table, view } = controller;
  if (!pack || !view) return;
  try {
    const bytes = await readPack(pack.key);
    if (controller.table !== table) return;
    if (!bytes) throw new Refusal(() => say("pack-gone"));
    const choice = which === "next" ? levelAfter(pack) : pack;
    await openLevel(controller, new Opened(bytes, view.game), choice, { asks: which === "list", key: pack.key, bytes });
  } catch (error) {
    alertOf(error, (reason) => say("pack-refused", { reason }));
  }
}

/**
 * @param {Controller} controller
 * @param {string} route
 * @param {() => Promise<void> | void} otherwise shows something else, before the refusal is given
 */
export async function openLink(controller, route, otherwise) {
  let opened;
  try {
    opened = Opened.fromLink(route);
  } catch (error) {
    await otherwise();
    return alertOf(error, (reason) => say("link-refused", { reason }));
  }
  const table = opened.table(0, undefined, false, 0);
  opened.free();
  await play(controller, table);
}

/** For an installed app, which links do not open. If the clipboard has none, it asks. @param {Controller} controller */
export async function pasteLink(controller) {
  const copied = await navigator.clipboard?.readText?.().catch(() => "");
  if (copied?.includes("#/")) return openFile(controller, new Blob([copied]));
  const field = byId("pasted-link", HTMLInputElement);
  field.value = "";
  byId("paste-form").onsubmit = () => openFile(controller, new Blob([field.value]));
  byId("paste-dialog", HTMLDialogElement).showModal();
}

/** Opens the picture that the service worker took from the share sheet. @param {Controller} controller */
export async function openSharedFile(controller) {
  const address = new URL(location.href);
  if (!address.searchParams.has("shared")) return;
  address.search = "";
  history.replaceState(null, "", address);
  const cache = await caches.open("parlour-shared");
  const file = await (await cache.match("share"))?.blob();
  await cache.delete("share");
  if (!file) return;
  // It may be the next picture of a level that is being found out.
  const entries = await Promise.all(boards.map(({ name }) => currentGame(name)));
  controller.reopen(entries.find((entry) => entry?.play?.settings.reports && !entry.play.solution));
  await openFile(controller, file);
}

/** @param {string} [accept] the kinds of file to offer, or any */
export function pickFile(accept) {
  const picker = byId("picker");
  if (accept) picker.setAttribute("accept", accept);
  else picker.removeAttribute("accept");
  picker.click();
}

/** Takes files from the picker, a drop or the clipboard. @param {Controller} controller */
export function listenForFiles(controller) {
  /** @param {DataTransfer | null} data */
  function take(data) {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    // A spreadsheet puts a picture of its cells beside their text.
    if (file && !(text && file.type.startsWith("image/"))) openFile(controller, file, file.name);
    else if (text) openFile(controller, new Blob([text]));
  }

  const picker = byId("picker", HTMLInputElement);
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    // Or choosing the same file again would not count as a change.
    picker.value = "";
    if (file) openFile(controller, file, file.name);
  });
  addEventListener("paste", (event) => {
    const isAskedFor = byId("solve-dialog", HTMLDialogElement).open;
    if (!isField(event.target) && (isAskedFor || !isBoardCovered())) take(event.clipboardData);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (isField(event.target) && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer);
  });
}
