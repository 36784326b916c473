// The editor: the ways into it, and out.

import { byId, setText } from "../../base/dom.js";
import { explain, say } from "../../base/language.js";
import { Table } from "../../parlour.js";
import { act, controller } from "../../shell/controller.js";
import { clearNotice, showAlert, showNotice } from "../../shell/notices.js";
import { pickFile } from "../../shell/opening.js";
import { gameInAddress } from "../../shell/router.js";
import { currentEntry, peek } from "../../storage/entries.js";
import { lasting } from "../../storage/web-storage.js";
import { drawDoubts } from "./doubts.js";
import { askWorker } from "./picture/client.js";
import { askForCorners } from "./picture/corners.js";
import { keepPicture, pictureOf, showPicture } from "./picture/shown.js";
import { showTools } from "./tools.js";

/** @typedef {import("./picture/client.js").Reading} Reading */
/** @typedef {import("./picture/client.js").Outline} Outline */

/** @returns {Action} */
const editing = () => ({ start: { editor: null } });

/** A draft is offered unless the player has since chosen to start afresh. @param {StoredEntry | undefined} draft */
const isOffered = (draft) =>
  Boolean(draft?.isWorthKeeping && draft.order > Number(lasting.get(`drafts-declined:${draft.game}`)));

/** Goes on with a draft if there is one to offer, and says whether it did. @param {StoredEntry | undefined} draft */
function resumeDraft(draft) {
  const isResumed = isOffered(draft) && controller.reopen(draft);
  if (isResumed) act({ editor: "remind" });
  return isResumed;
}

/** Edits a stored game's board if that is allowed, and otherwise a new game's. @type {(game: Kind, entry?: Entry) => void} */
function editStored(game, entry) {
  const mayBeEdited = peek(entry, (table) => table.view().allowed.includes("start.editor"));
  if (!(mayBeEdited && controller.reopen(entry, editing))) controller.start(game, editing);
}

/** @param {View} view */
async function editBoard({ game }) {
  const [table, draft] = [controller.table, await currentEntry(game, "edit")];
  if (table === controller.table && !resumeDraft(draft)) act(editing());
}

/** @param {Kind} game */
function followEditRoute(game) {
  const search = Promise.all([currentEntry(game, "edit"), currentEntry(game)]);
  return controller.afterFinding(search, ([draft, played]) => {
    // An editor that is untouched comes back too, unless the player has been in the game since.
    const isLatest = draft !== undefined && draft.order > (played?.order ?? 0);
    if (!resumeDraft(draft) && !(isLatest && controller.reopen(draft))) editStored(game, played);
  });
}

/** The drafts so far stay in Recent games. @param {View} view */
function startAfresh({ game }) {
  return controller.afterFinding(Promise.all([currentEntry(game, "edit"), currentEntry(game)]), ([draft, played]) => {
    lasting.set(`drafts-declined:${game}`, `${draft?.order ?? 0}`);
    editStored(game, played);
  });
}

/** Opens the editor on the latest draft, or else on an empty board. @param {Kind} game */
export const enterByHand = (game) =>
  controller.afterFinding(
    currentEntry(game, "edit"),
    (draft) => resumeDraft(draft) || controller.open(Table.blank(game)),
  );

/** Opens the editor on a board that was read, but is not sure or not legal. @type {(draft: string, reading?: Reading) => void} */
export function openDraft(draft, reading) {
  const table = Table.fromDraft(draft);
  if (!table) return;
  keepPicture(table.entry().id, reading);
  controller.open(table);
}

/** It gives nothing if the player has turned to another game meanwhile. @type {(file: Blob, outline?: Outline) => Promise<Reading | undefined>} */
export async function readPicture(file, outline) {
  const before = controller.table;
  showNotice(say("picture-reading"));
  const reading = await askWorker({ file, game: gameInAddress(), outline }).finally(() => clearNotice("passing"));
  return controller.table === before ? reading : undefined;
}

/** @type {(file: Blob, outline?: Outline) => Promise<void>} */
async function openPicture(file, outline) {
  const reading = await readPicture(file, outline);
  if (reading) openDraft(reading.draft, reading);
}

/** @param {View} view */
function placeCorners(view) {
  const [kept, corners, { columns, rows }] = [pictureOf(view), view.modes.editor?.corners, view.board];
  if (!kept || !corners) return;
  askForCorners(view.game, kept.picture, { corners, columns, rows }, (outline) =>
    openPicture(kept.file, outline).catch((error) =>
      showAlert(() => ({ text: say("picture-not-read-again", { reason: explain(error).reason }) })),
    ),
  );
}

/** @type {Feature} */
export const editor = {
  commands: {
    "start.editor": { inGame: editBoard },
    "editor.leave": { inGame: ({ game }) => controller.resume(game) },
    "editor.startAfresh": { inGame: startAfresh },
    "page.choosePicture": { anywhere: () => pickFile("image/*") },
    "page.takePhoto": { anywhere: () => pickFile("image/*", "environment") },
    "page.placeCorners": { inGame: placeCorners },
  },

  show({ view, effect }) {
    if (view.modes.editor && effect.isAnotherBoard) scrollTo(0, 0);
    setText(byId("editor-solve"), say(view.seats.length ? "editor-analyse" : "editor-solve"));
    showTools(view);
    showPicture(view);
  },

  paint: drawDoubts,
  routeOf: ({ modes }) => (modes.editor ? ["edit"] : undefined),
  followRoute: (game, word) => (word === "edit" ? followEditRoute(game) : undefined),
  openDraft,
  openPicture,
};
