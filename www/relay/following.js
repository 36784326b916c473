// Which live games are followed on the relay: the one on the board, or the home page's. While there
// is none, there is no connection.

import { channelOf, gamesWithFriends } from "../parlour.js";
import { relayAddress } from "../site.js";
import { games, inOrder } from "../storage/database.js";
import { summaryOf } from "../storage/games.js";
import { Exchange } from "./exchange.js";

const MOST_AT_HOME = 20;
/** A relay that has lost its memory may still need a finished game's last move, for so many milliseconds. */
const AFTER_THE_END = 7 * 24 * 3600 * 1000;

/** What is followed, and the exchange that does it. @type {{ key: string, exchange?: Exchange }} */
let followed = { key: "" };

/** Goes on with the exchange for this key, or else begins it. @type {(key: string, begin?: () => Exchange) => Exchange | undefined} */
function follow(key, begin) {
  if (key !== followed.key) {
    followed.exchange?.close();
    followed = { key, exchange: begin?.() };
  }
  return followed.exchange;
}

/** To be called after every change of the table, and when none is open. @param {import("../controller.js").Controller} controller */
export function followTable(controller) {
  const [address, known] = [relayAddress, controller.view?.play?.friend?.connection];
  if (!address || !known) return void follow("");
  const open = controller.table?.stored();
  const channel = open && channelOf(open);
  // A side line is being tried over the game.
  if (!channel) return;
  const exchange = follow(`${channel.own} ${channel.isSeated}`, () => {
    const onAhead = (/** @type {Stored} */ catchUp) => void controller.act({ catchUp });
    return new Exchange(address, { open }, { onAhead, onConnection: () => followTable(controller) });
  });
  if (!exchange) return;
  exchange.update(open);
  const { connection } = exchange;
  if (Object.entries(known).some(([name, value]) => Reflect.get(connection, name) !== value))
    controller.act({ connection });
}

/**
 * Keeps the games that may be waiting up to date.
 * @param {import("../controller.js").Controller} controller
 * @param {() => void} onChange
 */
export async function followHome(controller, onChange) {
  const address = relayAddress;
  if (!address) return;
  const entries = gamesWithFriends(await inOrder(() => games.all({ index: "friend" })));
  const isCurrent = (/** @type {Entry} */ entry) =>
    entry.opened > Date.now() - AFTER_THE_END || summaryOf(entry)?.isFinished === false;
  const current = entries.filter((entry) => entry.play?.settings.friend?.live && isCurrent(entry));
  const listed = current.slice(0, MOST_AT_HOME).flatMap(({ play }) => play ?? []);
  if (controller.view || listed.length === 0) return;
  const exchange = follow(current.map(({ id }) => id).join(), () => {
    const onAhead = (/** @type {Stored} */ play) => {
      exchange?.update(play);
      onChange();
    };
    return new Exchange(address, { listed }, { onAhead });
  });
}
