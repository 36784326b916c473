// Carries some live matches to and from the relay. Rust seals each message, and judges each that comes.

import { inOrder } from "../../../storage/database.js";
import { RelayConnection } from "./connection.js";

/**
 * @typedef {object} Listener
 * @property {(channel: Channel, messages: number[][]) => void} onMessages also called with none, for each new connection
 * @property {() => void} [onConnection] called when `connection` may have changed
 * @property {(name: string) => void} [onReaction] called for each of the friend's
 *
 * @typedef {object} Followed
 * @property {Channel} channel
 * @property {string} [told] what this connection last posted
 * @property {string} [retold] what it last posted again, after another device had replaced that
 */

/** What tells one match from the others. @param {Channel} channel */
export const keyOf = ({ topics }) => topics[0];

export class Exchange {
  /** How things stand with the match that is open. @type {Connection} */
  connection = { relay: "connecting", isFriendHere: false };
  /** @type {Map<string, Followed>} */
  #matches = new Map();
  /** The topics of presence, if a player has the match open. @type {string[]} */
  #presence;
  /** @type {Reactions | null} */
  #reactions;
  /** Counts the times that the relay was lost or left. */
  #losses = 0;
  #relay;
  #listener;

  /**
   * @param {string} address
   * @param {{ open: Channel } | { listed: Channel[] }} which the match on the board, or those of a list
   * @param {Listener} listener
   */
  constructor(address, which, listener) {
    const channels = "open" in which ? [which.open] : which.listed;
    this.#listener = listener;
    this.#presence = ("open" in which && which.open.presence) || [];
    this.#reactions = "open" in which ? which.open.reactions : null;
    for (const channel of channels) this.update(channel);
    this.#relay = new RelayConnection(address, {
      topics: [...channels.flatMap(({ topics }) => topics), ...this.#presence, ...(this.#reactions?.topics ?? [])],
      will: this.#presence[0],
      onMessage: (topic, message) => this.#receive(topic, message),
      onReady: () => this.#greet(),
      onLost: () => {
        this.#losses++;
        this.#report({ relay: "down", isFriendHere: false });
      },
    });
  }

  /** Takes a match's latest state, and tells the relay if that is news. @param {Channel} channel */
  update(channel) {
    const match = Object.assign(this.#matches.get(keyOf(channel)) ?? { channel }, { channel });
    this.#matches.set(keyOf(channel), match);
    this.#post(match);
  }

  /** @param {string} name */
  react(name) {
    const code = this.#reactions?.codes.find(([its]) => its === name)?.[1];
    if (code && this.#reactions) this.#relay.publish(this.#reactions.topics[0], code, false);
  }

  /** Anything but one of the fixed codes is ignored. @param {Uint8Array} bytes */
  #hearReaction(bytes) {
    const heard = new TextDecoder().decode(bytes);
    const name = this.#reactions?.codes.find(([, code]) => code === heard)?.[0];
    if (name) this.#listener.onReaction?.(name);
  }

  close() {
    this.#losses++;
    this.#relay.close();
  }

  /** @param {Followed} match */
  #post(match) {
    const { post } = match.channel;
    if (this.connection.relay !== "up" || !post || match.told === `${post.message}`) return;
    match.told = `${post.message}`;
    this.#relay.publish(post.topic, Uint8Array.from(post.message));
  }

  /** What has come from the relay is merged before anything is told over it. */
  #greet() {
    const losses = this.#losses;
    for (const { channel } of this.#matches.values()) this.#listener.onMessages(channel, []);
    inOrder(async () => {
      if (losses !== this.#losses) return;
      for (const match of this.#matches.values()) match.told = undefined;
      this.#report({ relay: "up" });
      this.#sayHere();
      for (const match of this.#matches.values()) this.#post(match);
    });
  }

  #sayHere() {
    if (this.#presence.length && this.connection.relay === "up") this.#relay.publish(this.#presence[0], "1");
  }

  /** @type {(topic: string, bytes: Uint8Array) => void} */
  #receive(topic, bytes) {
    const [own, friends] = this.#presence;
    if (topic === this.#reactions?.topics[1]) return this.#hearReaction(bytes);
    if (topic === friends) return this.#report({ isFriendHere: bytes.length > 0 });
    // Another tab of the player's has gone, and this one has not.
    if (topic === own) return bytes.length ? undefined : this.#sayHere();
    const match = [...this.#matches.values()].find(({ channel }) => channel.topics.includes(topic));
    if (!match) return;
    this.#listener.onMessages(match.channel, [[...bytes]]);
    if (topic === match.channel.post?.topic && `${bytes}` !== match.told) inOrder(async () => this.#retell(match));
  }

  /** Only once for each message, or two devices could replace each other's for ever. @param {Followed} match */
  #retell(match) {
    if (match.retold === match.told) return;
    match.retold = match.told;
    match.told = undefined;
    this.#post(match);
  }

  /** @param {Partial<Connection>} news */
  #report(news) {
    this.connection = { ...this.connection, ...news };
    this.#listener.onConnection?.();
  }
}
