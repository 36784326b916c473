// A plain static server, for scripts/serve, the tests and the benchmarks.

import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";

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
const TYPES = { ...TEXT_TYPES, ".png": "image/png", ".woff2": "font/woff2" };

/** @type {Map<string, { body: Buffer, zipped: Buffer }>} */
const lastZipped = new Map();

/** Compressing the wasm for every request would be much of a test's time. @type {(file: string, body: Buffer) => Buffer} */
function zip(file, body) {
  const last = lastZipped.get(file);
  const zipped = last?.body.equals(body) ? last.zipped : gzipSync(body);
  lastZipped.set(file, { body, zipped });
  return zipped;
}

/**
 * @param {string} root the folder to serve
 * @param {{ port?: number, host?: string }} [options] port 0 takes any free one
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve(root, { port = 0, host = "127.0.0.1" } = {}) {
  const server = http.createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url ?? "/", "http://localhost");
      // Normalising an absolute path takes out any `..` that would lead above the root.
      const file = path.join(
        root,
        path.normalize(decodeURIComponent(pathname)),
        pathname.endsWith("/") ? "index.html" : "",
      );
      const [body, extension] = [await fs.readFile(file), path.extname(file)];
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
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, host, () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://${host.includes(":") ? `[${host}]` : host}:${address.port}/`, close });
    });
  });
}
