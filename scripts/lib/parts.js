// Gathers the markup and the styles that stand beside each part of the page's code.

import fs from "node:fs";
import path from "node:path";
import { filesIn } from "./files.js";

const TEMPLATE = /<template data-into="([\w-]+)"(?: data-order="(\d+)")?>(.*?)<\/template>/gs;
const SLOT = /<slot name="([\w-]+)"><\/slot>/g;

/** @type {(folder: string, name: string) => string[]} */
const filesNamed = (folder, name) =>
  filesIn(folder)
    .filter((file) => path.basename(file) === name)
    .map((file) => path.resolve(folder, file))
    .sort();

/** Fills each slot of a page with the templates that name it. A template may have slots too. @type {(page: string, www: string) => string} */
export function withMarkup(page, www) {
  const templates = filesNamed(www, "markup.html")
    .flatMap((file) => [...fs.readFileSync(file, "utf8").matchAll(TEMPLATE)])
    .map(([, slot, order = "0", html]) => ({ slot, order: Number(order), html }))
    .sort((one, other) => one.order - other.order);
  const unused = new Set(templates.map(({ slot }) => slot));
  /** @type {(html: string) => string} */
  const filled = (html) =>
    html.replace(SLOT, (_, name) => {
      unused.delete(name);
      return templates.flatMap(({ slot, html }) => (slot === name ? filled(html.trim()) : [])).join("\n");
    });
  const whole = filled(page);
  if (unused.size) throw new Error(`the page has no slot named ${[...unused].join(" or ")}`);
  return whole;
}

/** A style sheet that imports all the others, the shared ones first. @param {string} www */
export function allStyles(www) {
  const parts = ["shell", "features"].flatMap((folder) => filesNamed(path.join(www, folder), "style.css"));
  return [path.join(www, "shell/styles/main.css"), ...parts].map((file) => `@import ${JSON.stringify(file)};`).join("");
}
