// Solving a level from a picture. The pictures are of Parlour's own screen.

import { crc32, deflateSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, PHONE, test } from "../support/app.js";

test.use({ ...PHONE, deviceScaleFactor: 2 });

const LEVEL = "4 abcd/efgh/cagh/iijc/icjb/fkki/ejea/flbd/dhfg/dlbe/akhj/lglk/-/-";

async function pictureOf(app, level, { lifting, type = "png" } = {}) {
  await app.go("ball-sort");
  await app.open(level);
  if (lifting !== undefined) await app.tap(lifting);
  await app.picture();
  return app.page.screenshot({ type });
}

/** The editor's board, with its colours named in order of appearance. */
async function reading(app) {
  const tubes = (await app.saved()).start.split(" ")[1];
  const colours = [...new Set(tubes.replace(/[-/]/g, ""))];
  return `4 ${tubes.replace(/[^-/]/g, (ball) => String.fromCharCode(97 + colours.indexOf(ball)))}`;
}

const expectAccessible = async (page) => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

test("a screenshot is confirmed beside its reading, and then solved a few steps at a time", async ({ app, page }) => {
  const buffer = await pictureOf(app, LEVEL);
  await app.go();
  await app.button("Solve my level").click();
  await expectAccessible(page);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.button("Choose a screenshot").click()]);
  await chooser.setFiles({ name: "level.png", mimeType: "image/png", buffer });
  await expect(app.status).toContainText("Is this your level?");
  for (const part of [page.getByRole("img", { name: "Your picture" }), app.canvas, app.button("Solve it")])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  expect(await reading(app)).toBe(LEVEL);

  await app.tap(0);
  await expect(app.button("Solve it")).toBeHidden();
  await app.press("Undo");
  await app.button("Solve it").click();
  await expect(app.status).toContainText("Steps 1–5 of");
  await expect(page.locator("#steps li").first()).toContainText(/[a-z ]+, tube \d+ to 1[34]/);
  await expectAccessible(page);
  const place = await app.button("Next").boundingBox();
  for (const name of ["Next", "Next", "Next", "Back"])
    await app
      .button(name)
      .tap()
      .then(() => app.pause());
  await expect(app.status).toContainText("Steps 11–15 of");
  expect(await app.button("Next").boundingBox()).toEqual(place);
  const step = await app.status.textContent();
  await page.clock.install();
  await app.reload();
  await expect(app.status).toHaveText(step);
  await page.clock.runFor(10_000);
  expect(await app.status.textContent(), "the solution waits").toBe(step);
  await app.button("Play on").tap();
  await page.clock.runFor(10_000);
  expect(await app.status.textContent(), "the same time moves one that plays").not.toBe(step);
});

test("a dark JPEG with a ball in the air is read from the clipboard", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const level = "4 abcd/bcae/dade/ceeb/dbac/-/-";
  const bytes = [...(await pictureOf(app, level, { lifting: 1, type: "jpeg" }))];
  await app.go();
  await app.button("Solve my level").click();
  await page.evaluate((bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], "image.jpg", { type: "image/jpeg" }));
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, bytes);
  await expect(app.status).toContainText("Is this your level?");
  expect(await reading(app)).toBe(level);
});

test("a picture of no level opens the editor, with every colour in view and counted", async ({ app, page }) => {
  await app.go("three-musketeers");
  const picture = await page.screenshot();
  await app.go("ball-sort");
  await app.upload(picture, "other.png");
  await expect(app.status).toContainText("No level was found");
  await expect(page.getByRole("img", { name: "Your picture" })).toBeVisible();
  const brushes = page.locator("#brushes label");
  await expect(brushes).toHaveCount(24);
  for (const brush of await brushes.all()) await expect(brush).toBeInViewport({ ratio: 0.9 });
  await app.tap(18);
  await expect(page.getByRole("radio", { name: "red", exact: true })).toHaveAccessibleDescription("Left to place: 3");
  await expectAccessible(page);
});

