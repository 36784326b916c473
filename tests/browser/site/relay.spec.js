// What a relay refuses, and how a site names its relay. Past each limit, the other games go on.

import { once } from "node:events";
import fs from "node:fs";
import mqtt from "mqtt";
import { generate } from "mqtt-packet";
import WebSocket from "ws";
import { addressIn, withRelay } from "../../../scripts/lib/addresses.js";
import { LIMITS } from "../../../scripts/lib/relay/limits.js";
import { serve } from "../../../scripts/lib/static-server.js";
import { App, expect, sweep } from "../support/app.js";
import { BROKERS, invitationOf, test } from "../support/relays.js";

const topic = (number) => `parlour/${number.toString(16).padStart(32, "0")}`;
const connect = (address, options) => mqtt.connectAsync(address, { reconnectPeriod: 0, ...options }, false);
const closing = (client) => new Promise((resolve) => client.on("error", () => undefined).on("close", resolve));

/** Gives a function that checks that a game which was begun now still goes on. */
async function otherGame(address) {
  const player = await connect(address);
  const heard = [];
  player.on("message", (_, message) => heard.push(`${message}`));
  await player.subscribeAsync(topic(0));
  return async () => {
    player.publish(topic(0), "a move");
    await expect.poll(() => heard).toEqual(["a move"]);
  };
}

async function embedded(limits, run) {
  const server = await serve("dist", { relay: limits });
  const address = `${server.url.replace("http", "ws")}relay`;
  try {
    const expectGoingOn = await otherGame(address);
    await run(address);
    await expectGoingOn();
  } finally {
    server.close();
  }
}

for (const [index, broker] of BROKERS.entries()) {
  test.describe(`the ${broker} broker`, sweep(index), () => {
    test.use({ broker });

    test("refuses wildcards, other topics and large messages", async ({ relay: { address } }) => {
      const expectGoingOn = await otherGame(address);
      const client = await connect(address);
      for (const filter of [
        "#",
        "+/+",
        "parlour/#",
        "parlour/+",
        "parlour/+/#",
        "$share/a/parlour/+",
        "$SYS/#",
        "other",
      ])
        await expect(client.subscribeAsync(filter), filter).rejects.toThrow("Subscribe error");
      client.publish(topic(0), Buffer.alloc(LIMITS.packetBytes + 1));
      // One broker cuts the sender off, and the other goes on to its next request.
      await Promise.race([closing(client), client.subscribeAsync(topic(1)).catch(() => undefined)]);
      await expectGoingOn();
    });
  });
}

test.describe("the embedded broker", () => {
  test("refuses a page of another origin", () =>
    embedded({}, async (address) => {
      for (const origin of ["http://example.org", "null", "http://127.0.0.1:1"])
        await expect(once(new WebSocket(address, { origin }), "open")).rejects.toThrow("403");
    }));

  test("cuts off a client that publishes elsewhere, sends too fast, or wants a lasting session", () =>
    embedded({}, async (address) => {
      const [stray, hasty] = [await connect(address), await connect(address)];
      stray.publish("other/topic", "x");
      for (let count = 0; count < LIMITS.packetsInTenSeconds; count++) hasty.publish(topic(1), "x");
      await Promise.all([closing(stray), closing(hasty)]);
      await expect(connect(address, { clean: false, clientId: "lasting" })).rejects.toThrow();
      await expect(connect(address, { keepalive: 0 })).rejects.toThrow();
    }));

  test("cuts off junk, silence, and a packet that never ends", () =>
    embedded({ secondsToConnect: 1 }, async (address) => {
      const hello = generate({ cmd: "connect", clientId: "endless", keepalive: 120 });
      const endless = generate({ cmd: "publish", topic: topic(1), payload: Buffer.alloc(1e6) });
      const pieces = [0, 9000, 18_000].map((at) => endless.subarray(at, at + 9000));
      for (const frames of [[Buffer.from("GET / HTTP/1.1")], [], [hello, ...pieces]]) {
        const socket = new WebSocket(address, "mqtt");
        await once(socket, "open");
        for (const frame of frames) socket.send(frame);
        await once(socket, "close");
      }
    }));

  test("cuts off a client that does not read", () =>
    embedded({ packetsInTenSeconds: Infinity }, async (address) => {
      const will = { topic: topic(2), payload: "gone" };
      const [deaf, talker] = [await connect(address, { will }), await connect(address)];
      await Promise.all([deaf.subscribeAsync(topic(1)), talker.subscribeAsync(topic(2))]);
      deaf.on("error", () => undefined).stream.unpipe();
      let isGone = false;
      talker.on("message", () => {
        isGone = true;
      });
      while (!isGone) await talker.publishAsync(topic(1), Buffer.alloc(3900), { qos: 1 });
      deaf.end(true);
    }));

  test("takes only so many clients, and so many subscriptions from each", () =>
    embedded({ clients: 2, subscriptions: 3 }, async (address) => {
      const last = await connect(address);
      await expect(once(new WebSocket(address), "open")).rejects.toThrow("503");
      await last.subscribeAsync([1, 2, 3].map(topic));
      await expect(last.subscribeAsync(topic(4))).rejects.toThrow("Subscribe error");
      await last.endAsync();
      await expect(() => connect(address)).toPass();
    }));

  test("drops the games that have gone longest without a move when its memory is full", () =>
    embedded({ keptBytes: 5000 }, async (address) => {
      const [client, kept] = [await connect(address), []];
      for (const game of [1, 2, 3, 1, 4])
        await client.publishAsync(topic(game), Buffer.alloc(1000), { retain: true, qos: 1 });
      client.on("message", (name) => kept.push(name));
      await client.subscribeAsync([2, 1, 3, 4].map(topic));
      await expect.poll(() => kept).toEqual([1, 3, 4].map(topic));
    }));
});

test("an invitation that is made on the server's own machine has an address that others can reach", async ({
  page,
}) => {
  const { url, networkUrls, close } = await serve("dist", { host: "0.0.0.0", relay: {} });
  try {
    test.skip(networkUrls.length === 0, "this machine is on no network");
    for (const own of [url, url.replace("127.0.0.1", "0.0.0.0")]) {
      const app = new App(page, own);
      await app.go();
      await app.choose("Connect Four", "Invite a friend");
      expect((await invitationOf(app).inputValue()).split("#")[0]).toBe(networkUrls[0]);
    }
    expect(networkUrls[0]).not.toMatch(/127\.0\.0\.1|0\.0\.0\.0|localhost/);
  } finally {
    close();
  }
});

test("a hosted site's policy allows its own relay and no other, and a bad address is refused", () => {
  const page = withRelay(fs.readFileSync("dist/index.html", "utf8"), "wss://relay.example.org/mqtt?a=1");
  expect(page.match(/connect-src [^;]*/g)).toEqual(["connect-src 'self' wss://relay.example.org/mqtt?a=1"]);
  for (const bad of ["relay.example.org", "https://example.org", "wss://ann:secret@example.org", "wss://a/;b"]) {
    process.env.PARLOUR_TEST_ADDRESS = bad;
    expect(() => addressIn("PARLOUR_TEST_ADDRESS", "ws"), bad).toThrow("must be an address such as wss://");
  }
});
