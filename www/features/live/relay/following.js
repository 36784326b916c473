// Which live matches are followed on the relay: the one on the board, or the home page's. While there
// is none, there is no connection.

import { relayAddress } from "../../../base/site.js";
import { act, controller } from "../../../shell/controller.js";
import { inOrder } from "../../../storage/database.js";
import { allTagged, entries, peek, saveEntry } from "../../../storage/entries.js";
import { showFriendsReaction } from "../bubbles.js";
import { Exchange, keyOf } from "./exchange.js";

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

/** @param {string} name */
export const sendReaction = (name) => followed.exchange?.react(name);

/** To be called after every change of the table, and when none is open. */
export function followTable() {
  const [address, live] = [relayAddress, controller.view?.modes.live];
  const open = live?.channel;
  if (!address || !open) return void follow("");
  // A seat needs a new connection, since a will is made on connecting.
  const exchange = follow(`${keyOf(open)} ${open.presence}`, () => {
    /** @type {(channel: Channel, messages: number[][]) => void} */
    const onMessages = (_, messages) => void act({ live: { hear: { messages } } });
    return new Exchange(address, { open }, { onMessages, onConnection: followTable, onReaction: showFriendsReaction });
  });
  if (!exchange) return;
  exchange.update(open);
  const { relay, isFriendHere } = exchange.connection;
  if (relay !== live.connection.relay || isFriendHere !== live.connection.isFriendHere)
    act({ live: { connect: { relay, isFriendHere } } });
}

/** Gives a stored match its messages, and gives its channel as that then stands. @type {(id: GameId, messages: number[][]) => Promise<Channel | null | undefined>} */
async function hearInStorage(id, messages) {
  const stored = await entries.get(id);
  const heard = peek(stored, (table) => {
    const { isChanged, filed } = table.act({ live: { hear: { messages } } });
    return { isChanged, filed, entry: table.entry(), channel: table.view().modes.live?.channel };
  });
  if (!stored || !heard) return undefined;
  for (const entry of heard.filed) await saveEntry(entry, undefined, { ...stored, order: stored.order - 1 });
  if (heard.isChanged) await saveEntry(heard.entry, stored, stored);
  return heard.channel;
}

/** Keeps the matches that may be waiting up to date. @param {() => void} onChange */
export async function followHome(onChange) {
  const address = relayAddress;
  if (!address) return;
  const matches = (await allTagged("live")).slice(0, MOST_AT_HOME).flatMap((entry) => {
    const channel = peek(entry, (table) => table.view().modes.live?.channel);
    return channel ? [{ channel, id: entry.id }] : [];
  });
  if (controller.view || matches.length === 0) return;
  /** @type {(channel: Channel, messages: number[][]) => Promise<void>} */
  const onMessages = (heardOn, messages) =>
    inOrder(async () => {
      const { id = "" } = matches.find(({ channel }) => keyOf(channel) === keyOf(heardOn)) ?? {};
      const channel = await hearInStorage(id, messages);
      if (channel) exchange?.update(channel);
      onChange();
    });
  const exchange = follow(
    matches.map(({ id }) => id).join(),
    () => new Exchange(address, { listed: matches.map(({ channel }) => channel) }, { onMessages }),
  );
}
