// What one client may ask of the embedded relay. Past the bytes that it keeps, it drops the oldest message.

import { Duplex } from "node:stream";
import { parser } from "mqtt-packet";

export const LIMITS = {
  clients: 3000,
  packetBytes: 16_100,
  packetsInTenSeconds: 200,
  subscriptions: 100,
  unreadBytes: 200_000,
  keptBytes: 60e6,
  secondsToConnect: 10,
  longestKeepalive: 120,
};

/** @typedef {typeof LIMITS} Limits */

/**
 * Gives a function that takes a client's bytes, and says whether it is still within its limits. A
 * packet may come in any number of frames, so the bound on a frame is not enough.
 * @param {Limits} limits
 * @returns {(bytes: Buffer) => boolean}
 */
function meter({ packetBytes, packetsInTenSeconds }) {
  let [since, packets, isWithin] = [0, 0, true];
  const reader = parser();
  reader.on("error", () => {
    isWithin = false;
  });
  reader.on("packet", ({ length = 0 }) => {
    if (performance.now() > since + 10_000) [since, packets] = [performance.now(), 0];
    isWithin &&= ++packets <= packetsInTenSeconds && length <= packetBytes;
  });
  return (bytes) => reader.parse(bytes) <= packetBytes && isWithin;
}

/**
 * A socket as the broker's stream. A client that passes a limit is cut off. So is one that does not
 * read what it is sent, since waiting for it would hold the others up.
 * @param {import("ws").WebSocket} socket
 * @param {Limits} limits
 */
export function meteredStream(socket, limits) {
  const isWithinLimits = meter(limits);
  const stream = new Duplex({
    read() {},
    writev(parts, done) {
      if (socket.bufferedAmount > limits.unreadBytes) return done(new Error("the client does not read"));
      socket.send(Buffer.concat(parts.map(({ chunk }) => chunk)));
      done();
    },
    destroy(error, done) {
      socket.terminate();
      done(error);
    },
  });
  socket.on("message", (bytes) => {
    if (Buffer.isBuffer(bytes) && isWithinLimits(bytes)) stream.push(bytes);
    else stream.destroy();
  });
  socket.on("error", () => stream.destroy());
  socket.on("close", () => stream.push(null));
  return stream;
}
