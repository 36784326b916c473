// Live play between real browsers, through each kind of relay. The Rust tests have the finer cases.

import AxeBuilder from "@axe-core/playwright";
import mqtt from "mqtt";
import { expect, PHONE, squares, sweep } from "../support/app.js";
import { BROKERS, giveName, invitationOf, meet, playInTurn, test } from "../support/relays.js";

const clipboard = (app) => app.page.evaluate(() => navigator.clipboard.readText());

/** Stands between a browser and the relay, to cut the line or to hold what is sent on it. */
async function lineOf(app) {
  let [state, held, sockets] = ["open", [], []];
  await app.page.context().routeWebSocket(/./, (socket) => {
    if (state === "cut") return socket.close();
    const server = socket.connectToServer();
    sockets.push(socket, server);
    const pass = (to) => (message) => (state === "held" ? held.push(() => to.send(message)) : to.send(message));
    socket.onMessage(pass(server));
    server.onMessage(pass(socket));
  });
  return (next) => {
    state = next;
    if (state === "cut") for (const socket of sockets.splice(0)) socket.close();
    for (const send of held.splice(0)) if (state === "open") send();
  };
}

/** As `meet`, with a switch for Bo's line. */
async function meetOverLine(newPlayer) {
  let setLine;
  const prepare = async (_, bo) => {
    setLine = await lineOf(bo);
  };
  return { ...(await meet(newPlayer, { prepare })), setLine };
}

