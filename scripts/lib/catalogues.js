// The catalogues in locales/, as the build needs them.

import fs from "node:fs";
import path from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { filesIn } from "./files.js";

/** @typedef {{ tag: string, resource: FluentResource, say: (id: string) => string }} Catalogue */

/** English comes first. @type {(folder: string) => Catalogue[]} */
export function readCatalogues(folder) {
  const tags = new Set(["en", ...filesIn(folder).map((file) => path.basename(file, ".ftl"))]);
  return [...tags].map((tag) => {
    const resource = new FluentResource(fs.readFileSync(path.join(folder, `${tag}.ftl`), "utf8"));
    const bundle = new FluentBundle(tag, { useIsolating: false });
    bundle.addResource(resource);
    /** @param {string} id */
    function say(id) {
      const pattern = bundle.getMessage(id)?.value;
      if (!pattern) throw new Error(`${tag}.ftl lacks ${id}`);
      return bundle.formatPattern(pattern);
    }
    return { tag, resource, say };
  });
}

/** @type {(node: unknown) => string[]} */
function variablesIn(node) {
  if (typeof node !== "object" || node === null) return [];
  return "type" in node && node.type === "var" && "name" in node
    ? [`${node.name}`]
    : Object.values(node).flatMap(variablesIn);
}

/** The type of each message's variables, so that tsc checks every use. @param {Catalogue} catalogue */
export function declareMessages({ resource }) {
  const fields = resource.body.map(({ id, value }) => {
    const variables = [...new Set(variablesIn(value))].map((name) => `${name}: string | number`);
    return `  "${id}": [${variables.length ? `{ ${variables.join(", ")} }` : ""}];\n`;
  });
  return `interface Messages {\n${fields.join("")}}\n`;
}
