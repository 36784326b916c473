// The calendar, and long jobs that leave the page free to answer.

/** How many milliseconds a job may hold the page's thread. */
const SLICE = 25;

/** The player's own calendar date, as in 2026-12-25. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** A timer stands still while a device sleeps, so the date is looked at on waking too. @param {() => void} listener */
export function onNewDay(listener) {
  let known = today();
  const look = () => {
    if (known === today()) return;
    known = today();
    listener();
  };
  setInterval(look, 60_000);
  document.addEventListener("visibilitychange", look);
}

export const nextTask = () => new Promise((resume) => setTimeout(resume));

/**
 * Gives the items one by one, and lets the page answer now and then.
 * @template T
 * @param {Iterable<T>} items
 */
export async function* inSlices(items) {
  let deadline = performance.now() + SLICE;
  for (const item of items) {
    yield item;
    if (performance.now() < deadline) continue;
    await nextTask();
    deadline = performance.now() + SLICE;
  }
}
