// Says exactly what the browser has not stored, for as long as that is so.

import { say } from "../language.js";
import { games, packs, storageNews, trouble } from "../storage/database.js";
import { isUntouched } from "../storage/games.js";
import { unkeptSettings } from "../storage/settings.js";
import { clearNotice, showLastingNotice } from "./notices.js";

function unkeptThings() {
  const entries = games.unkept.filter((entry) => !isUntouched(entry));
  const drafts = entries.filter(({ draft }) => draft !== undefined).length;
  return [
    entries.length > drafts && say("unkept-games", { games: entries.length - drafts }),
    drafts > 0 && say("unkept-drafts", { drafts }),
    ...packs.unkept.map(({ name }) => say("unkept-pack", { name: name ?? say("pasted-text") })),
    unkeptSettings.size > 0 && say("unkept-settings"),
  ].filter((thing) => thing !== false);
}

function report() {
  const things = unkeptThings();
  const list = new Intl.ListFormat(document.documentElement.lang).format(things);
  if (things.length) return say(trouble === "full" ? "storage-full" : "storage-blocked", { things: list });
  return trouble === "blocked" ? say("storage-refused") : "";
}

/** @param {() => void} backUp */
export function reportUnkept(backUp) {
  let told = "";
  storageNews.addEventListener("change", () => {
    // The same news is not pressed on a player who has dismissed it.
    if (report() === told) return;
    told = report();
    if (!told) return clearNotice("storage");
    showLastingNotice("storage", () => ({ text: report(), action: [say("back-up"), backUp] }));
  });
}
