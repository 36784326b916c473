// The zip, as a host who has neither Rust nor Node uses it.

import fs from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { serve } from "../../../scripts/lib/static-server.js";
import { App, expect } from "../support/app.js";
import { invitationOf, meet, playInTurn, test } from "../support/relays.js";

/** Unpacks the zip under /games/ of a static server. */
async function hostZip() {
  const root = test.info().outputPath("site");
  for (const [name, bytes] of Object.entries(unzipSync(fs.readFileSync("parlour-site.zip")))) {
    fs.mkdirSync(path.dirname(`${root}/games/${name}`), { recursive: true });
    fs.writeFileSync(`${root}/games/${name}`, bytes);
  }
  const [{ url, close }, page] = [await serve(root), `${root}/games/parlour/index.html`];
  const edit = (before, after) => fs.writeFileSync(page, fs.readFileSync(page, "utf8").replace(before, after));
  return { url: `${url}games/parlour/`, edit, close };
}

test("the zip plays under a sub-path, has its licences, and lets friends play by link", async ({ page }) => {
  const site = await hostZip();
  const app = new App(page, site.url);
  await app.go("connect-four");
  await app.seat("Yellow", "perfect");
  await app.click(0);
  await expect(app.moves).toHaveCount(2);

  await app.press("Settings");
  const [licences] = await Promise.all([
    page.waitForEvent("popup"),
    page.getByRole("link", { name: "Licences" }).click(),
  ]);
  for (const part of ["Markus Thill", "Fraunces", "fluent-bundle", "mqtt"])
    await expect(licences.locator("body")).toContainText(part);

  await app.go();
  await app.choose("Connect Four", "Invite a friend");
  await expect(page.locator("#subtitle")).toContainText("By link");
  site.close();
});

test.describe("with Mosquitto", { tag: "@sweep" }, () => {
  test.use({ broker: "mosquitto" });

  test("a relay that is written into the page is used, and no other can be reached", async ({ browser, relay }) => {
    const site = await hostZip();
    site.edit("connect-src 'self';", `connect-src 'self' ${relay.address};`);
    const { ann, bo } = await meet(async () => new App(await browser.newPage(), site.url));
    await playInTurn([ann, bo], "41");

    const refusal = (address) =>
      new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        new WebSocket(address, "mqtt");
      });
    const anotherServer = relay.url.replace("http", "ws");
    expect(await ann.page.evaluate(refusal, anotherServer)).toBe("connect-src");
    site.close();
  });
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("addresses that are written in after a visit reach that visitor, offline too", async ({ page }) => {
    const site = await hostZip();
    const app = new App(page, site.url);
    await app.go();
    await expect(page.locator("#home-offline")).toBeVisible();
    site.edit("connect-src 'self';", `connect-src 'self' ${site.url.replace("http", "ws")}mqtt;`);
    site.edit('"preview.jpg"', '"https://example.org/parlour/preview.jpg"');
    await app.reload();
    site.close();
    await app.reload();
    await app.choose("Connect Four", "Invite a friend");
    await expect(invitationOf(app)).toHaveValue(/^https:\/\/example\.org\/parlour\/#\/connect-four\/8\./);
  });
});
