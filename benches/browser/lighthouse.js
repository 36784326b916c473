// Lighthouse's scores for each page, with its default settings, which are those of a slow phone.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { chromiumPath } from "../../scripts/lib/browsers.js";
import { median } from "./support.js";

const ROUTES = ["", "three-musketeers", "ball-sort", "connect-four"];
const CATEGORIES = ["performance", "accessibility", "best-practices"];
const RUNS = 5;

/** npx fetches Lighthouse, which is too large to have everybody install. @param {string} url */
async function audit(url) {
  const flags = [
    "--output=json",
    "--quiet",
    "--no-enable-error-reporting",
    `--only-categories=${CATEGORIES}`,
    "--chrome-flags=--headless --disable-gpu --no-sandbox",
  ];
  const { stdout } = await promisify(execFile)("npx", ["--yes", "lighthouse@12.2.3", url, ...flags], {
    env: { ...process.env, CHROME_PATH: chromiumPath },
    maxBuffer: 100e6,
  });
  return JSON.parse(stdout);
}

/** @type {(page: unknown, url: string) => Promise<void>} */
export async function lighthouse(_page, url) {
  for (const route of ROUTES) {
    const reports = [];
    for (let run = 0; run < RUNS; run++) reports.push(await audit(`${url}#/${route}`));
    const results = CATEGORIES.map((category) => {
      const scores = reports.map(({ categories }) => Math.round(categories[category].score * 100));
      return `${category} ${median(scores)} (${Math.min(...scores)} to ${Math.max(...scores)})`;
    });
    const speed = median(reports.map(({ environment }) => environment.benchmarkIndex));
    console.log(`${route || "home"}, median of ${RUNS}: ${results.join(", ")}; CPU index ${speed}`);
  }
}
