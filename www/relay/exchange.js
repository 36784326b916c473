// Carries some live games between storage and the relay. Rust seals each message, and merges each
// that comes.

import { channelOf, hearMessages, sealLink } from "../parlour.js";
import { games, inOrder } from "../storage/database.js";
import { RelayConnection } from "./connection.js";

/**
 * @typedef {object} Game
 * @property {Stored} play
 * @property {Channel} channel
 * @property {string} [told] the link that this connection last told the relay
 *
 * @typedef {object} Listener
 * @property {(play: Stored) => void} onAhead called with a game that has more than was last given
 * @property {() => void} [onConnection] called when `connection` may have changed
 */

export class Exchange {
  /** How things stand with the game that is open. @type {Connection} */
  connection = { relay: "connecting", isFriendHere: false, hasRematch: false };
  /** By the topic of this side. @type {Map<string, Game>} */
  #games = new Map();
  /** The latest message on each topic. @type {Map<string, Uint8Array>} */
  #latest = new Map();
  /** The channel of the game that is open. @type {Channel | undefined} */
  #open;
  /** Counts the times that the relay was lost or left. */
  #losses = 0;
  #isClosed = false;
  #relay;
  #listener;

  /**
   * @param {string} address
   * @param {{ open: Stored } | { listed: Stored[] }} which the game on the board, or those of a list
   * @param {Listener} listener
   */
  constructor(address, which, listener) {
    this.#listener = listener;
    for (const play of "open" in which ? [which.open] : which.listed) this.update(play);
    const channels = [...this.#games.values()].map(({ channel }) => channel);
    const open = "open" in which ? channels[0] : undefined;
    const topics = channels.flatMap(({ own, friends }) => [own, friends]);
    this.#open = open;
    this.#relay = new RelayConnection(address, {
      topics: open ? [...topics, open.rematch, open.ownPresence, open.friendsPresence] : topics,
      will: open?.isSeated ? open.ownPresence : undefined,
      onMessage: (topic, message) => this.#receive(topic, message),
      onReady: () => this.#greet(),
      onLost: () => {
        this.#losses++;
        this.#report({ relay: "down", isFriendHere: false });
      },
    });
  }

  /** Takes a game's latest state, and tells the relay if that is news. @param {Stored} play */
  update(play) {
    const channel = channelOf(play);
    if (!channel) return;
    const game = { ...this.#games.get(channel.own), play, channel };
    this.#games.set(channel.own, game);
    if (this.connection.relay !== "up" || !channel.link || channel.link === game.told) return;
    game.told = channel.link;
    const message = sealLink(play);
    if (message) this.#relay.publish(channel.own, message);
  }

  close() {
    this.#isClosed = true;
    this.#losses++;
    this.#relay.close();
  }

  /** What the relay had kept is merged before anything is told over it. */
  #greet() {
    const losses = this.#losses;
    inOrder(async () => {
      if (losses !== this.#losses) return;
      for (const game of this.#games.values()) game.told = undefined;
      this.#report({ relay: "up" });
      this.#sayHere();
      for (const { play } of this.#games.values()) this.update(play);
    });
  }

  #sayHere() {
    if (this.#open?.isSeated && this.connection.relay === "up") this.#relay.publish(this.#open.ownPresence, "1");
  }

  /** @type {(topic: string, message: Uint8Array) => void} */
  #receive(topic, message) {
    if (topic === this.#open?.friendsPresence) return this.#report({ isFriendHere: message.length > 0 });
    // Another tab of the player's has gone, and this one has not.
    if (topic === this.#open?.ownPresence) return message.length ? undefined : this.#sayHere();
    this.#latest.set(topic, message);
    for (const [own, { channel }] of this.#games)
      if ([own, channel.friends, channel.rematch].includes(topic)) inOrder(() => this.#merge(own));
  }

  /** @param {string} own the game's topic */
  async #merge(own) {
    const game = this.#games.get(own);
    if (!game || this.#isClosed) return;
    const { play, channel } = game;
    const messages = [own, channel.friends, channel.rematch].flatMap((it) => this.#latest.get(it) ?? []);
    const search = { index: "friend", range: play.settings.friend?.id };
    const { ahead, hasRematch } = await games.change(search, (found) => hearMessages(found, play, messages));
    if (this.#isClosed) return;
    if (ahead) this.#listener.onAhead(ahead);
    if (hasRematch) this.#report({ hasRematch });
  }

  /** @param {Partial<Connection>} news */
  #report(news) {
    this.connection = { ...this.connection, ...news };
    this.#listener.onConnection?.();
  }
}
