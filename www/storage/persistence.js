// Some browsers clear a site's storage after a week without a visit, unless the site has asked them not to.

import { today } from "../base/time.js";
import { inOrder } from "./database.js";
import { lasting } from "./web-storage.js";

/** A browser that refuses today may agree tomorrow. The date is no setting, since it must stay out of backups. */
export function askToPersist() {
  if (lasting.get("asked-to-persist") === today()) return;
  lasting.set("asked-to-persist", today());
  navigator.storage?.persist?.().catch(() => undefined);
}

/** Whether there is something to lose, and the browser has not agreed to keep it. */
export const mayBeCleared = () =>
  inOrder(async () => {
    const isKept = await navigator.storage?.persisted?.().catch(() => false);
    return !isKept && lasting.get("asked-to-persist") !== null;
  });
