// A static server that can run the relay too, for scripts/serve, the tests and the benchmarks.

import { once } from "node:events";
import fs from "node:fs/promises";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import compression from "compression";
import sirv from "sirv";
import { withOwnRelay, withPublicAddress } from "./addresses.js";
import { attachRelay, RELAY_PATH } from "./relay/broker.js";

/** @type {(host: string, port: number) => string} */
const urlOf = (host, port) => `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;

/** The addresses by which other devices can reach a server that listens on all of this one's. */
function networkHosts() {
  const outward = Object.values(os.networkInterfaces()).flatMap((addresses = []) =>
    addresses.filter(
      ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
    ),
  );
  // Home networks mostly begin with 192, where those of containers and VPNs mostly do not.
  const isHome = (/** @type {string} */ address) => Number(address.startsWith("192."));
  return outward.map(({ address }) => address).sort((one, other) => isHome(other) - isHome(one));
}

/**
 * @param {string} root the folder to serve
 * @param {object} [options]
 * @param {number} [options.port] 0 takes any free one
 * @param {string} [options.host]
 * @param {boolean} [options.compresses] as static hosts do, which is worth its time only over a real line
 * @param {Partial<import("./relay/limits.js").Limits>} [options.relay] runs the relay, with any limits that differ
 * @returns {Promise<{ url: string, networkUrls: string[], close: () => void }>}
 */
export async function serve(root, { port = 0, host = "127.0.0.1", compresses = false, relay } = {}) {
  /** @type {string[]} */
  let networkUrls = [];
  const files = sirv(root, { dev: true, etag: true });
  const compress = compression({ filter: () => compresses });

  /**
   * The page names the relay, and an address that a friend can reach.
   * @param {http.ServerResponse} response
   */
  async function sendPage(response) {
    const page = withOwnRelay(await fs.readFile(path.join(root, "index.html"), "utf8"), RELAY_PATH);
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", "cache-control": "no-cache" });
    response.end(networkUrls.length > 0 ? withPublicAddress(page, networkUrls[0]) : page);
  }

  /** @type {http.RequestListener} */
  function respond(request, response) {
    const isPage = /^\/(index\.html)?(\?|$)/.test(request.url ?? "");
    if (relay && isPage) sendPage(response).catch(() => files(request, response));
    else files(request, response);
  }

  // The middleware's types are those of Express, whose requests are Node's with more fields.
  const server = http.createServer((request, response) =>
    compress(/** @type {any} */ (request), /** @type {any} */ (response), () => respond(request, response)),
  );
  await once(server.listen(port, host), "listening");
  const stopRelay = relay && (await attachRelay(server, relay));
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address()).port;
  const isEverywhere = ["0.0.0.0", "::"].includes(host);
  if (isEverywhere) networkUrls = networkHosts().map((address) => urlOf(address, bound));
  const close = () => {
    stopRelay?.();
    server.close();
    server.closeAllConnections();
  };
  return { url: urlOf(isEverywhere ? "127.0.0.1" : host, bound), networkUrls, close };
}
