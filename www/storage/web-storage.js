// Web storage that cannot fail. What the browser will not keep is kept in memory for this visit.

const PREFIX = "parlour:";

class Store extends EventTarget {
  /** @type {Map<string, string>} */
  #unkept = new Map();
  #area;

  /** @param {() => Storage} area even naming a blocked storage throws */
  constructor(area) {
    super();
    this.#area = area;
  }

  /**
   * @template T
   * @param {(area: Storage) => T} use
   */
  #attempt(use) {
    try {
      return use(this.#area());
    } catch {
      return undefined;
    }
  }

  /** @param {string} key */
  get(key) {
    return this.#unkept.get(key) ?? this.#attempt((area) => area.getItem(PREFIX + key)) ?? null;
  }

  /**
   * Fires `refused` if the browser will not keep the value.
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    const isKept = this.#attempt((area) => {
      area.setItem(PREFIX + key, value);
      return true;
    });
    if (isKept) return void this.#unkept.delete(key);
    this.#unkept.set(key, value);
    this.dispatchEvent(new Event("refused"));
  }

  /** @param {string} key */
  remove(key) {
    this.#unkept.delete(key);
    this.#attempt((area) => area.removeItem(PREFIX + key));
  }

  /** @param {string} prefix */
  keys(prefix) {
    const kept = (this.#attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
    const all = new Set([...kept.map((key) => key.slice(PREFIX.length)), ...this.#unkept.keys()]);
    return [...all].filter((key) => key.startsWith(prefix));
  }
}

export const lasting = new Store(() => localStorage);
export const thisTab = new Store(() => sessionStorage);

/** A key that no other tab will think of. @param {string} prefix */
export function newKey(prefix) {
  return `${prefix}${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}
