// One connection to an MQTT broker. It is a file of its own, which only a live game loads.

import mqtt from "mqtt";

/** How many seconds of silence the broker is to bear. A hidden tab's timers may run only once a minute. */
const KEEPALIVE = 120;
/** A proxy may close a line that has been silent for a minute, so it is used much more often than that. */
const MILLISECONDS_BETWEEN_PINGS = 25_000;
/** How many seconds the broker is to keep a message. The players' devices keep the game for good. */
const EXPIRY = 14 * 24 * 3600;

/** Only version 5 can have a message expire. A broker that lacks it gets version 3.1.1, which is called 4. @type {4 | 5} */
let protocolVersion = 5;

/**
 * Every message is the whole of what there is to say, so none is queued or confirmed. It throws where
 * the browser forbids the address.
 * @type {(address: string, will?: string) => import("mqtt").MqttClient}
 */
function open(address, will) {
  return mqtt.connect(address, {
    protocolVersion,
    clientId: "",
    keepalive: KEEPALIVE,
    connectTimeout: 6000,
    reconnectPeriod: 0,
    resubscribe: false,
    // The other kind starts a worker from a blob, which the page's policy forbids.
    timerVariant: "native",
    // The library would take an IPv6 address apart.
    transformWsUrl: () => address,
    will: will ? { topic: will, payload: "", retain: true } : undefined,
  });
}

/** @type {ConnectToRelay} */
export function connect(address, { topics, will, onMessage, onReady, onLost }) {
  let client = open(address, will);
  const pings = setInterval(() => client.connected && client.sendPing(), MILLISECONDS_BETWEEN_PINGS);

  async function subscribe() {
    await client.subscribeAsync(topics);
    // Kept messages mostly come before the answer to a later request. One that is later still does no harm.
    await client.subscribeAsync(topics[0]);
  }

  /** @param {Error & { code?: unknown }} error */
  function onError({ code }) {
    const isVersionRefused = protocolVersion === 5 && (code === 1 || code === 132);
    if (!isVersionRefused) return onLost();
    protocolVersion = 4;
    client.off("close", onLost).end(true);
    client = open(address, will);
    listen();
  }

  function listen() {
    client.on("connect", () => subscribe().then(onReady, onLost));
    client.on("message", onMessage).on("close", onLost).on("error", onError);
  }

  listen();
  return {
    publish(topic, message, isKept) {
      const properties = { messageExpiryInterval: EXPIRY };
      client.publish(topic, /** @type {string} */ (message), { retain: isKept, properties });
    },
    // It does not say goodbye, so that the broker carries out the will.
    close() {
      clearInterval(pings);
      client.end(true);
    },
  };
}
