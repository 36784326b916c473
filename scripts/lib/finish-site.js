// Trunk's last step. It moves the page's code and the wasm into one folder that is named for their
// contents, so that files of two builds can never meet, and writes the service worker.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

const project = process.cwd();
process.chdir(process.env.TRUNK_STAGING_DIR ?? "dist");

/** @param {string} folder */
const filesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((file) => path.posix.join(folder, ...file.split(path.sep)))
    .filter((file) => fs.statSync(file).isFile())
    .sort();

// wasm-bindgen's declarations are for tsc, which finds them in target/types.
fs.mkdirSync(path.join(project, "target/types"), { recursive: true });
fs.copyFileSync("parlour-web.d.ts", path.join(project, "target/types/parlour.d.ts"));
for (const file of filesIn(".").filter((file) => file.endsWith(".d.ts"))) fs.rmSync(file);
fs.renameSync("parlour-web.js", "www/parlour.js");
fs.renameSync("parlour-web_bg.wasm", "www/parlour-web_bg.wasm");

// Comments and indentation are a fifth of the page's own weight. Line numbers stay as in the source.
for (const file of filesIn("www").filter((file) => /\.(js|css)$/.test(file))) {
  const commentLines = /^ *(\/\/.*|\/\*([^*]|\*(?!\/))*\*\/)$/gm;
  const text = fs.readFileSync(file, "utf8").replace(commentLines, (comment) => comment.replace(/./g, ""));
  fs.writeFileSync(file, text.replace(/^ +/gm, ""));
}

const hash = createHash("sha256");
for (const file of filesIn(".")) hash.update(file).update(fs.readFileSync(file));
const folder = `app-${hash.digest("hex").slice(0, 12)}`;
fs.renameSync("www/service-worker.js", "service-worker.js");
fs.renameSync("www", folder);

// Without these hints the browser would find the modules one import at a time.
const isForPage = (/** @type {string} */ file) => file.endsWith(".js") && !/(boot|worker|books)\.js$/.test(file);
const hints = [
  `<link rel="preload" href="${folder}/parlour-web_bg.wasm" as="fetch" crossorigin>`,
  ...filesIn(folder)
    .filter(isForPage)
    .map((file) => `<link rel="modulepreload" href="${file}">`),
];
let page = fs
  .readFileSync("index.html", "utf8")
  .replaceAll('"www/', `"${folder}/`)
  .replace("</head>", `${hints.join("\n")}\n</head>`);
if (page.includes("__TRUNK_ADDRESS__")) {
  // `trunk serve` reloads the page from an inline script, which the policy would block.
  page = page
    .replace(/<meta\s+http-equiv="Content-Security-Policy"[^>]*>/, "")
    .replace("<html", "<html data-live-reload");
}
fs.writeFileSync("index.html", page);

const files = filesIn(".").filter((file) => !/^(books\/|index\.html|service-worker\.js)/.test(file));
const worker = fs.readFileSync("service-worker.js", "utf8");
fs.writeFileSync("service-worker.js", `self.build = ${JSON.stringify({ folder, files })};\n${worker}`);