for (const [index, broker] of BROKERS.entries()) {
  test.describe(`through the ${broker} broker`, sweep(index), () => {
    test.use({ broker });

    test("a reaction shows in its sender's seat, unless the friend has switched them off", async ({ newPlayer }) => {
      const { ann, bo } = await meet(newPlayer);
      const react = async (app, name) => {
        await app.press("React");
        await app.press(name);
      };
      await react(ann, "Well played");
      await expect(bo.page.locator(".seat", { hasText: "Ann" }).locator(".bubble")).toHaveText(/Ann.*Well played/);
      await bo.reload();
      await bo.press("React");
      await expect(bo.page.locator(".bubble"), "it is not kept").toHaveCount(0);
      await bo.page.getByRole("checkbox", { name: "Show my friend's reactions" }).uncheck();
      await bo.press("Close");
      await react(ann, "Hello!");
      // The move follows the reaction on the same line.
      await playInTurn([ann, bo], "4");
      expect(await bo.page.locator(".bubble").count()).toBe(0);
    });

    test("a whole game and a rematch, with a reload on each side", async ({ newPlayer }) => {
      const { ann, bo } = await meet(newPlayer);
      await expect(invitationOf(ann)).toBeHidden();
      await playInTurn([ann, bo], "414");
      await expect(bo.page).toHaveTitle("● Connect Four · Parlour");
      await expect(ann.page).toHaveTitle("Connect Four · Parlour");
      await expect(ann.button("Send your move")).toBeHidden();
      await Promise.all([ann.reload(), bo.reload()]);
      await playInTurn([bo, ann], "1414");
      await expect(bo.status).toContainText("Ann wins!");
      await bo.press("Rematch");
      await expect(ann.status).toContainText("Bo wants a rematch");
      await ann.press("Rematch");
      await playInTurn([bo, ann], "35");
      for (const app of [ann, bo]) {
        await expect(app.page.locator(".seat b")).toHaveText(["Bo", "Ann"]);
        await expect(app.page.locator(".seat i")).toHaveText(["0", "1"]);
      }
    });

    test("a side that is cut off catches up, and a link by hand bridges the gap", async ({ newPlayer }) => {
      const { ann, bo, setLine } = await meetOverLine(newPlayer);
      await playInTurn([ann, bo], "4");
      setLine("cut");
      await expect(ann.status).toContainText("Bo is away");
      await bo.click(0);
      await expect(bo.status).toContainText("no connection");
      await bo.press("Send your move");
      await expect(bo.page.locator("#notice")).toContainText("Link copied");
      await ann.page.goto(await clipboard(bo));
      await expect(ann.status).toContainText("Your move");
      await ann.click(4);
      await expect(bo.moves).toHaveCount(2);
      setLine("open");
      await expect(bo.moves).toHaveText([/4/, /1/, /5/]);
      await playInTurn([bo, ann], "2");
    });

    test("both leave, and a day later the home page has the move", async ({ newPlayer }) => {
      const { ann, bo } = await meet(newPlayer);
      await bo.page.goto("about:blank");
      await expect(ann.status).toContainText("Bo is away");
      await ann.click(3);
      await expect(ann.button("Remind your friend")).toBeVisible();
      await ann.page.close();
      await bo.page.clock.setFixedTime(Date.now() + 24 * 3600 * 1000);
      await bo.go();
      await expect(bo.page).toHaveTitle("● Parlour");
      await bo.page.getByRole("region", { name: "Waiting for you" }).getByRole("button").click();
      await expect(bo.status).toContainText("Your move");
      await expect(bo.moves).toHaveText([/4/]);
    });

    test("a relay that restarts with its memory gone is refilled", async ({ newPlayer, relay }) => {
      const { ann, bo } = await meet(newPlayer);
      await playInTurn([ann, bo], "41");
      await relay.stopRelay();
      await ann.click(4);
      await expect(ann.button("Send your move")).toBeVisible();
      await relay.startRelay();
      await expect(bo.moves).toHaveCount(3);
      await expect(ann.button("Send your move")).toBeHidden();
      await playInTurn([bo, ann], "2");
    });

    test("a take-back needs the friend, and acts that cross are settled alike", async ({ newPlayer }) => {
      const { ann, bo, setLine } = await meetOverLine(newPlayer);
      await playInTurn([ann, bo], "417");
      await ann.press("Take back");
      await bo.press("Allow it");
      await expect(ann.status).toContainText("The move has been taken back");
      await playInTurn([ann, bo], "4");
      await expect(bo.status).toContainText("Your move");

      setLine("held");
      await Promise.all([ann.press("Take back"), bo.click(0)]);
      setLine("open");
      for (const app of [ann, bo]) await expect(app.moves).toHaveText([/4/, /1/, /4/, /1/]);
      await expect(bo.button("Allow it")).toBeHidden();

      await bo.press("Resign");
      await expect(ann.status).toContainText("Your move");
      setLine("held");
      await Promise.all([bo.press("Resign"), ann.click(6)]);
      setLine("open");
      await expect(ann.status).toHaveText("You win! Bo has resigned.");
      await expect(bo.moves).toHaveCount(5);
      await expect(bo.status).toHaveText("Ann wins! You have resigned.");
    });

    test("two tabs of one player keep up, and a third browser watches until it is let in", async ({ newPlayer }) => {
      const { ann, bo, route } = await meet(newPlayer);
      const tab = await ann.tab("connect-four");
      await playInTurn([ann, bo], "41");
      await playInTurn([tab, bo], "52");
      await expect(ann.moves).toHaveCount(4);
      await tab.page.close();

      const third = await newPlayer();
      await third.go(route);
      await expect(third.status).toContainText("You are watching");
      await playInTurn([ann, bo], "7");
      await third.click(0);
      await expect(third.moves).toHaveCount(5);
      await expect(ann.status).toContainText("Bo is here");
      await expect(bo.status).toContainText("Ann is here");
      await third.press("I am Bo");
      await ann.press("Let it in");
      await expect(bo.status).toContainText("Another device can now play as you");
      await playInTurn([third, ann], "3");
      await expect(bo.moves).toHaveCount(6);
    });

    test("the relay sees no move or name, and what a stranger sends is dropped", async ({ newPlayer, relay }) => {
      const sent = [];
      const prepare = (...apps) => {
        for (const { page } of apps)
          page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
      };
      const { ann, bo, route } = await meet(newPlayer, { prepare, title: "Three Musketeers" });
      await ann.click(...squares("A5 A4"));
      await expect(bo.moves).toHaveCount(1);
      const seen = Buffer.concat(sent).toString("latin1");
      for (const secret of ["musketeers", "A,5=L", route.split(".")[2]]) expect(seen).not.toContain(secret);

      const topics = new Set(seen.match(/parlour\/[0-9a-f]{32}/g));
      const [stranger, kept] = [await mqtt.connectAsync(relay.address), new Map()];
      stranger.on("message", (topic, message) => message.length > 1 && !kept.has(topic) && kept.set(topic, message));
      await stranger.subscribeAsync([...topics]);
      await expect.poll(() => kept.size).toBe(3);
      for (const message of [...kept.values(), "junk", Buffer.alloc(3000, 1), route])
        for (const topic of kept.keys()) await stranger.publishAsync(topic, message, { retain: true });
      await stranger.endAsync();
      await bo.click(...squares("B5 A5"));
      for (const app of [ann, bo]) await expect(app.moves).toHaveCount(2);
    });
  });
}

test("a line that has silently gone is noticed", async ({ newPlayer }) => {
  const { ann, bo, setLine } = await meetOverLine(newPlayer);
  await playInTurn([ann, bo], "4");
  await expect(bo.status).toContainText("Your move");
  setLine("held");
  await bo.click(0);
  await expect(bo.button("Send your move")).toBeVisible();
});

