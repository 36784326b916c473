// What the browser's benchmarks share.

import fs from "node:fs";

export const files = fs.readdirSync("dist", { recursive: true }).filter((file) => fs.statSync(`dist/${file}`).isFile());

export const glueOf = (url) => url + files.find((file) => file.endsWith("parlour.js"));

export const median = (times) => times.toSorted((one, other) => one - other)[times.length >> 1];

export function summary(times) {
  const sorted = times.toSorted((one, other) => one - other);
  const within = (percent) => sorted[Math.ceil((sorted.length * percent) / 100) - 1].toFixed(1);
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  return `mean ${mean.toFixed(2)} ms, 95% ${within(95)}, 99% ${within(99)}, worst ${within(100)} (${times.length} runs)`;
}
