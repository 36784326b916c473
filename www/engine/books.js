// Fetches the engines' books, and keeps them for use offline. They outlive updates of the page, so a
// book in a new format needs a new name.

/** @param {string} game */
const addressOf = (game) => new URL(`../../books/${game}.bin`, import.meta.url);

/** Caches are missing on plain HTTP, and may be blocked anywhere. */
const shelf = async () => globalThis.caches?.open("parlour-books").catch(() => undefined);

/** @param {string} game */
export async function fetchBook(game) {
  const [address, cache] = [addressOf(game), await shelf()];
  const kept = await cache?.match(address);
  // Not from the HTTP cache, which could hand back a damaged copy for ever.
  const response = kept ?? (await fetch(address, { cache: "no-store" }));
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (!kept) await cache?.put(address, new Response(bytes)).catch(() => undefined);
  return bytes;
}

/** @param {string} game */
export async function forgetBook(game) {
  await (await shelf())?.delete(addressOf(game));
}
