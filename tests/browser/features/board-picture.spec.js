// Reading a Connect Four board from a picture. The page itself draws the pictures.

import { AxeBuilder } from "@axe-core/playwright";
import { expect, PHONE, test } from "../support/app.js";

const ODD = "......./......./......./...X.../..OO.../.XXOX..";
const EVEN = "......./......./......./......./..XO.../.OXOX..";

/** A PNG of 900 by 800, whose first place has its middle at 150, 150. Without a frame only the discs show. */
async function pictureOf(page, board, frame = "#1e50c8") {
  const address = await page.evaluate(
    ([board, frame]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 900, height: 800 });
      const pen = canvas.getContext("2d");
      pen.fillStyle = "#eee";
      pen.fillRect(0, 0, 900, 800);
      pen.fillStyle = frame;
      pen.fillRect(90, 90, 720, 620);
      for (const [cell, mark] of [...board.replaceAll("/", "")].entries()) {
        pen.fillStyle = { X: "#d72d28", O: "#f5cd32", ".": "#eee" }[mark];
        pen.beginPath();
        pen.arc(150 + (cell % 7) * 100, 150 + Math.floor(cell / 7) * 100, 40, 0, 2 * Math.PI);
        pen.fill();
      }
      return canvas.toDataURL();
    },
    [board, frame],
  );
  return Buffer.from(address.split(",")[1], "base64");
}

async function played(app) {
  await app.page.locator('[data-command="editor.play"]').click();
  return (await app.saved()).start;
}

const expectAccessible = async (page) => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

/** Presses a button for one of the page's commands, and gives the picker that opens. */
async function pickerOf(page, command) {
  await page.evaluate((command) => {
    const button = Object.assign(document.createElement("button"), { id: "probe", textContent: "Probe" });
    button.dataset.command = command;
    document.body.prepend(button);
  }, command);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.locator("#probe").click()]);
  await page.locator("#probe").evaluate((button) => button.remove());
  return chooser;
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a board with equal counts is shown beside its picture, and whose move it is is asked", async ({
    app,
    page,
  }) => {
    await app.go("ball-sort");
    await app.upload(await pictureOf(page, EVEN), "board.png");
    await expect(app.status).toContainText("Whose move is it?");
    for (const part of [page.getByRole("img", { name: "Your picture" }), app.canvas, app.button("Yellow to move")])
      await expect(part).toBeInViewport({ ratio: 1 });
    const [picture, answer] = await Promise.all(
      [page.locator("#screenshot"), app.button("Red to move")].map((it) => it.boundingBox()),
    );
    expect(picture.y + picture.height).toBeLessThanOrEqual(answer.y);
    await expectAccessible(page);
    // A tap that makes the board illegal takes the question away, but does not move the board.
    const place = await app.canvas.boundingBox();
    await app.tap(0);
    await expect(app.button("Red to move")).toBeHidden();
    expect(await app.canvas.boundingBox()).toEqual(place);
    await app.press("Undo");

    await app.reload();
    await expect(app.button("Mark the corners")).toBeHidden();
    await app.button("Yellow to move").dblclick();
    await expect(app.status).toContainText("The side that began is shown as Red.");
    expect(await played(app)).toBe("......./......./......./......./..OX.../.XOXO..");
  });

  test("the camera is opened only when it is asked for", async ({ app, page }) => {
    await app.go("connect-four");
    const camera = await pickerOf(page, "page.takePhoto");
    expect(await camera.element().getAttribute("capture")).toBe("environment");
    await camera.setFiles({ name: "photo.png", mimeType: "image/png", buffer: await pictureOf(page, ODD) });
    await expect(app.status).toContainText("Is this your board?");
    const files = await pickerOf(page, "page.choosePicture");
    expect(await files.element().getAttribute("capture")).toBeNull();
  });
});

test("a board that is not found is read once its corners are placed, by pointer and by keys", async ({ app, page }) => {
  await app.go("connect-four");
  await app.upload(await pictureOf(page, ODD, "#eee"), "board.png");
  await expect(app.status).toContainText("No board was found");
  await app.button("Mark the corners").click();
  await expectAccessible(page);

  const box = await page.getByRole("dialog").getByRole("img").boundingBox();
  for (const [name, x, y] of [
    ["Top right corner", 750, 150],
    ["Bottom right corner", 750, 650],
    ["Bottom left corner", 150, 650],
  ]) {
    await app.button(name).hover();
    await page.mouse.down();
    await page.mouse.move(box.x + (x / 900) * box.width, box.y + (y / 800) * box.height);
    await page.mouse.up();
  }
  const ring = app.button("Top left corner");
  for (const key of ["Shift+ArrowLeft", "ArrowRight", "Shift+ArrowUp", "Shift+ArrowUp"]) await ring.press(key);
  const { x, y, width, height } = await ring.boundingBox();
  const place = [((x + width / 2 - box.x) / box.width) * 900, ((y + height / 2 - box.y) / box.height) * 800];
  expect(Math.hypot(place[0] - 150, place[1] - 150)).toBeLessThan(20);
  await app.button("Read it again").click();
  await expect(app.status).toContainText("Is this your board?");
  expect(await played(app)).toBe(ODD);
});

test("the readers are fetched only for a picture", async ({ app, page }) => {
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  const hasReaders = () => fetched.some((address) => address.includes("parlour-pictures"));
  await app.go("connect-four");
  await app.click(3);
  expect(hasReaders()).toBe(false);
  await app.upload(await pictureOf(page, ODD), "board.png");
  await expect(app.status).toContainText("Is this your board?");
  expect(hasReaders()).toBe(true);
});
