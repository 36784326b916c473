// A site with each kind of relay, and players in browsers of their own.

import fs from "node:fs";
import { withRelay } from "../../../scripts/lib/addresses.js";
import { freePort, hasMosquitto, hasNginx, startMosquitto, startNginx } from "../../../scripts/lib/relay/programs.js";
import { serve } from "../../../scripts/lib/static-server.js";
import { App, test as base, expect } from "./app.js";

/** Serves a copy of the site that names this relay. */
export function siteWith(relay, folder) {
  fs.cpSync("dist", folder, { recursive: true });
  fs.writeFileSync(`${folder}/index.html`, withRelay(fs.readFileSync("dist/index.html", "utf8"), relay));
  return serve(folder);
}

/** Each gives the site's address, the relay's, and ways to stop the relay and to start it empty. */
const SITES = {
  async embedded() {
    let server = await serve("dist", { relay: {} });
    const { url } = server;
    return {
      url,
      address: `${url.replace("http", "ws")}relay`,
      stopRelay: () => server.close(),
      async startRelay() {
        server = await serve("dist", { relay: {}, port: Number(new URL(url).port) });
      },
      close: () => server.close(),
    };
  },

  async mosquitto(folder) {
    let broker = await startMosquitto();
    const server = await siteWith(broker.address, folder);
    return {
      url: server.url,
      address: broker.address,
      stopRelay: () => broker.close(),
      async startRelay() {
        broker = await startMosquitto(broker.port);
      },
      close: () => Promise.all([server.close(), broker.close()]),
    };
  },

  /** Mosquitto behind nginx, as the manual has them. */
  async hosted(folder) {
    const [broker, port] = [await startMosquitto(), await freePort()];
    const address = `wss://127.0.0.1:${port}/mqtt`;
    const server = await siteWith(address, folder);
    const origin = new URL(server.url).origin;
    const proxy = await startNginx({ port, brokerPort: broker.port, origin });
    const close = () => Promise.all([server.close(), proxy.close(), broker.close()]);
    return { url: server.url, address, origin, broker, close };
  },
};

export const BROKERS = ["embedded", "mosquitto"];

export const test = base.extend({
  broker: ["embedded", { option: true }],

  relay: async ({ broker }, use, info) => {
    const isInstalled = { embedded: true, mosquitto: hasMosquitto, hosted: hasMosquitto && hasNginx }[broker];
    base.skip(!isInstalled && !process.env.PARLOUR_NEEDS_MOSQUITTO, "it is not installed");
    const site = await SITES[broker](info.outputPath("site"));
    await use(site);
    await site.close();
  },

  /** Opens a browser that shares nothing with the others. */
  newPlayer: async ({ browser, relay }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (options) => {
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({
        permissions,
        reducedMotion: "reduce",
        ignoreHTTPSErrors: true,
        ...options,
      });
      contexts.push(context);
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (line) => /Content.Security.Policy|panicked/.test(line.text()) && faults.push(line.text()));
      return new App(await context.newPage(), relay.url);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export const invitationOf = (app) => app.page.getByRole("textbox", { name: "Invitation" });

export async function giveName(app, name) {
  await app.page.getByRole("textbox", { name: "Your name" }).fill(name);
  await app.page.keyboard.press("Enter");
}

/** Ann has invited Bo from the home page, and each knows that the other is here. */
export async function meet(newPlayer, { title = "Connect Four", prepare = () => undefined, ...options } = {}) {
  const [ann, bo] = [await newPlayer(options), await newPlayer(options)];
  await prepare(ann, bo);
  await ann.go();
  await ann.choose(title, "Invite a friend");
  await giveName(ann, "Ann");
  const route = (await invitationOf(ann).inputValue()).split("#/")[1];
  await bo.go(route);
  await bo.press("Join");
  await giveName(bo, "Bo");
  await expect(ann.status).toContainText("Bo is here");
  await expect(bo.page.locator(".seat.here")).toContainText("Ann");
  return { ann, bo, route };
}

/** The two play these columns in turn, each once the last has arrived. */
export async function playInTurn(players, columns) {
  for (const [ply, column] of [...columns].entries()) {
    const [mover, other] = ply % 2 ? players.toReversed() : players;
    await expect(mover.status).toContainText("Your move");
    const before = await other.moves.count();
    await mover.click(column - 1);
    await expect(other.moves).toHaveCount(before + 1);
  }
}
