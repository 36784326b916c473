// Runs Mosquitto with the manual's configuration, for the tests and the benchmark.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";

export const MOSQUITTO = "/usr/sbin/mosquitto";

/** Debian keeps it in a folder that is named for the processor. */
const plugin = fs.existsSync(MOSQUITTO)
  ? fs
      .readdirSync("/usr/lib")
      .map((folder) => `/usr/lib/${folder}/mosquitto_dynamic_security.so`)
      .find(fs.existsSync)
  : undefined;

export const hasMosquitto = plugin !== undefined;

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {net.AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** Only the ports and the paths differ from the manual. @param {number} [wantedPort] */
export async function startMosquitto(wantedPort) {
  const [port, folder] = [wantedPort ?? (await freePort()), fs.mkdtempSync(path.join(os.tmpdir(), "parlour-"))];
  // Started by root, it goes on as another user.
  fs.chmodSync(folder, 0o755);
  fs.copyFileSync("docs/mosquitto/topics.json", `${folder}/topics.json`);
  const configuration = fs
    .readFileSync("docs/mosquitto/mosquitto.conf", "utf8")
    .replace("listener 1883 127.0.0.1", `listener ${await freePort()} 127.0.0.1`)
    .replace("listener 9001", `listener ${port} 127.0.0.1`)
    .replace(/^plugin .*/m, `plugin ${plugin}`)
    .replace("/etc/mosquitto/topics.json", `${folder}/topics.json`);
  fs.writeFileSync(`${folder}/mosquitto.conf`, configuration);
  const broker = spawn(MOSQUITTO, ["-c", `${folder}/mosquitto.conf`], { stdio: ["ignore", "ignore", "pipe"] });
  const exit = once(broker, "exit").then(() => fs.rmSync(folder, { recursive: true }));
  await new Promise((resolve, reject) => {
    let log = "";
    const read = (/** @type {Buffer} */ text) => {
      log += text;
      if (/ running$/m.test(log)) resolve(broker.stderr.off("data", read).resume());
    };
    broker.stderr.on("data", read);
    exit.then(() => reject(new Error(`Mosquitto did not start:\n${log}`)));
  });
  const close = () => {
    broker.kill();
    return exit;
  };
  return { address: `ws://127.0.0.1:${port}/`, port, pid: broker.pid, close };
}
