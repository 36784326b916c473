// One connection to an MQTT broker. It is a file of its own, which only a live game loads.

import mqtt from "mqtt";

/** In seconds. A hidden tab's timers may run only once a minute, and a broker waits half as long again. */
const KEEPALIVE = 60;

/**
 * It makes one try. Every message is the whole of what there is to say, so none is queued or confirmed.
 * @type {ConnectToRelay}
 */
export function connect(address, { topics, will, onMessage, onReady, onLost }) {
  const client = mqtt.connect(address, {
    clientId: "",
    keepalive: KEEPALIVE,
    connectTimeout: 6000,
    reconnectPeriod: 0,
    resubscribe: false,
    // The other kind starts a worker from a blob, which the page's policy forbids.
    timerVariant: "native",
    will: will ? { topic: will, payload: "", retain: true } : undefined,
  });
  async function subscribe() {
    await client.subscribeAsync(topics);
    // Nothing marks the end of the kept messages, but the answer to a later request comes after them.
    await client.subscribeAsync(topics[0]);
  }
  client.on("connect", () => subscribe().then(onReady, onLost));
  client.on("message", onMessage).on("close", onLost).on("error", onLost);
  return {
    publish: (topic, message) => void client.publish(topic, /** @type {string} */ (message), { retain: true }),
    // It does not say goodbye, so that the broker carries out the will.
    close: () => void client.end(true),
  };
}
