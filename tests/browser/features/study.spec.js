import { expect, PHONE, test } from "../support/app.js";

const LOST_GAME = "44444333311634111137567555566656777722";

async function bring(app, text) {
  await app.press("Bring in a game");
  await app.page.locator("#brought").fill(text);
  await app.page.keyboard.press("Enter");
}

test("a pasted game is analysed beside the game in play, through a reload, a second tab and Back", async ({
  app,
  page,
  context,
}) => {
  await app.go("connect-four");
  await page.keyboard.type("12");
  await page.getByRole("link", { name: "All games" }).click();
  await page.getByRole("region", { name: "Connect Four" }).getByRole("button", { name: "Analyse a game" }).dblclick();
  await expect(page).toHaveURL(/#\/connect-four\/analyse$/);
  await expect(app.spots.nth(3)).toHaveAccessibleName(/Column 4 wins in 21/);
  await bring(app, "4453");
  await expect(app.moves).toHaveCount(4);
  await app.reload();
  await expect(app.moves).toHaveCount(4);
  await expect(app.button("Analysis")).toHaveAttribute("aria-pressed", "true");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.locator("#moves button")).toHaveCount(5);
  await page.goBack();
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(app.moves).toHaveCount(2);
});

test("a list that is refused stays in its field to be mended", async ({ app, page }) => {
  await app.go("connect-four/analyse");
  await bring(app, "4444444");
  await expect(page.getByRole("alert")).toContainText("That column is full");
  await app.press("Bring in a game");
  await expect(page.locator("#brought")).toHaveValue("4444444");
});

test("the review tells why a game was lost, and its plan can be tried", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await app.go("connect-four/analyse");
  await bring(app, LOST_GAME);
  await expect(app.status).toContainText("Yellow wins!");
  await app.press("Review");
  await expect(app.status).toContainText("Yellow won by the threat in column 2");
  expect((await page.locator("#review").boundingBox()).width).toBeGreaterThan(340);
  await page.getByRole("button", { name: "The winning plan" }).click();
  await expect(app.status).toContainText("Yellow cannot be stopped now");
  await app.press("Try the plan");
  await app.press("Try to break it");
  await app.click(6);
  await expect(app.status).toContainText("(Column 6) by the rule “take the other place of the pair”.");
  await app.reload();
  await expect(app.status).toContainText("take the other place of the pair");
  await app.press("Leave the plan");
  await expect(page.locator("#review")).toBeVisible();
});

test("a variation can be made the main line, and deleted", async ({ app, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await app.go("connect-four/analyse");
  await page.keyboard.type("443uu1");
  await app.press("Make main line");
  expect((await app.saved()).moves).toEqual(["4", "1"]);
  await page.locator("#moves .variation").first().click();
  await app.press("Delete variation");
  await expect(app.moves).toHaveCount(2);
});
