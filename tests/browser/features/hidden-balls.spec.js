// Ball Sort with hidden balls, and a solution that is followed in another app.

import fs from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, PHONE, test } from "../support/app.js";

test.use(PHONE);

const expectAxeClean = async (page) => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
const steps = (page) => page.getByRole("list", { name: "Moves to make" }).getByRole("listitem");

test("a mystery game is dealt, and what was seen outlasts a restart and a reload", async ({ app, page }) => {
  await app.go("ball-sort");
  await app.press("New game");
  await page.getByRole("checkbox", { name: "Hidden balls" }).check();
  await page.getByRole("radio", { name: "Custom" }).check();
  await page.getByRole("spinbutton", { name: "Deal" }).fill("7");
  await app.button("Start").click();
  const hidden = async () => (await page.locator("#outline").ariaSnapshot()).match(/hidden/g).length;
  await expect(app.status).toContainText("Restarts: 0");
  const [before, place] = [await hidden(), await app.canvas.boundingBox()];
  await app.hint();
  await expect(app.status).toContainText("is a guess");
  const [, from, to] = /Tube (\d+) to (\d+)/.exec(await app.status.textContent());
  await app.tap(from - 1, to - 1);
  await expect.poll(hidden).toBeLessThan(before);
  await app.press("Restart");
  await app.reload();
  await expect(app.status).toContainText("Moves: 0 · Restarts: 1");
  expect(await hidden()).toBeLessThan(before);
  expect(await app.canvas.boundingBox()).toEqual(place);
  await expectAxeClean(page);
});

async function winByHints(app) {
  while (!(await app.button("Next mystery level").isVisible())) {
    const made = await app.moves.count();
    await app.hint();
    await expect(app.status).toContainText(/Tube \d+ to \d+/);
    const [, from, to] = /Tube (\d+) to (\d+)/.exec(await app.status.textContent());
    await app.tap(from - 1, to - 1);
    await expect(app.moves).toHaveCount(made + 1);
  }
}

test("winning a harder mystery level opens that track up to it, and not the other", async ({ app, page }) => {
  await app.go();
  await app.choose("Ball Sort", "Levels");
  await page.getByText("Stars, and skipping ahead").click();
  await page.getByRole("radio", { name: "Mystery" }).check();
  await page.getByRole("spinbutton", { name: "Try a harder level" }).fill("2");
  await expectAxeClean(page);
  await app.press("Play it");
  await expect(page.locator("#subtitle")).toHaveText("Mystery level 2");
  await expect(app.status).toContainText("Restarts: 0");
  await winByHints(app);
  await app.press("Levels");
  await expect(page.locator("#ladder button:not(.ahead)")).toHaveText([
    /^Level 1/,
    /Mystery level 1/,
    /level 2/,
    /level 3/,
  ]);
});

test("a level of another app is found out by one tap a ball, and then solved", async ({ app, page }) => {
  const truth = [
    ["red", "blue", "red"],
    ["green", "red", "blue"],
    ["blue", "green", "green"],
  ];
  await app.go();
  await app.upload("3 ??@/??*/?^^/-/- pour");
  await expect(app.status).toContainText("What then appears in tube");
  const place = await app.canvas.boundingBox();
  await expectAxeClean(page);
  await page.getByRole("group", { name: "What appeared" }).getByRole("button", { name: "green" }).click();
  await app.press("Undo");
  await expect(app.button("Undo")).toBeHidden();
  while (!(await app.status.textContent()).includes("No solution is shorter")) {
    await app.reload();
    await expect(app.status).toContainText("What then appears in tube");
    await expect(steps(page)).not.toHaveCount(0);
    const tube = /tube (\d)/.exec(await app.status.textContent())[1] - 1;
    const level = (await app.spots.nth(tube).getAttribute("aria-label")).match(/hidden/g).length - 1;
    await app.button(truth[tube][level]).click();
    await expect(app.status).toContainText(/What then appears|No solution is shorter/);
    expect(await app.canvas.boundingBox()).toEqual(place);
  }
});

