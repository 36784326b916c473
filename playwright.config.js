import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./scripts/lib/browsers.js";

export default defineConfig({
  testDir: "tests",
  projects: [
    // scripts/test runs these.
    { name: "usual", grepInvert: /@sweep|@slow/ },
    // .ci/run repeats some of them at other sizes, in other languages and with other programs.
    { name: "sweep", grep: /@sweep/ },
    // scripts/slow runs these.
    { name: "slow", grep: /@slow/ },
  ],
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: { executablePath: chromiumPath },
    viewport: { width: 1280, height: 760 },
    // Drawing frames without a graphics card is much of a test's time. Tests of motion ask for it.
    reducedMotion: "reduce",
    // It would come between a test and the requests that it wants to watch or spoil.
    serviceWorkers: "block",
  },
});
