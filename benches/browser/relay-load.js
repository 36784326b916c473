// A thousand games at once on each relay, alone and while other clients press on its limits. The
// clients send what the page does: a move, and then the friend's copy of the game with it.

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { generate, parser } from "mqtt-packet";
import WebSocket from "ws";
import { LIMITS } from "../../scripts/lib/relay/limits.js";
import { withEachRelay } from "./relays.js";
import { summary } from "./support.js";

const [GAMES, SECONDS, MESSAGE_BYTES] = [1000, 20, 1320];

/** How many clients connect at a time. */
const AT_ONCE = 50;

const newTopic = () => `parlour/${randomBytes(16).toString("hex")}`;
const publication = (topic, payload) => generate({ cmd: "publish", topic, payload, retain: true });

/** MQTT.js would spend more of the machine on 2,000 clients than the relay does. */
async function connect(address, topics, onMessage) {
  const [socket, reader] = [new WebSocket(address, "mqtt"), parser()];
  const closed = new Promise((resolve) => socket.on("error", () => undefined).on("close", resolve));
  const answer = async (packet) => {
    socket.send(generate(packet));
    const [{ returnCode }] = await Promise.race([once(reader, "packet"), closed.then(() => [{ returnCode: 1 }])]);
    if (returnCode) throw new Error("refused");
  };
  socket.on("message", (bytes) => reader.parse(bytes));
  await once(socket, "open");
  const will = { topic: newTopic(), payload: "", retain: true };
  await answer({ cmd: "connect", clientId: "", keepalive: LIMITS.longestKeepalive, will });
  await answer({ cmd: "subscribe", messageId: 1, subscriptions: topics.map((topic) => ({ topic, qos: 0 })) });
  reader.on("packet", (packet) => packet.cmd === "publish" && onMessage?.(packet));
  return { socket, closed };
}

/** Gives a function that makes the game's next move. Each delivery adds its time to `times`. */
async function beginGame(address, times) {
  const topics = Array.from({ length: 5 }, newTopic);
  const join = async (side) => {
    const { socket } = await connect(address, topics, ({ topic, payload }) => {
      const sentAt = payload.readDoubleLE();
      if (topic === topics[side] || sentAt === 0) return;
      times.push(performance.now() - sentAt);
      socket.send(publication(topics[side], Buffer.alloc(MESSAGE_BYTES)));
    });
    return socket;
  };
  const sockets = [await join(0), await join(1)];
  return (ply) => {
    const message = Buffer.alloc(MESSAGE_BYTES);
    message.writeDoubleLE(performance.now());
    sockets[ply % 2].send(publication(topics[ply % 2], message));
  };
}

/** Each game moves once a second, and the games are spread over the second. */
async function play(games) {
  const start = performance.now();
  for (let move = 0; move < GAMES * SECONDS; move++) {
    const wait = start + (move * 1000) / GAMES - performance.now();
    if (wait > 1) await pause(wait);
    games[move % GAMES](Math.floor(move / GAMES));
  }
  await pause(1000);
}

/** Linux alone says so. */
function peakMegabytes(pid) {
  const status = fs.existsSync(`/proc/${pid}`) ? fs.readFileSync(`/proc/${pid}/status`, "utf8") : "";
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) * 0.001024);
}

/** Passes each limit in turn, and gives how long the relay took to refuse. */
async function pressOnLimits(address) {
  const refusals = {};
  const timeRefusal = async (name, provoke) => {
    const { socket, closed } = await connect(address, [newTopic()]);
    const start = performance.now();
    provoke(socket);
    const isRefused = await Promise.race([closed.then(() => true), pause(3000)]);
    refusals[name] = isRefused ? `${(performance.now() - start).toFixed(0)} ms` : "not cut off";
    socket.terminate();
  };
  await timeRefusal("size", (socket) => socket.send(publication(newTopic(), Buffer.alloc(2 * LIMITS.packetBytes))));
  await timeRefusal("rate", (socket) => {
    for (let count = 0; count < 1000; count++) socket.send(publication(newTopic(), Buffer.alloc(MESSAGE_BYTES)));
  });
  /** Gives the time of a refusal. Each client that gets in leaves messages for the relay to keep. */
  const crowdIn = async () => {
    const start = performance.now();
    const joined = await connect(address, [newTopic()]).catch(() => undefined);
    for (let count = 0; count < 10; count++) joined?.socket.send(publication(newTopic(), Buffer.alloc(3000)));
    return joined ? 0 : performance.now() - start;
  };
  for (let clients = 2 * GAMES; clients < LIMITS.clients + 5 * AT_ONCE; clients += AT_ONCE) {
    const slowest = Math.max(...(await Promise.all(Array.from({ length: AT_ONCE }, crowdIn))));
    if (slowest) return { ...refusals, clients: `${slowest.toFixed(0)} ms` };
    await pause(100);
  }
  return { ...refusals, clients: "not cut off" };
}

export function relayLoad() {
  return withEachRelay(async (name, { address, pid }) => {
    const [games, times] = [[], []];
    const report = (when) => {
      const lost = GAMES * SECONDS - times.length;
      console.log(`${name}, ${when}: ${summary(times.splice(0))}, ${lost} lost, ${peakMegabytes(pid)} MB at most`);
    };
    while (games.length < GAMES)
      games.push(...(await Promise.all(Array.from({ length: AT_ONCE }, () => beginGame(address, times)))));
    await play(games);
    report(`${GAMES} games`);
    const [refusals] = await Promise.all([pressOnLimits(address), play(games)]);
    report("while its limits are passed");
    console.log(`${name}, time to refuse: ${Object.entries(refusals).map((pair) => ` ${pair.join(" ")}`)}`);
  });
}
