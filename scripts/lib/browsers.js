// Finds the browsers for tests and benchmarks. Run by itself, it succeeds if there is a Chromium.

import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

/** @type {(names: string[], elsewhere: string[]) => string | undefined} */
function find(names, elsewhere) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return [...onPath, ...elsewhere].find((file) => fs.existsSync(file));
}

/** The headless shell comes first, since it opens a page in half the time of the whole browser. */
export const chromiumPath =
  process.env.PARLOUR_CHROMIUM ??
  find(
    ["chromium-headless-shell", "google-chrome", "chromium", "chromium-browser"],
    ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", chromium.executablePath()],
  );

export const firefoxPath =
  process.env.PARLOUR_FIREFOX ?? find(["firefox-esr", "firefox"], ["/Applications/Firefox.app/Contents/MacOS/firefox"]);

if (process.argv[1] === fileURLToPath(import.meta.url)) process.exit(chromiumPath ? 0 : 1);
