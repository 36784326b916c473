// The list of stored games. Rows come a batch at a time and pictures as they scroll into view, so that
// thousands cost no more to open than a few.

import { openDialog } from "../../base/dialog.js";
import { button, byId, element, icon, setText } from "../../base/dom.js";
import { explain, say, sayTime } from "../../base/language.js";
import { inSlices } from "../../base/time.js";
import { boards } from "../../boards/index.js";
import { boardPicture } from "../../stage/pictures.js";
import { tell } from "../../storage/database.js";
import { deleteEntry, inspect, listEntries } from "../../storage/entries.js";
import { deleteSetAside, setAside } from "../../storage/upgrade.js";
import { lasting } from "../../storage/web-storage.js";
import { controller } from "../controller.js";
import { download } from "../download.js";
import { showAlert } from "../notices.js";
import { ready } from "../ready.js";

/** @typedef {import("../../storage/upgrade.js").Unreadable} Unreadable */
/** Deletes something, and gives a function that brings it back. @typedef {() => (() => unknown) | Promise<() => unknown>} Removal */

/** @param {Unreadable} unreadable */
const downloadRaw = ({ text }) => download({ name: "set-aside.parlour.json", text, caveat: null });

/** Says once, for each game of an earlier release that cannot be opened, that it has been set aside. */
export async function reportUnreadable() {
  const unreported = (await setAside()).find(({ id }) => !lasting.get(`reported:${id}`));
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
    if (entry) target.append(boardPicture(inspect(entry, (table) => table.view())));
  }
});

/** A row whose last button deletes it, and leaves an Undo in its place. @type {(content: Node[], remove: Removal) => HTMLElement} */
function deletableRow(content, remove) {
  const bin = button("", async () => {
    bin.disabled = true;
    const restore = await remove();
    tell("change");
    const undo = button(say("undo"), () => {
      restore();
      tell("change");
      bin.disabled = false;
      row.replaceChildren(...content, bin);
      bin.focus();
    });
    row.replaceChildren(element("p", { className: "deleted" }, undo, say("recent-deleted")));
    undo.focus();
  });
  Object.assign(bin, { className: "quiet", ariaLabel: say("delete-it"), title: say("delete-it") });
  bin.append(icon("bin"));
  const row = element("li", {}, ...content, bin);
  return row;
}

/** @type {(unreadable: Unreadable, remove: Removal) => HTMLElement} */
function unreadableRow(unreadable, remove) {
  const words = element("p", {}, say("recent-set-aside", { reason: unreadable.reason }));
  return deletableRow([words, button(say("download-it"), () => downloadRaw(unreadable))], remove);
}

/** @param {StoredEntry} entry */
function row(entry) {
  const { id, game, opened, text } = entry;
  const remove = () => deleteEntry(id);
  let listing;
  try {
    listing = inspect(entry, (table) => table.listing());
  } catch (error) {
    return unreadableRow({ id, text, reason: explain(error).reason }, remove);
  }
  const facts = [listing.title, listing.players, listing.progress, sayTime(opened)];
  const picture = element("span", { className: "picture" });
  unpictured.set(picture, entry);
  pictures.observe(picture);
  const lines = facts.flatMap((fact) => (fact ? [" ", element("small", {}, fact)] : []));
  const words = element("span", {}, element("b", {}, say(`${game}-title`)), ...lines);
  const onclick = () => controller.reopen(entry);
  return deletableRow([element("button", { className: "game", onclick }, picture, words)], remove);
}

let fillings = 0;

/** @param {string} [tag] */
async function fill(tag) {
  byId("recents-filter").onchange = () => fill(tag);
  const [list, filling] = [byId("recents"), ++fillings];
  const game = byId("recents-filter", HTMLSelectElement).value;
  const isWanted = (/** @type {Entry} */ entry) => (!game || entry.game === game) && (!tag || entry.tags.includes(tag));
  const wanted = (await listEntries()).filter(isWanted);
  const entries = tag ? wanted : wanted.filter(({ tags }) => !tags.includes("solved"));
  const solved = wanted.length - entries.length;
  const unreadable = game || tag ? [] : await setAside();
  if (filling !== fillings) return;
  pictures.disconnect();
  list.replaceChildren(...unreadable.map((found) => unreadableRow(found, () => deleteSetAside(found.id))));
  byId("recents-none").hidden = wanted.length + unreadable.length > 0;
  const other = byId("recents-solved");
  Object.assign(other, { hidden: !solved && tag !== "solved", onclick: () => fill(solved ? "solved" : undefined) });
  setText(other, solved ? say("recent-solved", { solved }) : say("recent-others"));
  const dialog = openDialog("recents-dialog", say("recent-games"));
  for await (const entry of inSlices(entries)) {
    if (filling !== fillings || !dialog.open) return;
    list.append(row(entry));
  }
}

/** @param {string} [tag] given to list only the games that have it */
export async function showRecents(tag) {
  await ready();
  const filter = byId("recents-filter", HTMLSelectElement);
  const choices = boards.map(({ name }) => new Option(say(`${name}-title`), name));
  filter.replaceChildren(new Option(say("all-games"), ""), ...choices);
  const isSafe = await navigator.storage?.persisted?.().catch(() => false);
  setText(byId("recents-safety"), say(isSafe ? "backup-note" : "backup-warning"));
  await fill(tag);
}
