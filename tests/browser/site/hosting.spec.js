// Where and how the site is served.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { serve } from "../../../scripts/lib/static-server.js";
import { App, expect, GAMES, sample, test } from "../support/app.js";
import { meet, playInTurn } from "../support/relays.js";

/** Serves a copy of a build under /a/b/. */
async function host(build) {
  const root = test.info().outputPath("site");
  const deploy = (from) => {
    fs.rmSync(root, { recursive: true, force: true });
    fs.cpSync(from, path.join(root, "a/b"), { recursive: true });
  };
  deploy(build);
  const { url, close } = await serve(root);
  return { url: `${url}a/b/`, folder: path.join(root, "a/b"), deploy, close };
}

/** One friend takes the new version in the middle of a live game, and the other stays on the old page. */
async function playLiveAcrossUpdate(browser, next, folder) {
  fs.cpSync("dist", folder, { recursive: true });
  const site = await serve(folder, { relay: {} });
  const newPlayer = async () => new App(await browser.newPage({ serviceWorkers: "allow" }), site.url);
  const { ann, bo } = await meet(newPlayer);
  await playInTurn([ann, bo], "41");
  fs.rmSync(folder, { recursive: true });
  fs.cpSync(next, folder, { recursive: true });
  await ann.reload();
  await playInTurn([ann, bo], "52");
  await bo.reload();
  await playInTurn([ann, bo], "63");
  site.close();
}

async function expectHint(app, words) {
  await app.hint();
  await expect(app.status).toContainText(words);
}

test("it works under a sub-path, and asks nothing of anywhere else", async ({ page, context }) => {
  const [site, requests] = [await host("dist"), []];
  context.on("request", (request) => requests.push(request.url()));
  const app = new App(page, site.url);
  await app.go("connect-four");
  await expectHint(app, "wins in 21");
  expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
  site.close();
});

