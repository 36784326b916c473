// The embedded relay: an MQTT broker at /relay on the page's own port. See docs/hosting.md.
// It takes only Parlour's topics from Parlour's own pages, and no wildcards or lasting sessions.

import { Readable } from "node:stream";
import { Aedes } from "aedes";
import { LRUCache } from "lru-cache";
import { WebSocketServer } from "ws";
import { LIMITS, meteredStream } from "./limits.js";

export const RELAY_PATH = "/relay";
const TOPIC = /^parlour\/[0-9a-f]{32}$/;
/** Roughly what Node spends on keeping a message, beside its own bytes. */
const KEPT_OVERHEAD = 500;

/**
 * The broker's own store has no bound, and searches every topic for each subscription.
 * @param {number} maxSize
 */
function keptMessages(maxSize) {
  /** @type {LRUCache<string, string>} */
  const kept = new LRUCache({ maxSize, sizeCalculation: ({ length }) => length + KEPT_OVERHEAD });
  /** @param {string} topic */
  const packetOn = (topic) => {
    const payload = kept.peek(topic);
    return payload ? [{ cmd: "publish", qos: 0, topic, payload: Buffer.from(payload, "latin1") }] : [];
  };
  return {
    /** It is kept as text, since a buffer would hold on to all that was read with it. @param {{ topic: string, payload: Buffer }} packet */
    async storeRetained({ topic, payload }) {
      if (payload.length) kept.set(topic, payload.toString("latin1"));
      else kept.delete(topic);
    },
    /** @param {string[]} topics */
    createRetainedStreamCombi: (topics) => Readable.from(topics.flatMap(packetOn)),
  };
}

/** @param {import("./limits.js").Limits} limits */
async function createBroker(limits) {
  /** @type {WeakMap<object, number>} */
  const subscriptions = new WeakMap();
  const broker = await Aedes.createBroker({
    connectTimeout: limits.secondsToConnect * 1000,
    keepaliveLimit: limits.longestKeepalive,
    // A session that outlives its connection would collect messages without bound.
    preConnect: (_client, { clean }, done) => done(clean ? null : new Error("no lasting sessions"), Boolean(clean)),
    authorizePublish: (_client, { topic, qos }, done) =>
      done(TOPIC.test(topic) && qos < 2 ? null : new Error("not a message of Parlour's")),
    authorizeSubscribe(client, subscription, done) {
      const count = (subscriptions.get(client) ?? 0) + 1;
      subscriptions.set(client, count);
      const isGranted = TOPIC.test(subscription.topic) && count <= limits.subscriptions;
      done(null, isGranted ? { ...subscription, qos: 0 } : null);
    },
  });
  Object.assign(Reflect.get(broker, "persistence"), keptMessages(limits.keptBytes));
  return broker;
}

/** A program that is not a browser names no origin. @param {import("node:http").IncomingMessage} request */
function isFromOwnPage({ headers: { origin, host } }) {
  return origin === undefined || (URL.canParse(origin) && new URL(origin).host === host);
}

/**
 * Adds the relay to a server, and gives a function that stops it.
 * @param {import("node:http").Server} server
 * @param {Partial<import("./limits.js").Limits>} [otherLimits]
 */
export async function attachRelay(server, otherLimits) {
  const limits = { ...LIMITS, ...otherLimits };
  const broker = await createBroker(limits);
  const sockets = new WebSocketServer({
    server,
    path: RELAY_PATH,
    maxPayload: limits.packetBytes,
    verifyClient({ req }, done) {
      if (!isFromOwnPage(req)) done(false, 403);
      else done(sockets.clients.size < limits.clients, 503);
    },
  });
  sockets.on("error", ({ message }) => console.error(`The relay could not take a connection: ${message}`));
  sockets.on("connection", (socket) => broker.handle(meteredStream(socket, limits)));
  return () => {
    for (const socket of sockets.clients) socket.terminate();
    sockets.close();
    broker.close();
  };
}
