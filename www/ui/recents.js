// The list of recent games.

import { button, byId, element } from "../dom.js";
import { say, sayTime } from "../language.js";
import { isIdle, survey } from "../storage/recents.js";
import { lasting } from "../storage/store.js";
import { download } from "../transfer.js";
import { wasmReady } from "../wasm.js";
import { showAlert } from "./notices.js";

/** @param {import("../storage/recents.js").Unreadable} unreadable */
const downloadRaw = ({ text }) => download({ name: "set-aside.parlour.json", text, caveat: null });

/** Says once, for each stored game that cannot be opened, that it has been set aside. */
export function reportUnreadable() {
  const unreported = survey().unreadable.find(({ key }) => !lasting.get(`reported:${key}`));
  if (!unreported) return;
  lasting.set(`reported:${unreported.key}`, "true");
  showAlert(() => ({
    text: say("stored-set-aside", { reason: unreported.reason }),
    action: [say("download-it"), () => downloadRaw(unreported)],
  }));
}

/** @param {import("../controller.js").Controller} controller */
export async function showRecents(controller) {
  await wasmReady;
  const dialog = byId("recents-dialog", HTMLDialogElement);
  const { games, unreadable } = survey();

  const gameRows = games
    .filter((recent) => !isIdle(recent))
    .map((recent) => {
      const { entry, view } = recent;
      const facts = [
        entry.isSideLine ? say("recent-side-line") : view.play?.title,
        say("recent-moves", { moves: view.history.length }),
        say(view.play?.isFinished ? "recent-finished" : "recent-under-way"),
        sayTime(Number(entry.updated) || 0),
      ];
      const onclick = () => {
        dialog.close();
        controller.reopen(recent);
      };
      return element(
        "li",
        {},
        element(
          "button",
          { onclick },
          element("b", {}, say(`${view.game}-title`)),
          " ",
          element("small", {}, facts.join(" · ")),
        ),
      );
    });
  const unreadableRows = unreadable.map((found) => {
    const discard = () => {
      lasting.remove(found.key);
      lasting.remove(`reported:${found.key}`);
      showRecents(controller);
    };
    const buttons = element(
      "div",
      { className: "row" },
      button(say("download-it"), () => downloadRaw(found)),
      button(say("delete-it"), discard),
    );
    return element("li", {}, element("p", {}, say("recent-set-aside", { reason: found.reason })), buttons);
  });
  const rows = [...gameRows, ...unreadableRows];
  byId("recents").replaceChildren(...(rows.length ? rows : [element("li", {}, say("recent-none"))]));
  if (!dialog.open) dialog.showModal();
}