test("a hosted page's links lead to itself, wherever its preview picture is", async ({ browser, site }) => {
  const page = await browser.newPage({ serviceWorkers: "block", permissions: ["clipboard-read", "clipboard-write"] });
  const app = new App(page, "https://games.test/");
  await page.route(`${app.url}**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(app.url, site) }) }),
  );
  await app.go("connect-four");
  await page
    .locator('meta[property="og:image"]')
    .evaluate((picture) => picture.setAttribute("content", "https://pictures.test/preview.jpg"));
  await app.click(3);
  await app.press("Share");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(`${app.url}#/connect-four/`);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.context().close();
});

test("wasm with the wrong MIME type still loads", async ({ app, context }) => {
  await context.route("**/*.wasm", async (route) =>
    route.fulfill({ body: await (await route.fetch()).body(), contentType: "text/plain" }),
  );
  await app.go("ball-sort");
  await expectHint(app, "the fewest possible");
});

test("without wasm, unbuilt or from a file, the page says what to do", async ({ page, site }) => {
  const source = await serve(".");
  await page.route("**/*.wasm", (route) => route.abort());
  for (const url of [site, source.url, pathToFileURL("dist/index.html").href, pathToFileURL("index.html").href]) {
    await page.goto(url);
    await expect(page.getByText("scripts/serve").filter({ visible: true })).toBeVisible({ timeout: 5000 });
  }
  source.close();
});

test("a browser that is too old is told which it needs", async ({ page, site }) => {
  await page.addInitScript(() => delete HTMLElement.prototype.popover);
  await page.goto(site);
  await expect(page.getByText("This browser is too old")).toBeVisible({ timeout: 5000 });
});

test("the page's policy refuses scripts that are not our own files", async ({ page, site }) => {
  await new App(page, site).go();
  await expect(page.addScriptTag({ content: "globalThis.intruder = true" })).rejects.toThrow(/Content Security Policy/);
});

test("the books and the other files beside the code are at most 5 MB", () => {
  const files = fs
    .readdirSync("dist", { recursive: true })
    .map((file) => `dist/${file}`)
    .filter((file) => fs.statSync(file).isFile());
  const isCode = (file) => /\.(html|css|js|wasm)$/.test(file);
  expect(
    files.filter((file) => !isCode(file)).reduce((sum, file) => sum + fs.statSync(file).size, 0),
  ).toBeLessThanOrEqual(5e6);
  expect(fs.statSync("dist/books/connect-four.bin").size).toBeLessThanOrEqual(3e6);
  expect(fs.statSync("dist/books/three-musketeers.bin").size).toBeLessThanOrEqual(1.2e6);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });
  const untilInstalled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test("after one visit it is installable and works with no server", async ({ page }) => {
    const site = await host("dist");
    const app = new App(page, site.url);
    await app.go("connect-four");
    await expectHint(app, "wins in 21");
    await untilInstalled(page);
    await expect(page.locator("#offline-state")).toHaveText("This game is ready for offline use.");
    const { installabilityErrors } = await (await page.context().newCDPSession(page)).send(
      "Page.getInstallabilityErrors",
    );
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    site.close();
    await app.reload();
    // Only Connect Four's book has been fetched.
    for (const [index, words] of ["needs the hint data", "the fewest possible", "wins in 21"].entries()) {
      await app.go(GAMES[index]);
      await expectHint(app, words);
    }
    await app.press("Rules");
    const file = await app.download(() => page.getByRole("link", { name: "A fresh board" }).click());
    expect(file.text).toBe(sample("connect-four"));
    await app.go();
    await page.getByRole("combobox", { name: "Language" }).selectOption("el");
    await expect(page.getByRole("heading", { name: "Τέσσερα στη Σειρά" })).toBeVisible();
  });

  /** A page that has been visited once, and has said that it is ready for offline use. */
  async function installed(page) {
    const site = await host("dist");
    const app = new App(page, site.url);
    await app.go("ball-sort");
    await expect(app.status).toContainText("ready for offline use");
    return { site, app };
  }

  /** Has the site name a build whose wasm is not there, as when an upload or the line has broken off. */
  function deployHalfABuild(site, name) {
    const folder = fs.readdirSync(site.folder).find((file) => file.startsWith("app-"));
    fs.renameSync(path.join(site.folder, folder), path.join(site.folder, name));
    for (const file of ["index.html", "service-worker.js", `${name}/files.json`].map((file) =>
      path.join(site.folder, file),
    ))
      fs.writeFileSync(file, fs.readFileSync(file, "utf8").replaceAll(folder, name));
    fs.rmSync(path.join(site.folder, name, "parlour-web_bg.wasm"));
  }

  test("caches that another app has deleted are filled again", async ({ page }) => {
    const { site, app } = await installed(page);
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await app.reload();
    await expect(page.locator("#offline-state")).toContainText("ready for offline use");
    site.close();
    await app.reload();
    await expectHint(app, "the fewest possible");
  });

  test("a first picture is read offline", async ({ page }) => {
    const { site, app } = await installed(page);
    const picture = await page.screenshot();
    site.close();
    await app.reload();
    await app.upload(picture, "level.png");
    await expect(page.getByRole("img", { name: "Your picture" })).toBeVisible();
  });

  test("a site that has moved is followed", async ({ page, site: elsewhere }) => {
    const { site } = await installed(page);
    site.close();
    const mover = http.createServer((_, response) => response.writeHead(301, { location: elsewhere }).end());
    await new Promise((resolve) => mover.listen(new URL(site.url).port, "127.0.0.1", resolve));
    await page.reload();
    expect(page.url()).toContain(elsewhere);
    mover.close();
    mover.closeAllConnections();
  });

  test("a build that comes only in part never takes the place of the last good one", async ({ page }) => {
    const { site, app } = await installed(page);
    deployHalfABuild(site, "app-0123456789ab");
    await app.reload();
    await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      while (installing && installing.state !== "redundant") await new Promise((resolve) => setTimeout(resolve, 50));
    });
    site.close();
    await app.reload();
    await expectHint(app, "the fewest possible");
  });

  /** A second real build, whose words differ from the first. */
  function buildNextVersion() {
    const copy = path.resolve("target/next-version");
    fs.rmSync(copy, { recursive: true, force: true });
    const parts = [
      "Cargo.lock",
      "Cargo.toml",
      "LICENSE",
      "Trunk.toml",
      "benches",
      "books",
      "index.html",
      "lessons",
      "locales",
      "package-lock.json",
      "package.json",
      "public",
      "scripts",
      "src",
      "www",
    ];
    for (const part of parts) fs.cpSync(part, path.join(copy, part), { recursive: true });
    for (const folder of [".tools", "node_modules"].filter(fs.existsSync))
      fs.symlinkSync(path.resolve(folder), path.join(copy, folder));
    // The wasm holds the English catalogue too, so this changes both it and the page's files.
    const english = fs.readFileSync("locales/en.ftl", "utf8");
    fs.writeFileSync(
      path.join(copy, "locales/en.ftl"),
      english.replace(/= Ball Sort$|, the fewest possible/gm, "$& anew"),
    );
    execFileSync("bash", [path.join(copy, "scripts/build")], {
      env: { ...process.env, CARGO_TARGET_DIR: `${copy}-target` },
      stdio: "pipe",
    });
    return path.join(copy, "dist");
  }

  test("a new version is picked up, the game survives, and builds never mix @slow", async ({
    page,
    context,
    browser,
  }, info) => {
    test.setTimeout(900_000);
    const next = buildNextVersion();
    const site = await host("dist");
    const app = new App(page, site.url);
    await app.go();
    await app.open("2 ab/ba/-/-");
    await app.click(0, 2);
    await untilInstalled(page);

    site.deploy(next);
    const other = new App(await context.newPage(), site.url);
    await other.go("ball-sort");
    await expect(other.page.getByRole("heading", { level: 1 })).toHaveText("Ball Sort anew");
    await expectHint(other, "the fewest possible anew.");

    // The old page starts its worker only now, when the server has none of its files left.
    await expect(page.locator("#notice")).toContainText("A new version is ready");
    await expectHint(app, "the fewest possible.");
    site.close();
    await Promise.all([page.waitForEvent("load"), app.press("Reload")]);
    await app.ready();
    await expectHint(app, "the fewest possible anew.");
    await expect(app.moves).toHaveText(["Tube 1 to 3"]);
    await playLiveAcrossUpdate(browser, next, info.outputPath("live"));
  });
});
