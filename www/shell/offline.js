// Registers the service worker, and knows what will work without the network.

import { say } from "../base/language.js";
import { keptBook } from "../engine/books.js";
import { showLastingNotice } from "./notices.js";

// It is missing on plain HTTP, where the page simply needs the network.
const workers = navigator.serviceWorker;

/** @param {() => void} onKept called when more may have become ready for use offline */
export async function goOffline(onKept) {
  if (!workers) return;
  if (document.documentElement.hasAttribute("data-live-reload")) {
    await (await workers.getRegistration())?.unregister();
    return;
  }
  let hasNewBuild = false;
  workers.addEventListener("message", ({ data }) => {
    onKept();
    if (data === "checked" || hasNewBuild || import.meta.url.includes(`/${data}/`)) return;
    hasNewBuild = true;
    showLastingNotice("update", () => ({ text: say("new-version"), action: [say("reload"), () => location.reload()] }));
  });
  workers.startMessages();
  workers.controller?.postMessage("check");
  const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    workers.controller?.postMessage("check");
    registration?.update().catch(() => undefined);
  });
}

/** Whether the page would start without the network. */
export async function isSiteKept() {
  return Boolean(workers?.controller && (await caches.match(import.meta.url).catch(() => undefined)));
}

/** Whether this game would play without the network, at its full strength. @param {View} view */
export async function isGameKept({ game, hasBook }) {
  return (await isSiteKept()) && (!hasBook || Boolean(await keptBook(game)));
}
