// Every screen, in both themes and at each size: nothing for axe, nothing cut off, nothing too small.

import { AxeBuilder } from "@axe-core/playwright";
import { expect, GAMES, PHONE, sweep, test } from "../support/app.js";

const SETTINGS = {
  "a phone, light": { ...PHONE, colorScheme: "light" },
  "a phone on its side, dark": { ...PHONE, viewport: { width: 640, height: 360 }, colorScheme: "dark" },
  "a laptop, dark": { colorScheme: "dark" },
  "a laptop at 200% zoom, in forced colours": {
    viewport: { width: 640, height: 380 },
    deviceScaleFactor: 2,
    forcedColors: "active",
  },
};

const SCREENS_WITH_NO_BOARD = ["home", "the path", "the map"];

async function visitEveryScreen(app, inspect) {
  const { page } = app;
  await app.go();
  await inspect("home");
  await app.button("Paste a link").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await inspect("home");
  await page.keyboard.press("Escape");
  for (const game of GAMES) {
    await app.go(game);
    await inspect(game);
    for (const name of ["Menu", "New game"]) {
      await app.press(name);
      await inspect(`${game}: ${name}`);
      await page.keyboard.press("Escape");
    }
    await app.press("Edit position");
    await expect(app.button("Play it")).toBeVisible();
    await inspect(`${game}: editor`);
  }
  await app.go("connect-four");
  await page.keyboard.type("1212121");
  await inspect("the end");
  for (const name of ["Rules", "Puzzles", "Practice", "Recent games", "Settings", "Keyboard shortcuts"]) {
    // A phone's menu has no list of keys.
    await (name === "Keyboard shortcuts" ? page.keyboard.press("?") : app.press(name));
    await expect(page.getByRole("dialog")).toBeVisible();
    await inspect(name);
    await page.keyboard.press("Escape");
  }
  await app.press("Analysis");
  await app.press("Review");
  await expect(page.locator("#review")).toContainText("Mistakes:");
  await inspect("review");
  await app.press("Close this panel");
  await app.press("Console");
  await inspect("console");
  await app.press("Close this panel");
  await app.go("connect-four/path");
  await inspect("the path");
  await app.go();
  await app.choose("Ball Sort", "Levels");
  await inspect("the map");
  await app.press("Level 1");
  await expect(app.status).toContainText("Target");
  await app.press("Water");
  await inspect("a level");
  await app.go("connect-four/learn/forcing");
  await expect(app.status).toContainText("Forcing moves");
  await inspect("a lesson");
  await app.press("New game");
  await page.getByRole("radio", { name: "Invite a friend" }).check();
  await inspect("an invitation");
  await page.getByRole("dialog").getByRole("button", { name: "Start" }).click();
  await app.click(3);
  await inspect("a move to send");
  await app.go();
  await expect(page.getByRole("region", { name: "Waiting for you" })).toBeVisible();
  await inspect("home");
  await app.open("4433");
  await app.hint();
  await app.press("Show me");
  await inspect("a side line");
  await app.upload("o o M");
  await expect(app.alert).toContainText("could not be opened");
  await inspect("a refusal");
  await app.press("Dismiss");
  await app.upload("0,1:1,0-0,1:0,1");
  await expect(page.getByRole("dialog")).toBeVisible();
  await inspect("an import");
}

/** The page has no frames, so axe need not open a second page to gather their results. */
const axe = (page) =>
  new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();

/** The controls that are under 44 pixels. The board's own spots are as large as its size allows. */
function smallControls() {
  const controls = [...document.querySelectorAll("button, a, select, input:not([type=checkbox])")].filter(
    (control) => !control.closest("#outline"),
  );
  const isSmall = ({ width, height }) => width > 0 && Math.min(width, height) < 43.5;
  return controls.filter((control) => isSmall(control.getBoundingClientRect())).map((control) => control.outerHTML);
}

for (const [index, [name, setting]] of Object.entries(SETTINGS).entries()) {
  test.describe(name, sweep(index), () => {
    test.use(setting);
    test("every screen is accessible and fits", async ({ app, page }) => {
      test.slow();
      await visitEveryScreen(app, async (screen) => {
        const { violations } = await axe(page);
        expect
          .soft(
            violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            screen,
          )
          .toEqual([]);
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), screen)
          .toBeLessThanOrEqual(0);
        if (setting.hasTouch) expect.soft(await page.evaluate(smallControls), screen).toEqual([]);
        if (SCREENS_WITH_NO_BOARD.includes(screen)) return;
        for (const part of [app.canvas, ...(await page.locator("#buttons button:visible").all())])
          await expect.soft(part, screen).toBeInViewport({ ratio: 0.99 });
      });
    });
  });
}

test("a screen reader can explore the board and play on it", async ({ app, page }) => {
  await app.go("three-musketeers");
  await expect(app.status).toHaveCount(1);
  await expect(page.getByRole("group", { name: "The board" }).getByRole("button")).toHaveCount(25);
  for (const name of ["A5: Musketeer", "A4: soldier"]) await app.button(name).dispatchEvent("click");
  await expect(app.button("A5: empty")).toBeAttached();
  await expect(page.locator("#announcements")).toContainText("Musketeers: A5 to A4.");
});
