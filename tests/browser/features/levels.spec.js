// The numbered levels and the pour rule.

import { backupWith, expect, fixture, PHONE, passed, test } from "../support/app.js";

test.use(PHONE);

const stars = (app) => app.page.locator("#earned").getByRole("img");

async function climb(app, level) {
  await app.go();
  await app.button(`Play level ${level}`).click();
  await expect(app.status).toContainText("Target");
}

test("a win earns stars, opens the next level, and a worse replay takes none away", async ({ app }) => {
  await climb(app, 1);
  await app.tap(0, 2, 1, 0, 1, 2);
  await expect(stars(app)).toHaveAccessibleName("Stars: 3 of 3");
  await app.button("Next level").click();
  await expect(app.status).toContainText("Moves: 0 · Target: 8");
  await app.tap(0, 3);
  await climb(app, 2);
  await expect(app.status).toContainText("Moves: 1 · Target: 8");

  await app.press("Levels");
  await expect(app.page.locator("#ladder button:not(.ahead, .mystery)")).toHaveCount(2);
  await expect(app.button("Level 2")).toHaveAccessibleDescription("");
  await expect(app.button("Level 3")).toHaveAccessibleDescription("Not reached yet");
  await app.button("Level 1 Stars: 3 of 3").click();
  await expect(app.status).toContainText("Target: 3");
  await app.hint();
  await expect(app.status).toContainText("fewest possible");
  await app.tap(0, 2, 1, 0, 1, 2);
  await expect(stars(app)).toHaveAccessibleName("Stars: 2 of 3");
  await app.reload();
  await app.press("Levels");
  await expect(app.button("Level 1 Stars: 3 of 3")).toBeVisible();
});

test("a backup brings the better stars, and a level is the same here as natively", async ({ app }) => {
  await app.go();
  await app.upload(backupWith(passed(36, 2)));
  await expect(app.button("Play level 37")).toBeVisible();
  await app.upload(backupWith({ "stars:ball-sort:1": "3", "stars:ball-sort:2": "1", "stars:ball-sort:3": "9" }));
  await expect(app.page.locator("#notice")).toContainText("merged");
  await climb(app, 37);
  const { start, modes } = await app.saved();
  expect(fixture("ladder.txt")).toContain(`\n37 ${modes.level.target} ${start}\n`);
  await app.press("Levels");
  for (const name of ["1 Stars: 3", "2 Stars: 2", "3 Stars: 2"])
    await expect(app.button(`Level ${name} of 3`)).toBeAttached();
});

test("a tap on a level that lies ahead offers to skip to it", async ({ app, page }) => {
  for (const level of ["Level 4", "Mystery level 2"]) {
    await climb(app, 1);
    await app.press("Levels");
    await expect(app.button("Play it")).toBeHidden();
    await app.press(level);
    await expect(app.button("Play it")).toBeInViewport();
    await expect(page.locator("#subtitle")).toHaveText("Level 1");
    await app.pause();
    await app.press("Play it");
    await expect(page.locator("#subtitle")).toHaveText(level);
  }
});

test("Back closes the map, and only then leaves the level", async ({ app, page }) => {
  await climb(app, 1);
  await app.press("Levels");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await app.tap(0, 2);
  await expect(app.status).toContainText("Moves: 1");
  await page.evaluate(() => history.back());
  await expect(page.locator("#home")).toBeVisible();
});

test("pouring is chosen in New game, the import dialog and the editor, and travels in a file", async ({
  app,
  page,
}) => {
  const pour = () => page.getByRole("radio", { name: "Pour the whole run" });
  const isPouring = async () => (await app.download("Download board")).text.endsWith("\npour\n");
  await app.go("ball-sort");
  await expect(page.locator("#subtitle")).toHaveText(/^Deal \d+ · 6 tubes of 4$/);
  await expect(app.status).toContainText(/Target: \d+/);
  await app.press("New game");
  await pour().check();
  await page.getByRole("dialog").getByRole("button", { name: "Start" }).click();
  expect(await isPouring()).toBe(true);

  await app.upload('[["a","b","b"],["a","a","b"],[],[]]');
  await expect(pour()).not.toBeChecked();
  await pour().check();
  await app.button("Play this level").click();
  await expect(app.spots).toHaveCount(4);
  await app.tap(0, 2);
  expect((await app.saved()).start).toContain(" pour");
  await expect(app.spots.nth(2)).toHaveAccessibleName(/: \w+(,| and) \w+$/);

  await app.press("Edit position");
  await page.getByRole("radio", { name: "One ball a move" }).check();
  await app.button("Play it").click();
  expect(await isPouring()).toBe(false);
});

test("it is the top run that comes up, and the shapes can be hidden", async ({ app }) => {
  const colourAt = ({ x, y }) =>
    app.canvas.evaluate(
      (canvas, { x, y }) => {
        const { left, top } = canvas.getBoundingClientRect();
        return `${canvas.getContext("2d").getImageData(x - left, y - top, 1, 1).data}`;
      },
      { x, y },
    );
  await app.go("ball-sort");
  await app.open("4 @@**/**@@/- pour");
  const tube = await app.spots.first().boundingBox();
  const column = async () => {
    await app.picture();
    const heights = [0.85, 0.68, 0.35, 0.1];
    return Promise.all(heights.map((part) => colourAt({ x: tube.x + tube.width / 2, y: tube.y + tube.height * part })));
  };
  const resting = await column();
  await app.tap(0);
  const lifted = await column();
  expect(lifted.slice(0, 2)).toEqual(resting.slice(0, 2));
  expect(lifted[3]).not.toEqual(resting[3]);

  const withShapes = await app.picture();
  await app.toggle("Shapes on balls");
  const plain = await app.picture();
  expect(plain).not.toBe(withShapes);
  await app.toggle("Shapes on balls");
  expect(await app.picture()).toBe(withShapes);
});

test("the steps of a solution have their plans of the tubes after a reload too", async ({ app, page }) => {
  await app.go();
  await app.open("4 abcd/bcda/cdab/dabc/-/- pour");
  await app.press("Edit position");
  await app.press("Solve it");
  await expect(page.locator("#steps .plan i")).toHaveCount(5 * 6);
  await app.reload();
  await expect(page.locator("#steps .plan i")).toHaveCount(5 * 6);
});
