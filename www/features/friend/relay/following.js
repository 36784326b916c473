// Which live games are followed on the relay: the one on the board, or the home page's. While there
// is none, there is no connection.

import { relayAddress } from "../../../base/site.js";
import { act, controller } from "../../../shell/controller.js";
import { inOrder } from "../../../storage/database.js";
import { allTagged, entries, peek, saveEntry } from "../../../storage/entries.js";
import { Exchange } from "./exchange.js";

const MOST_AT_HOME = 20;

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

/** @type {(view: View | undefined) => import("./exchange.js").LiveGame | undefined} */
function liveGameIn(view) {
  const friend = view?.modes.friend;
  return friend?.channel ? { link: friend.link, channel: friend.channel } : undefined;
}

/** To be called after every change of the table, and when none is open. */
export function followTable() {
  const [address, open, known] = [relayAddress, liveGameIn(controller.view), controller.view?.modes.friend?.connection];
  if (!address || !open || !known) return void follow("");
  const exchange = follow(`${open.channel.own} ${open.channel.isSeated}`, () => {
    /** @type {(channel: Channel, messages: number[][]) => void} */
    const onMessages = (_, messages) => void act({ friend: { hear: { messages } } });
    return new Exchange(address, { open }, { onMessages, onConnection: followTable });
  });
  if (!exchange) return;
  exchange.update(open);
  const { relay, isFriendHere } = exchange.connection;
  if (relay !== known.relay || isFriendHere !== known.isFriendHere)
    act({ friend: { connect: { relay, isFriendHere } } });
}

/** Gives a stored game its messages, and gives the game as it then stands. @type {(id: GameId, messages: number[][]) => Promise<View | undefined>} */
async function hearInStorage(id, messages) {
  const stored = await entries.get(id);
  const heard = peek(stored, (table) => {
    const { isChanged } = table.act({ friend: { hear: { messages } } });
    return { isChanged, entry: table.entry(), view: table.view() };
  });
  if (heard?.isChanged) await saveEntry(heard.entry, stored, stored);
  return heard?.view;
}

/** Keeps the games that may be waiting up to date. @param {() => void} onChange */
export async function followHome(onChange) {
  const address = relayAddress;
  if (!address) return;
  const games = (await allTagged("live")).slice(0, MOST_AT_HOME).flatMap((entry) => {
    const game = peek(entry, (table) => liveGameIn(table.view()));
    return game ? [{ ...game, id: entry.id }] : [];
  });
  if (controller.view || games.length === 0) return;
  /** @type {(channel: Channel, messages: number[][]) => Promise<void>} */
  const onMessages = ({ own }, messages) =>
    inOrder(async () => {
      const { id = "" } = games.find(({ channel }) => channel.own === own) ?? {};
      const game = liveGameIn(await hearInStorage(id, messages));
      if (game) exchange?.update(game);
      onChange();
    });
  const exchange = follow(
    games.map(({ id }) => id).join(),
    () => new Exchange(address, { listed: games }, { onMessages }),
  );
}
