// Trunk's last step. It bundles the page's code with the wasm and the catalogues in one folder that is
// named for their contents, so that files of two builds can never meet, and writes the service worker.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { build, transform } from "esbuild";
import { addressIn, escaped, withPublicAddress, withRelay } from "./addresses.js";
import { declareMessages, readCatalogues } from "./catalogues.js";
import { filesIn } from "./files.js";
import { allLicences } from "./licences.js";
import { allStyles, withMarkup } from "./parts.js";

/** Few visitors need these, so each is a file of its own. */
const LOADED_LATER = ["features/live/relay/client.js", "features/live/qr-code.js"];
/** Each wasm's binary, and the name that its glue has in the site. */
const GLUE = { "parlour-web": "parlour", "parlour-pictures": "parlour-pictures" };

const [relay, publicAddress] = [addressIn("PARLOUR_RELAY", "ws"), addressIn("PARLOUR_URL", "http")];
const project = process.cwd();
const catalogues = readCatalogues("locales");
const inProject = (/** @type {string} */ file) => path.join(project, file);
process.chdir(process.env.TRUNK_STAGING_DIR ?? "dist");

/** The page knows a kept book for the latest edition by its hash. */
const bookHashes = Object.fromEntries(
  filesIn("books")
    .filter((file) => file.endsWith(".bin"))
    .map((file) => [path.basename(file, ".bin"), createHash("sha256").update(fs.readFileSync(file)).digest("base64")]),
);

/** An old wasm-opt exits with 0, and leaves a wasm that cannot start. @param {string} binary */
async function checkWasm(binary) {
  const glue = await import(`data:text/javascript;base64,${fs.readFileSync(`${binary}.js`, "base64")}`);
  try {
    await glue.default({ module_or_path: fs.readFileSync(`${binary}_bg.wasm`) });
  } catch (error) {
    console.error(`The wasm cannot start (${error}). wasm-opt must be version 121 or later, as scripts/build ensures.`);
    process.exit(1);
  }
}

/** The declarations are for tsc, which finds them in target/types. */
function moveDeclarations() {
  fs.mkdirSync(inProject("target/types"), { recursive: true });
  for (const [binary, glue] of Object.entries(GLUE))
    fs.copyFileSync(`${binary}.d.ts`, inProject(`target/types/${glue}.d.ts`));
  fs.writeFileSync(inProject("target/types/messages.d.ts"), declareMessages(catalogues[0]));
  for (const file of filesIn(".").filter((file) => file.endsWith(".d.ts"))) fs.rmSync(file);
}

/** @type {(entry: string, outfile: string, options?: import("esbuild").BuildOptions) => Promise<unknown>} */
function bundle(entry, outfile, options) {
  const languages = Object.fromEntries(catalogues.map(({ tag, say }) => [tag, say("language-name")]));
  /** Each glue is a file of its own, at the top of the folder. @param {{ path: string }} imported */
  const glue = (imported) => ({
    path: `./${path.posix.relative(path.posix.dirname(entry), path.posix.basename(imported.path))}`,
    external: true,
  });
  return build({
    entryPoints: [inProject(`www/${entry}`)],
    outfile: path.resolve(outfile),
    absWorkingDir: project,
    bundle: true,
    format: "esm",
    target: ["chrome114", "firefox125", "safari17", "ios17"],
    minify: true,
    sourcemap: process.env.TRUNK_PROFILE === "debug",
    charset: "utf8",
    define: {
      LANGUAGES: JSON.stringify(languages),
      BOOK_HASHES: JSON.stringify(bookHashes),
    },
    plugins: [{ name: "glue", setup: (build) => build.onResolve({ filter: /\/parlour(-pictures)?\.js$/ }, glue) }],
    external: ["*.woff2"],
    ...options,
  });
}

