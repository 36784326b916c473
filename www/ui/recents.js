// The list of stored games. Rows come a batch at a time and pictures as they scroll into view, so that
// thousands cost no more to open than a few.

import { boards } from "../boards/index.js";
import { button, byId, element, setText } from "../dom.js";
import { download } from "../download.js";
import { explain, say, sayTime } from "../language.js";
import { boardPicture } from "../stage/pictures.js";
import { deleteEntry, inspect, listEntries } from "../storage/games.js";
import { deleteFromVersion1, unreadableInVersion1 } from "../storage/version-1.js";
import { lasting } from "../storage/web-storage.js";
import { wasmReady } from "../wasm.js";
import { showAlert } from "./notices.js";

/** How long to make rows before letting the page answer. */
const SLICE = 20;

/** @typedef {import("../storage/version-1.js").Unreadable} Unreadable */
/** Deletes something, and gives a function that brings it back. @typedef {() => (() => unknown) | Promise<() => unknown>} Removal */

/** @param {Unreadable} unreadable */
const downloadRaw = ({ text }) => download({ name: "set-aside.parlour.json", text, caveat: null });

/** Says once, for each game of an earlier release that cannot be opened, that it has been set aside. */
export function reportUnreadable() {
  const unreported = unreadableInVersion1().find(({ id }) => !lasting.get(`reported:${id}`));
  if (!unreported) return;
  lasting.set(`reported:${unreported.id}`, "true");
  showAlert(() => ({
    text: say("stored-set-aside", { reason: unreported.reason }),
    action: [say("download-it"), () => downloadRaw(unreported)],
  }));
}

/** @type {WeakMap<Element, Entry>} */
const unpictured = new WeakMap();
const pictures = new IntersectionObserver((changes) => {
  for (const { target } of changes.filter(({ isIntersecting }) => isIntersecting)) {
    const entry = unpictured.get(target);
    pictures.unobserve(target);
    if (entry) target.append(boardPicture(inspect(entry, (table) => table.nearView())));
  }
});

/** A row whose last button deletes it, and leaves an Undo in its place. @type {(content: Node[], remove: Removal) => HTMLElement} */
function deletableRow(content, remove) {
  const bin = button("", async () => {
    bin.disabled = true;
    const restore = await remove();
    dispatchEvent(new Event("storedchange"));
    const undo = button(say("undo"), () => {
      restore();
      dispatchEvent(new Event("storedchange"));
      bin.disabled = false;
      row.replaceChildren(...content, bin);
      bin.focus();
    });
    row.replaceChildren(element("p", { className: "deleted" }, undo, say("recent-deleted")));
    undo.focus();
  });
  Object.assign(bin, { className: "quiet", ariaLabel: say("delete-it"), title: say("delete-it") });
  bin.append(byId("bin-icon", HTMLTemplateElement).content.cloneNode(true));
  const row = element("li", {}, ...content, bin);
  return row;
}

/** @type {(unreadable: Unreadable, remove: Removal) => HTMLElement} */
function unreadableRow(unreadable, remove) {
  const words = element("p", {}, say("recent-set-aside", { reason: unreadable.reason }));
  return deletableRow([words, button(say("download-it"), () => downloadRaw(unreadable))], remove);
}

/** @type {(entry: Entry, open: (entry: Entry) => void) => HTMLElement} */
function row(entry, open) {
  const { id, game, opened, pack, isSideLine } = entry;
  const remove = () => deleteEntry(id);
  let summary;
  try {
    summary = inspect(entry, (table) => table.summary());
  } catch (error) {
    return unreadableRow({ id, text: JSON.stringify(entry), reason: explain(error).reason }, remove);
  }
  const title = isSideLine ? say("recent-side-line") : summary.title;
  const facts = [
    pack ? say("title-in-pack", { title, level: pack.level + 1, levels: pack.levels }) : title,
    summary.players,
    summary.progress,
    sayTime(opened),
  ];
  const picture = element("span", { className: "picture" });
  unpictured.set(picture, entry);
  pictures.observe(picture);
  const lines = facts.flatMap((fact) => (fact ? [" ", element("small", {}, fact)] : []));
  const words = element("span", {}, element("b", {}, say(`${game}-title`)), ...lines);
  return deletableRow([element("button", { className: "game", onclick: () => open(entry) }, picture, words)], remove);
}

let fillings = 0;

/** @param {import("../controller.js").Controller} controller */
async function fill(controller) {
  const [dialog, list, filling] = [byId("recents-dialog", HTMLDialogElement), byId("recents"), ++fillings];
  const game = byId("recents-filter", HTMLSelectElement).value;
  const entries = (await listEntries()).filter((entry) => !game || entry.game === game);
  if (filling !== fillings) return;
  const setAside = game ? [] : unreadableInVersion1();
  pictures.disconnect();
  list.replaceChildren(...setAside.map((found) => unreadableRow(found, () => deleteFromVersion1(found.id))));
  byId("recents-none").hidden = entries.length + setAside.length > 0;
  if (!dialog.open) dialog.showModal();
  let deadline = performance.now() + SLICE;
  for (const entry of entries) {
    list.append(row(entry, (entry) => controller.reopen(entry)));
    if (performance.now() < deadline) continue;
    await new Promise((resume) => setTimeout(resume));
    if (filling !== fillings || !dialog.open) return;
    deadline = performance.now() + SLICE;
  }
}

/** @param {import("../controller.js").Controller} controller */
export async function showRecents(controller) {
  await wasmReady;
  const filter = byId("recents-filter", HTMLSelectElement);
  const choices = boards.map(({ name }) => new Option(say(`${name}-title`), name));
  filter.replaceChildren(new Option(say("all-games"), ""), ...choices);
  filter.onchange = () => fill(controller);
  const isSafe = await navigator.storage?.persisted?.().catch(() => false);
  setText(byId("recents-safety"), say(isSafe ? "backup-note" : "backup-warning"));
  await fill(controller);
}
