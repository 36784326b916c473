// A static server that can run the relay too, for scripts/serve, the tests and the benchmarks.

import { once } from "node:events";
import fs from "node:fs/promises";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { withPublicAddress, withRelay } from "./addresses.js";
import { attachRelay, RELAY_PATH } from "./relay/broker.js";

/** These are compressed, as static hosts do. @type {Record<string, string>} */
const TEXT_TYPES = {
  ".css": "text/css",
  ".ftl": "text/plain; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};
/** @type {Record<string, string>} */
const TYPES = { ...TEXT_TYPES, ".jpg": "image/jpeg", ".png": "image/png", ".woff2": "font/woff2" };

/** @type {Map<string, { body: Buffer, zipped: Buffer }>} */
const lastZipped = new Map();

/** Compressing the wasm for every request would be much of a test's time. @type {(file: string, body: Buffer) => Buffer} */
function zip(file, body) {
  const last = lastZipped.get(file);
  const zipped = last?.body.equals(body) ? last.zipped : gzipSync(body);
  lastZipped.set(file, { body, zipped });
  return zipped;
}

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

/** A name that means "this device" is of no use in a link for a friend. */
const OWN_DEVICE = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])(:\d+)?$/;

/**
 * @param {string} root the folder to serve
 * @param {object} [options]
 * @param {number} [options.port] 0 takes any free one
 * @param {string} [options.host]
 * @param {Partial<import("./relay/limits.js").Limits>} [options.relay] runs the relay, with any limits that differ
 * @returns {Promise<{ url: string, networkUrls: string[], close: () => void }>}
 */
export async function serve(root, { port = 0, host = "127.0.0.1", relay } = {}) {
  /** @type {string[]} */
  let networkUrls = [];
  /** @type {(page: Buffer, askedFor?: string) => Buffer} */
  function addressed(page, askedFor = "") {
    const text = withRelay(page.toString(), RELAY_PATH);
    return Buffer.from(
      networkUrls.length && OWN_DEVICE.test(askedFor) ? withPublicAddress(text, networkUrls[0]) : text,
    );
  }
  const server = http.createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url ?? "/", "http://localhost");
      // Normalising an absolute path takes out any `..` that would lead above the root.
      const file = path.join(
        root,
        path.normalize(decodeURIComponent(pathname)),
        pathname.endsWith("/") ? "index.html" : "",
      );
      const [kept, extension] = [await fs.readFile(file), path.extname(file)];
      const body = relay && extension === ".html" ? addressed(kept, request.headers.host) : kept;
      const isZipped = extension in TEXT_TYPES && request.headers["accept-encoding"]?.includes("gzip");
      response.writeHead(200, {
        "content-type": TYPES[extension] ?? "application/octet-stream",
        "cache-control": "no-cache",
        ...(isZipped && { "content-encoding": "gzip" }),
      });
      response.end(isZipped ? zip(file, body) : body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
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
