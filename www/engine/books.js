// Fetches the engines' books, and keeps them for use offline. They outlive updates of the page, so
// the engines go on reading every edition.

/** How long the line may be silent before an attempt is given up, and the pause before the next. */
const [STALL, PAUSE] = [6000, 500];
const ATTEMPTS = 2;

/** The address is from main.js, into which this module is bundled. @param {Kind} game */
const addressOf = (game) => new URL(`../books/${game}.bin`, import.meta.url);

/** Caches are missing on plain HTTP, and may be blocked anywhere. */
const openCache = async () => globalThis.caches?.open("parlour-books").catch(() => undefined);

/** One that cannot be read is as good as missing. @param {Kind} game */
export const keptBook = (game) =>
  openCache()
    .then((cache) => cache?.match(addressOf(game)))
    .then((response) => response?.blob())
    .catch(() => undefined);

/**
 * Whether a kept book is the one that this build came with. Wherever a book can be kept, there is
 * `crypto.subtle` too.
 * @type {(game: Kind, kept: Blob) => Promise<boolean>}
 */
export const isLatestEdition = (game, kept) =>
  kept
    .arrayBuffer()
    .then((bytes) => crypto.subtle.digest("SHA-256", bytes))
    .then((hash) => btoa(String.fromCharCode(...new Uint8Array(hash))) === BOOK_HASHES[game])
    .catch(() => false);

/** @type {(game: Kind, book: Blob) => Promise<void>} */
export async function keepBook(game, book) {
  await (await openCache())?.put(addressOf(game), new Response(book)).catch(() => undefined);
}

/** @param {Kind} game */
export async function forgetBook(game) {
  await (await openCache())?.delete(addressOf(game));
}

/** @type {(game: Kind, onProgress: (bytes: number) => void) => Promise<Blob>} */
async function download(game, onProgress) {
  const abort = new AbortController();
  let [timer, bytes] = [0, 0];
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => abort.abort(), STALL);
  };
  const counter = new TransformStream({
    transform(chunk, stream) {
      wait();
      bytes += chunk.length;
      onProgress(bytes);
      stream.enqueue(chunk);
    },
  });
  try {
    wait();
    // Not from the HTTP cache, which could hand back a damaged copy for ever.
    const response = await fetch(addressOf(game), { cache: "no-store", signal: abort.signal });
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    return await new Response(response.body?.pipeThrough(counter)).blob();
  } finally {
    clearTimeout(timer);
  }
}

/** A slow line may take as long as it needs. @type {(game: Kind, onProgress: (bytes: number) => void) => Promise<Blob>} */
export async function fetchBook(game, onProgress) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await download(game, onProgress);
    } catch (error) {
      if (attempt === ATTEMPTS) throw error;
      await new Promise((resume) => setTimeout(resume, PAUSE));
    }
  }
}
