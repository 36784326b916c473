// The list of recent games.

import { boardOf } from "../boards/index.js";
import { button, byId, element } from "../dom.js";
import { isIdle, survey } from "../storage/recents.js";
import { lasting } from "../storage/store.js";
import { download } from "../transfer.js";
import { showAlert } from "./notices.js";

/** @param {import("../storage/recents.js").Unreadable} unreadable */
const downloadRaw = ({ text }) => download({ name: "set-aside.parlour.json", text });

/** Says once, for each stored game that cannot be opened, that it has been set aside. */
export function reportUnreadable() {
  const unreported = survey().unreadable.find(({ key }) => !lasting.get(`reported:${key}`));
  if (!unreported) return;
  lasting.set(`reported:${unreported.key}`, "true");
  showAlert(`A stored game was set aside, under Recent games: ${unreported.reason}`, [
    "Download it",
    () => downloadRaw(unreported),
  ]);
}

/** @param {import("../desk.js").Desk} desk */
export function showRecents(desk) {
  const dialog = byId("recents-dialog", HTMLDialogElement);
  const { games, unreadable } = survey();
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

  const gameRows = games
    .filter((recent) => !isIdle(recent))
    .map((recent) => {
      const { entry, view } = recent;
      const moves = `${view.history.length} ${view.history.length === 1 ? "move" : "moves"}`;
      const facts = [
        entry.isSideLine ? "A side line from a review" : view.play?.title,
        moves,
        view.play?.isFinished ? "finished" : "under way",
        when.format(Number(entry.updated) || 0),
      ];
      const onclick = () => {
        dialog.close();
        desk.reopen(recent);
      };
      return element(
        "li",
        {},
        element(
          "button",
          { onclick },
          element("b", {}, boardOf(view.game).title),
          " ",
          element("small", {}, facts.join(" · ")),
        ),
      );
    });
  const unreadableRows = unreadable.map((found) => {
    const discard = () => {
      lasting.remove(found.key);
      lasting.remove(`reported:${found.key}`);
      showRecents(desk);
    };
    const buttons = element(
      "div",
      { className: "row" },
      button("Download it", () => downloadRaw(found)),
      button("Delete it", discard),
    );
    return element("li", {}, element("p", {}, `Set aside: ${found.reason}`), buttons);
  });
  const rows = [...gameRows, ...unreadableRows];
  byId("recents").replaceChildren(
    ...(rows.length ? rows : [element("li", {}, "Games that you play or open will be listed here.")]),
  );
  if (!dialog.open) dialog.showModal();
}
