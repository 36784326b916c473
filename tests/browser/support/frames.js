// The frames that the page asks for. A picture that has stopped changing may only be waiting for a late one.

import { expect } from "./app.js";

/** Call it before the page is opened. */
export async function watchFrames(page) {
  await page.addInitScript(() => {
    const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
    const watched = { count: 0, pending: new Set() };
    globalThis.watchedFrames = watched;
    globalThis.requestAnimationFrame = (callback) => {
      const id = request((time) => {
        watched.pending.delete(id);
        callback(time);
      });
      watched.count++;
      watched.pending.add(id);
      return id;
    };
    globalThis.cancelAnimationFrame = (id) => {
      watched.pending.delete(id);
      cancel(id);
    };
  });
  const count = () => page.evaluate(() => globalThis.watchedFrames.count);
  const stop = () => expect.poll(() => page.evaluate(() => globalThis.watchedFrames.pending.size)).toBe(0);
  return {
    /** Waits until no frame is asked for. */
    stop,
    /** How many frames an action leads to. */
    async during(action) {
      await stop();
      const before = await count();
      await action();
      await stop();
      return (await count()) - before;
    },
  };
}