test("the editor takes hidden balls, and a colour that is new can be named", async ({ app, page }) => {
  await app.go("ball-sort/edit");
  await app.press("Clear");
  await page.getByRole("radio", { name: "hidden", exact: true }).check();
  await app.tap(6, 7, 12, 13, 18, 19);
  await page.getByRole("radio", { name: "red", exact: true }).check();
  await app.tap(0, 1);
  await app.press("Solve it");
  await app.press("Something else");
  await page.getByRole("dialog").getByRole("button", { name: "teal" }).click();
  await expect(page.getByRole("group", { name: "What appeared" }).getByRole("button", { name: "teal" })).toBeVisible();
});

test("a solution comes five steps at a time, and plays at the chosen speed", async ({ app, page }) => {
  await app.go();
  await app.open("4 abcd/bcae/dade/ceeb/dbac/-/- pour");
  await page.clock.install();
  await app.press("Show solution");
  await page.getByRole("radio", { name: "Slow" }).check();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.clock.runFor(500);
  const step = async () => Number(/Step (\d+)/.exec(await app.status.textContent())[1]);
  const before = await step();
  await page.clock.runFor(5000);
  expect((await step()) - before).toBeLessThanOrEqual(3);
  expect((await step()) - before).toBeGreaterThan(0);
  await page.clock.resume();
  await app.press("Back to my game");
  await app.press("Edit position");
  await app.press("Solve it");
  await app.press("Next");
  await expect(app.status).toContainText("Steps 6–10 of");
  await expect(steps(page)).toHaveCount(5);
  await expect(steps(page).first()).toContainText(/tube \d to \d/);
  await expect(steps(page).last()).toBeInViewport({ ratio: 1 });
  await expectAxeClean(page);
});

test.describe("once it is installed", () => {
  test.use({ serviceWorkers: "allow", bypassCSP: true });

  test("it takes a picture from the share sheet", async ({ app, page }) => {
    await app.go();
    await app.open("4 abca/bcab/cabc/-/-");
    await app.picture();
    const picture = [...(await page.screenshot())];
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const target = JSON.parse(fs.readFileSync("dist/manifest.webmanifest", "utf8")).share_target;
    await page.evaluate(
      ([{ action, method, enctype, params }, bytes]) => {
        const [form, input, data] = [
          document.createElement("form"),
          document.createElement("input"),
          new DataTransfer(),
        ];
        data.items.add(new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" }));
        Object.assign(input, { type: "file", name: params.files[0].name, files: data.files });
        Object.assign(document.body.appendChild(form), { action, method, enctype }).append(input);
        form.submit();
      },
      [target, picture],
    );
    await expect(page.getByRole("img", { name: "Your picture" })).toBeVisible();
    expect(page.url()).toBe(`${app.url}#/ball-sort/edit`);
  });
});

test("answers that are given in two tabs are all kept", async ({ app }) => {
  const answer = async ({ page }) => {
    const ball = page.locator("#answers button").first();
    await ball.click();
    await app.pause();
  };
  const answers = async (tab) => (await tab.saved()).modes.survey.reports.steps.filter((report) => report.saw).length;
  await app.go();
  await app.upload("4 ???a/???b/???c/???d/-/- pour");
  await expect(app.page.locator("#answers")).toBeVisible();
  const other = await app.tab("ball-sort");
  await other.hide();
  for (const tab of [app, app, app, other]) await answer(tab);
  await app.reload();
  expect(await answers(app)).toBe(3);
});

test("no way into the editor shows a mystery game's balls", async ({ app, page }) => {
  await app.go();
  await app.open("3 abc/cab/bca/-/- hidden");
  const isOwnDraft = async () => {
    await expect(page.locator("#subtitle")).toHaveText("A draft in the editor");
    expect(await app.spots.count()).not.toBe(15);
  };
  await app.press("Solve my level");
  await app.press("Enter it by hand");
  await isOwnDraft();
  await app.reload();
  await isOwnDraft();
  await app.go("ball-sort");
  await app.go("ball-sort/edit");
  await isOwnDraft();
});
