// What the site says of itself. Only the site names a relay: a link never does.

/** @param {string} attribute */
const meta = (attribute) => document.querySelector(`meta[${attribute}]`)?.getAttribute("content") ?? "";

const policy = meta('http-equiv="Content-Security-Policy"');
const ownRelay = meta('name="own-relay"');

/** The relay's WebSocket address, if there is a relay. A host names it in the policy, and scripts/serve has its own. */
export const relayAddress = ownRelay
  ? new URL(ownRelay, location.href).href.replace(/^http/, "ws")
  : /wss?:\/\/[^\s;]+/.exec(policy)?.[0];

/** The site's public address is given as a part of its preview picture's. */
const publicAddress = () => /^https?:.*\//.exec(meta('property="og:image"'))?.[0];

/** @param {string} address */
const meansThisDevice = (address) => /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname);

/**
 * A link that others can open. It leaves out whatever a chat has added to the page's address. The public
 * address is a last resort, since a mistake in it would send an invitation's secret elsewhere.
 * @param {string} route
 */
export function linkTo(route) {
  const own = location.origin + location.pathname;
  return `${(meansThisDevice(own) && publicAddress()) || own}#/${route}`;
}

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
export const isOnlyLocal = () => meansThisDevice(linkTo(""));
