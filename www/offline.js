// Registers the service worker, and tells the player when a newer build has taken over.

import { say } from "./language.js";
import { showLastingNotice } from "./ui/notices.js";

export async function goOffline() {
  // Missing on plain HTTP, where the page simply needs the network.
  const workers = navigator.serviceWorker;
  if (!workers) return;
  if (document.documentElement.hasAttribute("data-live-reload")) {
    await (await workers.getRegistration())?.unregister();
    return;
  }
  workers.addEventListener("message", ({ data: folder }) => {
    if (import.meta.url.includes(`/${folder}/`)) return;
    showLastingNotice(() => ({ text: say("new-version"), action: [say("reload"), () => location.reload()] }));
  });
  workers.startMessages();
  const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => undefined));
}
