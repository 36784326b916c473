// Games in and out: files, pasted text, downloads and links.

import { byId, element, isField, messageOf } from "./dom.js";
import { checkFileSize, Opened } from "./parlour.js";
import { keepPack, readPack } from "./storage/packs.js";
import { Slot } from "./storage/recents.js";
import { confirmImport } from "./ui/import.js";
import { clearAlert, showAlert, showNotice } from "./ui/notices.js";

/** @typedef {import("./desk.js").Desk} Desk */

/** @param {Download} file */
export function download({ name, text, caveat }) {
  const href = URL.createObjectURL(
    new Blob([text], { type: name.endsWith(".json") ? "application/json" : "text/plain" }),
  );
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (caveat) showNotice(caveat, { isLasting: true });
}

/** @param {string} route */
export async function share(route) {
  const link = new URL(`#/${route}`, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    showNotice("Link copied. It holds the start and every move, and opens with people on both sides.");
  } catch {
    const field = byId("link", HTMLInputElement);
    field.value = link;
    byId("link-dialog", HTMLDialogElement).showModal();
    field.select();
  }
}

/**
 * Runs `open`, and says why if it refuses. The game in play stays as it is in that case.
 * @param {string} what
 * @param {() => void | Promise<void>} open
 */
async function orExplain(what, open) {
  clearAlert();
  try {
    await open();
  } catch (error) {
    showAlert(`${what} could not be opened: ${messageOf(error)}`);
  }
}

/**
 * @param {Desk} desk
 * @param {{ opened: Opened, bytes: Uint8Array }} file
 * @param {Omit<import("./storage/packs.js").PackPlace, "key" | "levels">} choice
 * @param {boolean} asks whether to show what was read, and let the player change the choice
 */
async function openLevel(desk, { opened, bytes }, choice, asks) {
  try {
    const chosen = asks ? await confirmImport(opened, choice) : choice;
    if (!chosen) return;
    const { level, name, flip, extraTubes } = chosen;
    const table = opened.table(level, name, flip, extraTubes);
    const pack = opened.levels > 1 ? { ...chosen, key: keepPack(bytes), levels: opened.levels } : undefined;
    desk.open(table, new Slot({ isOpened: true, pack }));
  } finally {
    opened.free();
  }
}

/**
 * @param {Desk} desk
 * @param {Blob} content
 * @param {string} [name] the file's, unless it was pasted
 */
export function openFile(desk, content, name) {
  return orExplain(name ?? "The pasted text", async () => {
    checkFileSize(content.size);
    const bytes = new Uint8Array(await content.arrayBuffer());
    const opened = new Opened(bytes, desk.view?.game ?? "");
    await openLevel(
      desk,
      { opened, bytes },
      { name, level: 0, flip: false, extraTubes: 0 },
      opened.isUnoriented || opened.levels > 1,
    );
  });
}

/**
 * Goes on to the next level of the pack in play, or shows its list.
 * @param {Desk} desk
 * @param {"next" | "list"} which
 */
export function openPack(desk, which) {
  const [pack, game] = [desk.slot.pack, desk.view?.game];
  if (!pack || !game) return;
  const level = pack.level + Number(which === "next");
  orExplain("The pack of levels", () => openLevel(desk, readPack(pack, game), { ...pack, level }, which === "list"));
}

/**
 * @param {Desk} desk
 * @param {string} route
 */
export function openLink(desk, route) {
  return orExplain("This link", () => {
    const opened = Opened.fromLink(route);
    desk.open(opened.table(0, undefined, false, 0), new Slot({ isOpened: true }));
    opened.free();
  });
}

/** Takes files from the picker, a drop or the clipboard. @param {Desk} desk */
export function listenForFiles(desk) {
  /** @param {DataTransfer | null} data */
  function take(data) {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    if (file) openFile(desk, file, file.name);
    else if (text) openFile(desk, new Blob([text]));
  }

  const picker = byId("picker", HTMLInputElement);
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    // Or choosing the same file again would not count as a change.
    picker.value = "";
    if (file) openFile(desk, file, file.name);
  });
  addEventListener("paste", (event) => {
    if (!isField(event.target) && !document.querySelector("dialog[open]")) take(event.clipboardData);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (isField(event.target) && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer);
  });
}