async function fillFolder() {
  for (const entry of ["main.js", "engine/worker.js", "features/editor/picture/worker.js", ...LOADED_LATER])
    await bundle(entry, `www/${entry}`);
  // A browser that is too old must still run the script and read the styles that tell it so.
  const forOldBrowsers = { target: ["chrome64", "firefox67", "safari12", "ios12"], supported: { destructuring: true } };
  await bundle("boot.js", "www/boot.js", { ...forOldBrowsers, format: "iife", external: ["./main.js"] });
  const stdin = { contents: allStyles(inProject("www")), resolveDir: project, loader: /** @type {const} */ ("css") };
  await bundle("", "www/styles/main.css", { entryPoints: [], stdin, supported: { nesting: false } });
  const bootRules = catalogues.map(({ tag }) => `html:not([lang=${tag}]) #boot>[lang=${tag}]{display:none}`);
  fs.appendFileSync("www/styles/main.css", bootRules.join(""));
  for (const folder of ["lessons", "locales", "www/fonts"])
    fs.cpSync(inProject(folder), `www/${path.basename(folder)}`, { recursive: true });
  for (const [binary, glue] of Object.entries(GLUE)) {
    const { code } = await transform(fs.readFileSync(`${binary}.js`), { minify: true, format: "esm" });
    fs.writeFileSync(`www/${glue}.js`, code);
    fs.rmSync(`${binary}.js`);
    fs.renameSync(`${binary}_bg.wasm`, `www/${binary}_bg.wasm`);
  }
}

/** What has to be readable when nothing else has loaded is in the page itself, in every language. */
function wordPage() {
  const blocks = catalogues.map(({ tag, say }) => {
    const [motto, failed, file, age] = ["motto", "boot-failed", "boot-from-file", "boot-too-old"].map((id) =>
      escaped(say(id)),
    );
    return `<div lang="${tag}"><p class="motto">${motto}</p><div class="trouble"><p>${failed}</p><p>${file}</p></div><p class="age">${age}</p></div>`;
  });
  return withMarkup(fs.readFileSync("index.html", "utf8"), inProject("www"))
    .replace(/<!--.*?-->|^ +/gm, "")
    .replace(/<p id="unbuilt">.*?<\/p>/, () => blocks.join(""))
    .replaceAll('content=""', () => `content="${escaped(catalogues[0].say("page-description"))}"`);
}

/** @param {string} page */
function addressPage(page) {
  const located = publicAddress ? withPublicAddress(page, publicAddress.replace(/\/?$/, "/")) : page;
  return relay ? withRelay(located, relay) : located;
}

/** @type {(page: string, folder: string) => string} */
function linkPage(page, folder) {
  const hints = [
    `<link rel="modulepreload" href="${folder}/main.js">`,
    `<link rel="modulepreload" href="${folder}/parlour.js">`,
  ];
  // Whatever follows the boot script is not asked for until that has run.
  const linked = page.replaceAll('"www/', `"${folder}/`).replace("<script", `${hints.join("\n")}\n<script`);
  if (!page.includes("__TRUNK_ADDRESS__")) return linked;
  // `trunk serve` reloads the page from an inline script, which the policy would block.
  return linked
    .replace(/<meta\s+http-equiv="Content-Security-Policy"[^>]*>/, "")
    .replace("<html", "<html data-live-reload");
}

for (const binary of Object.keys(GLUE)) await checkWasm(binary);
moveDeclarations();
await fillFolder();
await bundle("service-worker.js", "service-worker.js", { format: "iife" });
const page = addressPage(wordPage());
const hash = createHash("sha256").update(page);
for (const file of filesIn(".")) hash.update(file).update(fs.readFileSync(file));
const folder = `app-${hash.digest("hex").slice(0, 12)}`;
fs.renameSync("www", folder);
fs.writeFileSync("index.html", linkPage(page, folder));
// The byte-order mark tells a browser that it is UTF-8, whatever the server says.
fs.writeFileSync("licences.txt", `\ufeff${allLicences(project)}`);

/** What the service worker does not fetch beforehand. */
const UNLISTED = /^(books\/|index\.html|licences\.txt|preview\.jpg|service-worker\.js)/;
const files = filesIn(".").filter((file) => !UNLISTED.test(file));
fs.writeFileSync(`${folder}/files.json`, JSON.stringify(files));
const worker = fs.readFileSync("service-worker.js", "utf8");
fs.writeFileSync("service-worker.js", `self.build = ${JSON.stringify(folder)};\n${worker}`);
