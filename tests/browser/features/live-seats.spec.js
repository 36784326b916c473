// What people do with an invitation, in real browsers. The Rust tests have the finer cases.

import fs from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { App, backupWith, expect, fixture, PHONE, squares } from "../support/app.js";
import { giveName, invitationOf, meet, playInTurn, siteWith, test } from "../support/relays.js";

/** Ann has invited somebody, and has played column 4. */
async function invite(newPlayer) {
  const ann = await newPlayer();
  await ann.go();
  await ann.choose("Connect Four", "Invite a friend");
  await giveName(ann, "Ann");
  await ann.click(3);
  return { ann, route: (await invitationOf(ann).inputValue()).split("#/")[1] };
}

async function visitor(newPlayer, route, options) {
  const app = await newPlayer(options);
  await app.go(route);
  return app;
}

test("in a family's chat, looking takes no seat, and the host can free a wrong one", async ({ newPlayer }) => {
  const { ann, route } = await invite(newPlayer);
  const [uncle, bo] = [await visitor(newPlayer, route), await visitor(newPlayer, route)];
  await expect(bo.button("Join")).toBeVisible();
  await expect(ann.status).toContainText("Waiting for your friend");
  await playInTurn([uncle, ann], "1");
  await expect(bo.status).toContainText("You are watching");
  await ann.press("Free my friend's seat");
  await expect(uncle.status).toContainText("no longer has a seat");
  await playInTurn([bo, ann], "74");
  await uncle.press("Open that game");
  await expect(uncle.moves).toHaveText([/4/, /1/]);
});

test("a guest goes from the chat's browser to the real one, and comes back by the invitation", async ({
  newPlayer,
}) => {
  const { ann, route } = await invite(newPlayer);
  const inChat = await visitor(newPlayer, route);
  await playInTurn([inChat, ann], "1");
  await giveName(inChat, "Bo");
  await expect(ann.page.locator(".seat b").last()).toHaveText("Bo");
  await inChat.page.close();
  await ann.go();

  const bo = await visitor(newPlayer, route, PHONE);
  await bo.press("I am Bo");
  await bo.reload();
  await expect(bo.status).toContainText("once one of the players lets this device in");
  await ann.page.getByRole("button", { name: "A device is asking to be let in" }).click();
  await ann.press("Let it in");
  await playInTurn([ann, bo], "52");
  await bo.go();
  await bo.go(route);
  await playInTurn([ann, bo], "63");
});

test("a host who opens her own invitation elsewhere is not seated as her friend", async ({ newPlayer }) => {
  const { ann, route } = await invite(newPlayer);
  await ann.go(route);
  await expect(ann.status).toContainText("Waiting for your friend");
  const laptop = await visitor(newPlayer, route);
  await laptop.press("I am Ann");
  await ann.press("Let it in");
  await expect(laptop.status).toContainText("Waiting for your friend");
  await playInTurn([await visitor(newPlayer, route), laptop], "15");
  await expect(ann.moves).toHaveCount(3);
});

test("Play on another device seats one device at once, which can be turned out", async ({ newPlayer }) => {
  const { ann, bo } = await meet(newPlayer);
  await ann.press("Play on another device");
  const link = await ann.page.getByRole("textbox", { name: "Link for your other device" }).inputValue();
  expect((await new AxeBuilder({ page: ann.page }).analyze()).violations).toEqual([]);
  const laptop = await visitor(newPlayer, link.split("#/")[1]);
  await playInTurn([laptop, bo], "4");
  await expect(bo.status).toContainText("Another device can now play for Ann");
  await expect((await visitor(newPlayer, link.split("#/")[1])).status).toContainText("not been given a seat");
  await ann.press("Turn it out");
  await expect(laptop.button("I am Ann")).toBeVisible();
  await playInTurn([bo, ann], "15");
});

test("a resignation and a rematch wait on the home page until they are seen", async ({ newPlayer }) => {
  const { ann, bo } = await meet(newPlayer);
  await playInTurn([ann, bo], "4");
  await ann.go();
  await bo.press("Resign");
  await bo.pause();
  await bo.press("Resign");
  const waiting = ann.page.getByRole("region", { name: "Waiting for you" });
  await expect(waiting).toContainText("Bo has resigned");
  await bo.press("Rematch");
  await waiting.getByRole("button", { name: "Bo wants a rematch" }).click();
  await expect(ann.status).toHaveText("You win! Bo has resigned. Bo wants a rematch.");
  await ann.go();
  await expect(ann.page.getByRole("link", { name: "Continue" }).or(ann.button("Recent games")).first()).toBeVisible();
  await expect(waiting).toBeHidden();
});

