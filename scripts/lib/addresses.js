// Writes into the page where its relay is, and where others can reach it. A host can make the same
// edits by hand, as the top of index.html says.

/** @param {string} text */
export const escaped = (text) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The page finds its relay in its policy, so the two cannot differ. @type {(page: string, relay: string) => string} */
export const withRelay = (page, relay) =>
  page.replace(/connect-src [^;]*/, () => `connect-src 'self' ${escaped(relay)}`);

/**
 * A relay at a path of the page's own server, which the policy allows as 'self'.
 * @type {(page: string, path: string) => string}
 */
export const withOwnRelay = (page, path) =>
  page
    .replace(/connect-src [^;]*/, "connect-src 'self'")
    .replace("</head>", () => `<meta name="own-relay" content="${escaped(path)}">\n</head>`);

/** Chats fetch a preview picture only from a whole address. @type {(page: string, url: string) => string} */
export function withPublicAddress(page, url) {
  const picture = `"og:image" content="${escaped(new URL("preview.jpg", url).href)}"`;
  return page.replace(/"og:image" content="[^"]*"/, () => picture);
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