test("an invitation takes two taps, says who sends it, and Share has no key", async ({ newPlayer }) => {
  const [ann, bo] = [await newPlayer(), await newPlayer()];
  await ann.page.addInitScript(() => localStorage.setItem("parlour:setting:name:0", "<b>Ann</b>"));
  await ann.go();
  await ann.choose("Connect Four", "Invite a friend");
  await ann.press("Send the invitation");
  await expect(ann.page.locator("#notice")).toContainText("copied");
  const [words, link] = (await clipboard(ann)).split("\n");
  expect(words).toBe("<b>Ann</b> invites you to play Connect Four in Parlour.");
  await expect(invitationOf(ann)).toHaveValue(link);
  await expect(ann.status).toContainText("Waiting for your friend");
  const preview = await ann.page.locator('meta[property="og:image"]').getAttribute("content");
  expect((await fetch(new URL(preview, ann.url))).headers.get("content-type")).toBe("image/jpeg");

  await ann.click(3);
  await ann.press("QR code");
  const code = ann.page.getByRole("dialog", { name: "QR code" });
  await expect(code).toContainText("works only on this device");
  await expect(code.getByRole("img")).toBeHidden();
  await ann.press("Close");
  await ann.page
    .locator('meta[property="og:image"]')
    .evaluate((picture) => picture.setAttribute("content", "http://192.0.2.1/preview.jpg"));
  await ann.pause();
  await ann.press("QR code");
  await expect(code.getByRole("img", { name: "Invitation" })).toBeVisible();
  await bo.page.goto(link);
  await expect(bo.status).toHaveText("Your move (Yellow) <b>Ann</b> invites you to play. Your side: Yellow.");
  await bo.click(0);
  await expect(code).toBeHidden();
  await giveName(bo, "Bo");
  await expect(ann.page.locator(".seat b")).toHaveText(["<b>Ann</b>", "Bo"]);
  await expect(ann.moves).toHaveCount(2);

  await ann.press("Share");
  await expect.poll(() => clipboard(ann)).toMatch(/#\/connect-four\/1\.7x6\.da\.2\.\w+$/);
});

test("on a phone the board stays put from the invitation to the result, and axe is clean", async ({ newPlayer }) => {
  const [ann, bo] = [await newPlayer(PHONE), await newPlayer(PHONE)];
  await ann.go();
  await ann.choose("Connect Four", "Invite a friend");
  await expect(invitationOf(ann)).toBeInViewport({ ratio: 1 });
  const place = await ann.canvas.boundingBox();
  const check = async (app, words) => {
    await expect(app.status).toContainText(words);
    expect(await app.canvas.boundingBox()).toEqual(place);
    expect((await new AxeBuilder({ page: app.page }).analyze()).violations).toEqual([]);
  };
  await check(ann, "Waiting for your friend");
  await bo.page.goto(await invitationOf(ann).inputValue());
  await check(bo, "invites you to play");
  await bo.press("Join");
  await playInTurn([ann, bo], "414141");
  await bo.press("Take back");
  await check(ann, "asks to take back");
  await ann.click(3);
  await check(bo, "Your friend wins");
});

/** The sockets that a page opens, and the times that it loads the client. */
function contactsOf(app) {
  const contacts = [];
  app.page.on("websocket", () => contacts.push("socket"));
  app.page.on("request", (request) => request.url().includes("relay/") && contacts.push("client"));
  return contacts;
}

test("nothing is fetched or opened before there is a game with a friend", async ({ newPlayer }) => {
  const ann = await newPlayer({ serviceWorkers: "allow" });
  const contacts = contactsOf(ann);
  await ann.go("ball-sort");
  await expect(ann.status).toContainText("ready for offline use");
  await ann.go();
  await ann.choose("Connect Four", "Two players");
  await ann.click(3);
  await ann.go();
  expect(contacts).toEqual([]);
  await ann.choose("Connect Four", "Invite a friend");
  await expect.poll(() => [...new Set(contacts)]).toEqual(["client", "socket"]);
});

test("a client that could not be fetched is tried again", async ({ newPlayer }) => {
  const prepare = (ann) => ann.page.route("**/relay/client.js*", (route) => route.abort(), { times: 1 });
  await meet(newPlayer, { prepare });
});

test("a site without a relay opens no connection, even for a live game's link", async ({ app, newPlayer }) => {
  const [ann, contacts] = [await newPlayer(), contactsOf(app)];
  await ann.go();
  await ann.choose("Connect Four", "Invite a friend");
  await ann.click(3);
  await ann.page.context().setOffline(true);
  await expect(ann.status).toContainText("no connection");
  await app.go((await invitationOf(ann).inputValue()).split("#/")[1]);
  await expect(app.status).toContainText("Your move");
  await app.click(0);
  await expect(app.button("Send your move")).toBeVisible();
  await app.go();
  await app.choose("Three Musketeers", "Invite a friend");
  await expect(app.button("Send the invitation")).toBeVisible();
  await expect(invitationOf(app)).toBeHidden();
  await app.reload();
  expect(contacts).toEqual([]);
});
