// Writes into the page where its relay is, and where others can reach it. The build does this for a
// hosted site, and scripts/serve does it as it serves.

/** @param {string} text */
export const escaped = (text) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** @type {(page: string, name: string, content: string) => string} */
function withMeta(page, name, content) {
  const others = page.replace(new RegExp(`<meta name="${name}"[^>]*>\n`), "");
  return others.replace("</head>", () => `<meta name="${name}" content="${escaped(content)}">\n</head>`);
}

/** The policy lets the page connect to that relay, and to no other. @type {(page: string, relay: string) => string} */
export function withRelay(page, relay) {
  const { origin, pathname } = new URL(relay, "ws://own");
  const source = URL.canParse(relay) ? ` ${origin}${pathname}` : "";
  return withMeta(page, "relay", relay).replace(/connect-src [^;]*/, () => `connect-src 'self'${escaped(source)}`);
}

/** Chats fetch a preview picture only from a whole address. @type {(page: string, url: string) => string} */
export function withPublicAddress(page, url) {
  const picture = `"og:image" content="${escaped(new URL("preview.jpg", url).href)}"`;
  return withMeta(page, "public-address", url).replace(/"og:image" content="[^"]*"/, () => picture);
}

/**
 * The address in an environment variable, if that is set. It throws if it is of another kind.
 * @type {(name: string, scheme: "ws" | "http") => string | undefined}
 */
export function addressIn(name, scheme) {
  const text = process.env[name];
  if (!text) return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isPlain = url && !url.username && !url.password && !url.hash && !/[;,']/.test(url.href);
  if (isPlain && [`${scheme}:`, `${scheme}s:`].includes(url.protocol)) return url.href;
  throw new Error(`${name} must be an address such as ${scheme}s://example.org/, with no password. It is "${text}".`);
}
