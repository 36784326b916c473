// Carries some live games to and from the relay. Rust seals each message, and judges each that comes.

import { sealLink } from "../../../parlour.js";
import { inOrder } from "../../../storage/database.js";
import { RelayConnection } from "./connection.js";

/**
 * @typedef {{ link: string, channel: Channel }} LiveGame
 *
 * @typedef {object} Listener
 * @property {(channel: Channel, messages: number[][]) => void} onMessages called with the latest on a game's topics
 * @property {() => void} [onConnection] called when `connection` may have changed
 */

export class Exchange {
  /** How things stand with the game that is open. @type {{ relay: RelayState, isFriendHere: boolean }} */
  connection = { relay: "connecting", isFriendHere: false };
  /** By the topic of this side, with the link that this connection last told. @type {Map<string, LiveGame & { told?: string }>} */
  #games = new Map();
  /** The latest message on each topic. @type {Map<string, number[]>} */
  #latest = new Map();
  /** The channel of the game that is open. @type {Channel | undefined} */
  #open;
  /** Counts the times that the relay was lost or left. */
  #losses = 0;
  #relay;
  #listener;

  /**
   * @param {string} address
   * @param {{ open: LiveGame } | { listed: LiveGame[] }} which the game on the board, or those of a list
   * @param {Listener} listener
   */
  constructor(address, which, listener) {
    this.#listener = listener;
    const games = "open" in which ? [which.open] : which.listed;
    for (const game of games) this.update(game);
    const open = "open" in which ? which.open.channel : undefined;
    const topics = games.flatMap(({ channel }) => [channel.own, channel.friends]);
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

  /** Takes a game's latest state, and tells the relay if that is news. @param {LiveGame} game */
  update({ link, channel }) {
    const game = { ...this.#games.get(channel.own), link, channel };
    this.#games.set(channel.own, game);
    if (this.connection.relay !== "up" || !channel.tells || link === game.told) return;
    game.told = link;
    const message = sealLink(channel.secrets, link);
    if (message) this.#relay.publish(channel.own, message);
  }

  close() {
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
      for (const game of this.#games.values()) this.update(game);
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
    this.#latest.set(topic, [...message]);
    for (const { channel } of [...this.#games.values()]) {
      const topics = [channel.own, channel.friends, channel.rematch];
      const messages = topics.map((it) => this.#latest.get(it)).filter((it) => it !== undefined);
      if (topics.includes(topic)) this.#listener.onMessages(channel, messages);
    }
  }

  /** @param {Partial<Exchange["connection"]>} news */
  #report(news) {
    this.connection = { ...this.connection, ...news };
    this.#listener.onConnection?.();
  }
}