test("a damaged or oversized picture is refused, and the game stays", async ({ app, page }) => {
  await app.go("connect-four");
  await app.tap(3);
  const png = await page.screenshot();
  const vast = Buffer.from(png);
  vast.writeUInt32BE(100_000, 16);
  const cases = [
    [png.subarray(0, 40), "cut off or damaged"],
    [vast, "40 million pixels"],
    [Buffer.concat([png, Buffer.alloc(30_000_000)]), "larger than 30 MB"],
  ];
  for (const [file, words] of cases) {
    await app.upload(file, "level.png");
    await expect(app.alert).toContainText(words);
  }
  await expect(app.moves).toHaveCount(1);
});

test("an unsolvable level offers the tube that would do", async ({ app }) => {
  await app.go("ball-sort");
  await app.open("2 ab/bc/ca pour");
  await app.press("Edit position");
  await app.button("Solve it").click();
  await expect(app.status).toContainText("cannot be solved. With one more tube it can.");
  await app.button("Add a tube and solve it").click();
  await expect(app.status).toContainText("Steps 1–4 of");
});

test("a reading outlasts a reload before it has been touched", async ({ app }) => {
  await app.upload(await pictureOf(app, LEVEL), "level.png");
  await expect(app.status).toContainText("Is this your level?");
  await app.reload();
  await expect(app.status).toContainText("Its picture was not kept");
  expect(await reading(app)).toBe(LEVEL);
});

/** A PNG that is drawn in the page. */
async function drawn(page, draw, argument) {
  const address = await page.evaluate(draw, argument);
  return Buffer.from(address.split(",")[1], "base64");
}

test("a picture with a transparent background is read", async ({ app, page }) => {
  const draw = (tubes) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 400 });
    const pen = Object.assign(canvas.getContext("2d"), { lineWidth: 4 });
    for (const [tube, balls] of tubes.entries()) {
      pen.strokeRect(40 + tube * 115, 60, 70, 262);
      for (const [row, ball] of [...balls].entries()) {
        pen.fillStyle = { a: "red", b: "blue", c: "gold" }[ball];
        pen.beginPath();
        pen.arc(75 + tube * 115, 286 - row * 62, 29, 0, 7);
        pen.fill();
      }
    }
    return canvas.toDataURL();
  };
  await app.go();
  await app.upload(await drawn(page, draw, ["abca", "bcab", "cabc", "", ""]), "level.png");
  await expect(app.status).toContainText("Is this your level?");
  expect(await reading(app)).toBe("4 abca/bcab/cabc/-/-");
});

test("a picture that cannot be read gets its true reason", async ({ app, page }) => {
  const png = await pictureOf(app, LEVEL);
  await app.upload(png.subarray(0, png.length / 2), "half.png");
  await expect(app.alert).toContainText("cut off");
  await app.upload(Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic"), "photo.heic");
  await expect(app.alert).toContainText("save it as PNG or JPEG");

  await app.upload(Buffer.from("R0lGODlhAQABAIAAAP///wAAACwAAAAAAQABAAACAkQBADs=", "base64"), "dot.gif");
  await expect(app.status).toContainText("No level was found");

  await page.context().route("**/picture/worker.js", (route) => route.abort());
  await app.upload(png, "level.png");
  await expect(app.alert).toContainText("check your connection");
});

test("a picture that is one pixel wide has no level", async ({ app }) => {
  const chunk = (name, data) => {
    const [body, frame] = [Buffer.concat([Buffer.from(name), data]), Buffer.alloc(8)];
    frame.writeUInt32BE(data.length);
    frame.writeUInt32BE(crc32(body), 4);
    return Buffer.concat([frame.subarray(0, 4), body, frame.subarray(4)]);
  };
  const header = Buffer.from("00000001000f42400800000000", "hex");
  const chunks = [chunk("IHDR", header), chunk("IDAT", deflateSync(Buffer.alloc(2e6))), chunk("IEND", Buffer.alloc(0))];
  await app.go();
  await app.upload(Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), ...chunks]), "thread.png");
  await expect(app.status).toContainText("No level was found");
});
