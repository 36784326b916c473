// The relay as the manual has it hosted: Mosquitto behind nginx, over TLS.

import { once } from "node:events";
import fs from "node:fs";
import mqtt from "mqtt";
import WebSocket from "ws";
import { expect } from "../support/app.js";
import { meet, playInTurn, test } from "../support/relays.js";

const topic = (number) => `parlour/${number.toString(16).padStart(32, "0")}`;

function connect({ address, origin }) {
  const options = { protocolVersion: 5, reconnectPeriod: 0, rejectUnauthorized: false };
  return mqtt.connectAsync(address, { ...options, wsOptions: { origin, rejectUnauthorized: false } }, false);
}

/** Has the broker keep a message on each of so many topics, and waits until it has the last. */
async function fill(relay, count, seconds) {
  const [client, properties] = [await connect(relay), { messageExpiryInterval: seconds }];
  await client.subscribeAsync(topic(count));
  const last = once(client, "message");
  for (let game = 1; game <= count; game++)
    await client.publishAsync(topic(game), Buffer.alloc(15_000), { retain: true, properties });
  await last;
  await client.endAsync();
}

test.describe("a hosted relay", { tag: "@sweep" }, () => {
  test.use({ broker: "hosted" });

  test("carries a game, and keeps a waiting move over a restart", async ({ newPlayer, relay }) => {
    const sent = [];
    const prepare = ({ page }) =>
      page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
    const { ann, bo } = await meet(newPlayer, { prepare });
    await playInTurn([ann, bo], "41");
    await bo.page.goto("about:blank");
    await ann.click(3);
    await expect(ann.button("Remind your friend")).toBeVisible();
    await ann.pause();
    await ann.page.close();
    await relay.broker.restart();
    await bo.go("connect-four");
    await expect(bo.moves).toHaveCount(3);
    // MQTT 5's property 2 is a message's expiry, which is 14 days here.
    expect(Buffer.concat(sent).includes(Buffer.from([2, 0x00, 0x12, 0x75, 0x00]))).toBe(true);
  });

  test("lets go of games that have expired", async ({ relay, page }) => {
    await fill(relay, 100, 1);
    await page.waitForTimeout(2500);
    await relay.broker.restart();
    await relay.broker.restart();
    expect(fs.statSync(relay.broker.database).size).toBeLessThan(15_000);
  });

  test("goes on after 210 MB of messages", async ({ newPlayer, relay }) => {
    await fill(relay, 14_000, 600);
    const { ann, bo } = await meet(newPlayer);
    await playInTurn([ann, bo], "41");
  });

  test("takes only the site's pages, and only so many from one address", async ({ relay }) => {
    const open = (origin) => once(new WebSocket(relay.address, "mqtt", { origin, rejectUnauthorized: false }), "open");
    await expect(open("https://example.net")).rejects.toThrow("403");
    const clients = [];
    while (clients.length < 60) clients.push(await connect(relay));
    await expect(open(relay.origin)).rejects.toThrow("503");
    await Promise.all(clients.map((client) => client.endAsync()));
  });
});