test("a name is remembered for the next invitation, and can be changed", async ({ newPlayer }) => {
  const { ann, bo } = await meet(newPlayer);
  await bo.press("Change my name");
  await giveName(bo, "Bob");
  await expect(ann.page.locator(".seat b").last()).toHaveText("Bob");
  const next = await invite(newPlayer);
  await bo.go(next.route);
  await bo.press("Join");
  await expect(next.ann.page.locator(".seat b").last()).toHaveText("Bob");
  await expect(bo.page.getByRole("textbox", { name: "Your name" })).toBeHidden();
});

test("a reminder is not called a shared game, and a newcomer's pictures hide no news", async ({ newPlayer }) => {
  const { ann, bo } = await meet(newPlayer, { title: "Three Musketeers" });
  await ann.click(...squares("A5 A4"));
  await expect(bo.page.locator("#goals")).toBeVisible();
  await ann.go();
  await expect(bo.page.getByText("Ann is away")).toBeVisible();
  await bo.click(...squares("B5 A5"));
  await bo.press("Remind your friend");
  await expect(bo.page.locator("#notice")).toContainText("Link copied. Send it to your friend.");
});

test("a game that was under way before seats were signed goes on", async ({ newPlayer }) => {
  const players = [];
  for (const side of ["first", "second"]) {
    const { start, settings } = JSON.parse(fixture("saved-game-4.json"));
    Object.assign(settings.friend, { side }).live.claim = side === "second" ? 4021 : null;
    const play = { game: "connect-four", line: { start, moves: "4 1 4 ", place: 3 }, settings };
    const app = await visitor(newPlayer, "");
    await app.upload(backupWith({}, [{ id: "old", game: "connect-four", opened: 1, play }]));
    await expect(app.page.locator("#notice")).toContainText("1");
    await app.go("connect-four");
    players.unshift(app);
  }
  await playInTurn(players, "25");
  await expect(players[0].page.locator(".seat i")).toHaveText(["2", "1"]);
});

test("an old page can still load the relay's client after the site has moved on", async ({ newPlayer, relay }) => {
  const ann = await newPlayer({ serviceWorkers: "allow" });
  await ann.go("ball-sort");
  await expect(ann.status).toContainText("ready for offline use");
  await ann.go();
  await ann.page.context().route("**/app-*/**", (route) => route.fulfill({ status: 404 }));
  await ann.choose("Connect Four", "Invite a friend");
  const bo = await newPlayer();
  await bo.page.goto((await invitationOf(ann).inputValue()).replace(/^[^#]*/, relay.url));
  await bo.press("Join");
  await expect(ann.status).toContainText("Your friend is here");
});

test("a relay that the browser will not try is said to be down", async ({ page }, info) => {
  const site = await siteWith("ws://127.0.0.1:9/", info.outputPath("site"));
  // As on a secure page that names an insecure relay.
  await page.addInitScript(() => {
    window.WebSocket = class {
      constructor() {
        throw new DOMException("insecure", "SecurityError");
      }
    };
  });
  const app = new App(page, site.url);
  await app.go();
  await app.choose("Connect Four", "Invite a friend");
  await expect(app.status).toContainText("no connection");
  site.close();
});

test("a relay's address is used as it is written, and a quiet line is kept in use", async ({ page }, info) => {
  const [address, folder] = ["ws://[::1]:9001/mqtt", info.outputPath("site")];
  const site = await siteWith(address, folder);
  // A policy cannot name an IPv6 address.
  const html = fs.readFileSync(`${folder}/index.html`, "utf8");
  fs.writeFileSync(`${folder}/index.html`, html.replace(/connect-src [^;]*/, "$& ws:"));
  const [PING, packets] = [0xc0, []];
  await page.routeWebSocket(address, (socket) =>
    socket.onMessage((bytes) => packets.push(bytes[0]) === 1 && socket.send(Buffer.from([0x20, 3, 0, 0, 0]))),
  );
  await page.clock.install();
  const app = new App(page, site.url);
  await app.go();
  await app.choose("Connect Four", "Invite a friend");
  await expect.poll(() => packets.length).toBeGreaterThan(1);
  await page.clock.runFor(30_000);
  await expect.poll(() => packets).toContain(PING);
  site.close();
});
