// The notices of all that the site is made of, which their licences require it to carry.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

/** @typedef {{ name: string, terms: string, folder: string }} Part */

/** @type {(project: string, command: string) => string} */
function output(project, command) {
  const [program, ...words] = command.split(" ");
  return execFileSync(program, words, { cwd: project, encoding: "utf8", maxBuffer: 1e8 });
}

/** The crates that are compiled into the wasm. @type {(project: string) => Part[]} */
function crates(project) {
  const options = "--locked --no-default-features --features web";
  const tree = `cargo tree ${options} --target wasm32-unknown-unknown --edges normal,no-proc-macro --prefix none`;
  const used = new Set(output(project, tree).match(/^\S+ v\S+/gm));
  /** @type {{ name: string, version: string, license: string, manifest_path: string, source: string | null }[]} */
  const packages = JSON.parse(output(project, `cargo metadata ${options} --format-version 1`)).packages;
  return packages
    .filter(({ name, version, source }) => source && used.has(`${name} v${version}`))
    .map(({ name, license, manifest_path }) => ({ name, terms: license, folder: path.dirname(manifest_path) }));
}

/** The page's libraries, and whatever they may have bundled. @type {(project: string) => Part[]} */
function libraries(project) {
  /** @type {Record<string, { dev?: boolean, license?: string }>} */
  const packages = JSON.parse(fs.readFileSync(path.join(project, "package-lock.json"), "utf8")).packages;
  return Object.entries(packages)
    .filter(([folder, { dev }]) => folder && !dev && !folder.includes("@types/"))
    .map(([folder, { license = "" }]) => ({
      name: folder.split("node_modules/").at(-1) ?? "",
      terms: license,
      folder: path.join(project, folder),
    }));
}

/** @param {Part} part */
function noticesOf({ folder, terms }) {
  const files = fs.readdirSync(folder, { withFileTypes: true });
  const notices = files.filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name));
  const texts = notices.map(({ name }) => fs.readFileSync(path.join(folder, name), "utf8").trim());
  return texts.length ? texts : [`Under the licence ${terms}. The package has no notice of its own.`];
}

/** Each different notice stands once, under the names of all the parts that have it. @param {string} project */
export function allLicences(project) {
  const own = {
    Parlour: "LICENSE",
    "The Connect Four hint data": "books/README.md",
    "The font Fraunces": "www/fonts/fraunces-LICENSE.txt",
    "The font Literata": "www/fonts/literata-LICENSE.txt",
  };
  /** @type {Map<string, Set<string>>} */
  const names = new Map();
  /** @type {(name: string, notice: string) => unknown} */
  const add = (name, notice) => names.set(notice, (names.get(notice) ?? new Set()).add(name));
  for (const [name, file] of Object.entries(own)) add(name, fs.readFileSync(path.join(project, file), "utf8").trim());
  add("Rust's standard library", "Copyright The Rust Project Contributors, under the licence MIT OR Apache-2.0.");
  for (const part of [...crates(project), ...libraries(project)])
    for (const notice of noticesOf(part)) add(part.name, notice);
  return [...names].map(([notice, its]) => `======== ${[...its].join(", ")}\n\n${notice}\n`).join("\n");
}
