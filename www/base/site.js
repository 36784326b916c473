// What the site says of itself. Only the site names a relay: a link never does.

/** @param {string} name */
const meta = (name) => document.querySelector(`meta[name="${name}"]`)?.getAttribute("content");

const relay = meta("relay");

/** The relay's WebSocket address, if there is a relay. */
export const relayAddress = relay ? new URL(relay, location.href).href.replace(/^http/, "ws") : undefined;

/** A link that others can open. It leaves out whatever a chat has added to the page's address. @param {string} route */
export const linkTo = (route) => `${meta("public-address") ?? location.origin + location.pathname}#/${route}`;

/**
 * One of the build's files that are loaded only when they are needed. A browser remembers that a
 * module has failed to load, so each further try has an address of its own.
 * @type {(file: string) => Promise<unknown>}
 */
export async function loadLater(file) {
  const tries = failures.get(file) ?? 0;
  try {
    return await import(new URL(tries ? `${file}#${tries}` : file, import.meta.url).href);
  } catch (error) {
    failures.set(file, tries + 1);
    throw error;
  }
}

/** @type {Map<string, number>} */
const failures = new Map();

/** Whether links would have an address that means "this device", which no friend can open. */
export const isOnlyLocal = () => /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(linkTo("")).hostname);
