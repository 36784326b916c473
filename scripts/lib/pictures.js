// Takes the README's screenshots and the preview for chats from dist/, and renders the app's icons from icon.svg.

import fs from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumPath } from "./browsers.js";
import { serve } from "./static-server.js";

/** Each picture's name, theme, board and keys. @type {[string, "light" | "dark", string, string][]} */
const SCENES = [
  ["three-musketeers", "light", "....o/o.Mo./...o./...M./.o.M. c", "hh"],
  ["ball-sort", "dark", "4 ^+$*/@@@@/#%+/*^$/%^*#/$#%/+*/^$/#%+", "3"],
  ["connect-four", "light", "-", "445336a"],
];

const [server, browser] = [await serve("dist"), await chromium.launch({ executablePath: chromiumPath })];
for (const [name, colorScheme, board, keys] of SCENES) {
  const page = await browser.newPage({ colorScheme, viewport: { width: 1200, height: 760 }, reducedMotion: "reduce" });
  await page.goto(server.url);
  await page.waitForSelector(".card");
  await page.setInputFiles("#picker", { name: "board.txt", mimeType: "text/plain", buffer: Buffer.from(board) });
  await page.waitForSelector("#game");
  await page.keyboard.type(keys);
  if (name === "connect-four") await page.dispatchEvent("#menu [data-command='start.review']", "click");
  await page.waitForTimeout(4000);
  await page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 88 });
}

// The picture that a chat shows with a link has only the name and the boards, so it serves every language.
const home = await browser.newPage({ colorScheme: "light", viewport: { width: 1200, height: 630 }, bypassCSP: true });
await home.goto(server.url);
await home.waitForSelector(".card:last-child canvas");
await home.addStyleTag({
  content: `#home :is(p, h2, footer, .main, .unfold, .extras) { display: none } #home { align-content: center; height: 630px }
    #home h1 { font-size: 7rem } #home .card .picture { height: 310px }`,
});
await home.waitForTimeout(1000);
await home.screenshot({ path: "public/preview.jpg", quality: 85 });

// Square and to the edges, since each system cuts its own shape out of an app's icon.
const icon = fs.readFileSync("public/icons/icon.svg", "utf8").replace(' rx="13"', "");
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.goto(`data:image/svg+xml,${encodeURIComponent(icon)}`);
  await page.screenshot({ path: `public/icons/icon-${size}.png` });
}
await browser.close();
server.close();
