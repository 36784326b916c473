// Games in and out: files, pasted text, downloads and links.

import { byId, element, isField } from "./dom.js";
import { explain, say } from "./language.js";
import { checkFileSize, Opened } from "./parlour.js";
import { keepPack, readPack } from "./storage/packs.js";
import { StoredGame } from "./storage/recents.js";
import { confirmImport } from "./ui/import.js";
import { clearAlert, showAlert, showLastingNotice, showNotice } from "./ui/notices.js";
import { wasmReady } from "./wasm.js";

/** @typedef {import("./controller.js").Controller} Controller */

/** @param {Download} file */
export function download({ name, text, caveat }) {
  const href = URL.createObjectURL(
    new Blob([text], { type: name.endsWith(".json") ? "application/json" : "text/plain" }),
  );
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (caveat) showLastingNotice(() => ({ text: caveat }));
}

/** @param {string} route */
export async function share(route) {
  const link = new URL(`#/${route}`, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    showNotice(say("link-copied"));
  } catch {
    const field = byId("link", HTMLInputElement);
    field.value = link;
    byId("link-dialog", HTMLDialogElement).showModal();
    field.select();
  }
}

/**
 * Runs `open`, and says why if it refuses. The game in play stays as it is in that case.
 * @param {(reason: string) => string} refusal
 * @param {() => void | Promise<void>} open
 */
async function orExplain(refusal, open) {
  clearAlert();
  try {
    await open();
  } catch (error) {
    showAlert(() => {
      const { reason, introduction, example } = explain(error);
      return { text: [refusal(reason), introduction].join(" ").trim(), example };
    });
  }
}

/**
 * @param {Controller} controller
 * @param {{ opened: Opened, bytes: Uint8Array }} file
 * @param {Omit<import("./storage/packs.js").PackPlace, "key" | "levels">} choice
 * @param {boolean} asks whether to show what was read, and let the player change the choice
 */
async function openLevel(controller, { opened, bytes }, choice, asks) {
  try {
    const chosen = asks ? await confirmImport(opened, choice) : choice;
    if (!chosen) return;
    const { level, name, flip, extraTubes } = chosen;
    const table = opened.table(level, name, flip, extraTubes);
    const pack = opened.levels > 1 ? { ...chosen, key: keepPack(bytes), levels: opened.levels } : undefined;
    controller.open(table, new StoredGame({ isOpened: true, pack }));
  } finally {
    opened.free();
  }
}

/**
 * @param {Controller} controller
 * @param {Blob} content
 * @param {string} [name] the file's, unless it was pasted
 */
export function openFile(controller, content, name) {
  /** @param {string} reason */
  const refusal = (reason) => (name ? say("file-refused", { name, reason }) : say("paste-refused", { reason }));
  return orExplain(refusal, async () => {
    await wasmReady;
    checkFileSize(content.size);
    const bytes = new Uint8Array(await content.arrayBuffer());
    const opened = new Opened(bytes, controller.view?.game ?? "");
    await openLevel(
      controller,
      { opened, bytes },
      { name, level: 0, flip: false, extraTubes: 0 },
      opened.isUnoriented || opened.levels > 1,
    );
  });
}

/**
 * Goes on to the next level of the pack in play, or shows its list.
 * @param {Controller} controller
 * @param {"next" | "list"} which
 */
export function openPack(controller, which) {
  const [pack, game] = [controller.stored.pack, controller.view?.game];
  if (!pack || !game) return;
  const level = pack.level + Number(which === "next");
  orExplain(
    (reason) => say("pack-refused", { reason }),
    () => openLevel(controller, readPack(pack, game), { ...pack, level }, which === "list"),
  );
}

/**
 * @param {Controller} controller
 * @param {string} route
 */
export function openLink(controller, route) {
  return orExplain(
    (reason) => say("link-refused", { reason }),
    () => {
      const opened = Opened.fromLink(route);
      controller.open(opened.table(0, undefined, false, 0), new StoredGame({ isOpened: true }));
      opened.free();
    },
  );
}

/** Takes files from the picker, a drop or the clipboard. @param {Controller} controller */
export function listenForFiles(controller) {
  /** @param {DataTransfer | null} data */
  function take(data) {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    if (file) openFile(controller, file, file.name);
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
    if (!isField(event.target) && !document.querySelector("dialog[open]")) take(event.clipboardData);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (isField(event.target) && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer);
  });
}
