// A smoke test in the system's Firefox, which Playwright cannot drive and Puppeteer can.

import puppeteer from "puppeteer-core";
import { firefoxPath } from "../../../scripts/lib/browsers.js";
import { expect, test } from "../support/app.js";

const FIRST_MOVES = { "three-musketeers": [3, 8], "ball-sort": [3, 2], "connect-four": [0] };

test("in Firefox, each game opens a file, takes a move and gives an exact hint", { tag: "@sweep" }, async ({
  site,
}) => {
  test.skip(!firefoxPath, "Firefox is not installed");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath });
  try {
    const page = await browser.newPage();
    const text = (selector) => page.$eval(selector, (element) => element.textContent);
    await page.goto(site);
    await page.waitForSelector(".card");
    for (const [game, spots] of Object.entries(FIRST_MOVES)) {
      await (await page.$("#picker")).uploadFile(`public/samples/${game}-half-played.txt`);
      await expect.poll(() => text("#subtitle")).toContain(game);
      await page.waitForSelector("#outline button");
      for (const spot of spots) {
        const { x, y, width, height } = await (await page.$$("#outline button"))[spot].boundingBox();
        await page.mouse.click(x + width / 2, y + height / 2);
      }
      await expect.poll(async () => (await page.$$("#moves canvas")).length).toBe(1);
      for (const _stage of ["idea", "move"]) await page.keyboard.press("h");
      await expect.poll(() => text("#status")).toMatch(/\d: .*(wins|finishes in|makes it hardest|the only|keeps)/i);
    }
  } finally {
    await browser.close();
  }
});
