// Runs Mosquitto and nginx with the manual's files, for the tests and the benchmark. Only the ports, the
// paths and the site's name differ from the manual.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";

const [MOSQUITTO, NGINX] = ["/usr/sbin/mosquitto", "/usr/sbin/nginx"];

export const hasMosquitto = fs.existsSync(MOSQUITTO);
export const hasNginx = fs.existsSync(NGINX);

export async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {net.AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** Started by root, each program goes on as another user. */
function newFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "parlour-"));
  fs.chmodSync(folder, 0o777);
  return folder;
}

/** @param {number} port */
async function isListening(port) {
  const socket = net.connect(port, "127.0.0.1");
  try {
    await once(socket, "connect");
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/** Starts a program, and waits until it listens. @type {(program: string, words: string[], port: number) => Promise<{ pid?: number, stop(): Promise<unknown> }>} */
async function run(program, words, port) {
  const child = spawn(program, words, { stdio: ["ignore", "ignore", "pipe"] });
  const exit = once(child, "exit");
  let log = "";
  child.stderr.on("data", (text) => {
    log = (log + text).slice(-2000);
  });
  while (!(await isListening(port))) {
    if (child.exitCode !== null) throw new Error(`${program} did not start:\n${log}`);
    await pause(20);
  }
  const stop = () => {
    // Mosquitto forgets a signal that comes just as it begins to listen.
    const asking = setInterval(() => child.kill(), 100);
    return exit.finally(() => clearInterval(asking));
  };
  return { pid: child.pid, stop };
}

/** @param {number} [wantedPort] */
export async function startMosquitto(wantedPort) {
  const [port, folder] = [wantedPort ?? (await freePort()), newFolder()];
  fs.copyFileSync("docs/relay/topics.json", `${folder}/topics.json`);
  const configuration = fs
    .readFileSync("docs/relay/mosquitto.conf", "utf8")
    .replace("listener 1883", `listener ${await freePort()}`)
    .replace("listener 9001", `listener ${port}`)
    .replace(/ \/(etc|var\/lib)\/mosquitto\//g, ` ${folder}/`);
  fs.writeFileSync(`${folder}/mosquitto.conf`, configuration);
  const start = () => run(MOSQUITTO, ["-c", `${folder}/mosquitto.conf`], port);
  let broker = await start();
  return {
    address: `ws://127.0.0.1:${port}/`,
    port,
    pid: broker.pid,
    database: `${folder}/mosquitto.db`,
    async restart() {
      await broker.stop();
      broker = await start();
    },
    close: () => broker.stop().then(() => fs.rmSync(folder, { recursive: true })),
  };
}

/** With a certificate that it has signed itself. @type {(options: { port: number, brokerPort: number, origin: string }) => Promise<{ close(): Promise<unknown> }>} */
export async function startNginx({ port, brokerPort, origin }) {
  const folder = newFolder();
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "ignore" });
  const block = fs
    .readFileSync("docs/relay/nginx.conf", "utf8")
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("127.0.0.1:9001", `127.0.0.1:${brokerPort}`)
    .replace("https://example.org", origin)
    .replaceAll("/etc/ssl/relay", folder);
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${folder};`);
  const whole = `daemon off; pid ${folder}/pid; events {} http { access_log off; ${folders.join(" ")}\n${block} }`;
  fs.writeFileSync(`${folder}/nginx.conf`, whole);
  const proxy = await run(NGINX, ["-e", "stderr", "-c", `${folder}/nginx.conf`], port);
  return { close: () => proxy.stop().then(() => fs.rmSync(folder, { recursive: true })) };
}
