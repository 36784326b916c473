import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./scripts/lib/browsers.js";

export default defineConfig({
  testDir: "tests",
  // scripts/slow runs the tests that are tagged so.
  [process.env.PARLOUR_SLOW ? "grep" : "grepInvert"]: /@slow/,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: { executablePath: chromiumPath },
    viewport: { width: 1280, height: 760 },
    // It would come between a test and the requests that it wants to watch or spoil.
    serviceWorkers: "block",
  },
});
