// Each relay in a process of its own, so that its memory can be read and the clients do not slow it.

import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { hasMosquitto, startMosquitto } from "../../scripts/lib/relay/programs.js";
import { serve } from "../../scripts/lib/static-server.js";

const OWN_FILE = fileURLToPath(import.meta.url);

async function startEmbedded() {
  const child = fork(OWN_FILE);
  const [url] = await once(child, "message");
  return { address: `${url.replace("http", "ws")}relay`, pid: child.pid, close: () => child.kill() };
}

/** @param {(name: string, relay: { address: string, pid?: number }) => Promise<void>} measure */
export async function withEachRelay(measure) {
  const starters = { embedded: startEmbedded, ...(hasMosquitto && { Mosquitto: startMosquitto }) };
  for (const [name, start] of Object.entries(starters)) {
    const relay = await start();
    await measure(name, relay).finally(relay.close);
  }
  if (!hasMosquitto) console.log("Mosquitto is not installed.");
}

if (process.argv[1] === OWN_FILE) process.send?.((await serve("dist", { relay: {} })).url);
