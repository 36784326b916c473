// Says exactly what the browser has not stored, for as long as that is so.

import { say } from "../base/language.js";
import { trouble } from "../storage/collection.js";
import { storageNews } from "../storage/database.js";
import { entries } from "../storage/entries.js";
import { packs } from "../storage/packs.js";
import { facts, isSheet } from "../storage/progress.js";
import { unkeptSettings } from "../storage/settings.js";
import { clearNotice, showLastingNotice } from "./notices.js";

function unkeptThings() {
  const games = entries.unkept.filter(({ isWorthKeeping }) => isWorthKeeping);
  const drafts = games.filter(({ tags }) => tags.includes("draft")).length;
  return [
    games.length > drafts && say("unkept-games", { games: games.length - drafts }),
    drafts > 0 && say("unkept-drafts", { drafts }),
    ...packs.unkept.map(({ name }) => say("unkept-pack", { name: name ?? say("pasted-text") })),
    facts.unkept.some(isSheet) && say("unkept-progress"),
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
  storageNews.addEventListener("unkept", () => {
    // The same news is not pressed on a player who has dismissed it.
    if (report() === told) return;
    told = report();
    if (!told) return clearNotice("storage");
    showLastingNotice("storage", () => ({ text: report(), action: [say("back-up"), backUp] }));
  });
}
