// Web storage that cannot fail, for what has to be read at once: settings, and which game a tab is in.
// What the browser will not keep is kept in memory for this visit.

const PREFIX = "parlour:";

class WebStorage {
  /** @type {Map<string, string>} */
  #unkept = new Map();
  #area;

  /** @param {() => Storage} area even naming a blocked storage throws */
  constructor(area) {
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
   * Says whether the browser kept it.
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    const isKept = this.#attempt((area) => area.setItem(PREFIX + key, value) ?? true) ?? false;
    if (isKept) this.#unkept.delete(key);
    else this.#unkept.set(key, value);
    return isKept;
  }

  /** @param {string} key */
  remove(key) {
    this.#unkept.delete(key);
    this.#attempt((area) => area.removeItem(PREFIX + key));
  }

  /** @param {string} prefix */
  keys(prefix) {
    const kept = (this.#attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX + prefix));
    const unkept = [...this.#unkept.keys()].filter((key) => key.startsWith(prefix));
    return [...new Set([...kept.map((key) => key.slice(PREFIX.length)), ...unkept])];
  }

  /** Every key with this prefix, and its value. @type {(prefix: string) => [string, string][]} */
  entries(prefix) {
    return this.keys(prefix).map((key) => [key, this.get(key) ?? ""]);
  }
}

export const lasting = new WebStorage(() => localStorage);
export const thisTab = new WebStorage(() => sessionStorage);

/** A key that no other tab will think of. @param {string} prefix */
export function newKey(prefix) {
  return `${prefix}${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}
