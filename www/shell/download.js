// Files for the player to keep.

import { element } from "../base/dom.js";
import { clearNotice, showNotice } from "./notices.js";

/** @param {File} file */
function save(file) {
  const href = URL.createObjectURL(file);
  element("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Download} download */
export function download({ name, text, caveat }) {
  const file = new File([text], name, { type: name.endsWith(".json") ? "application/json" : "text/plain" });
  // In an app that is installed on iOS, a download opens a preview with no way back.
  const mustShare = "standalone" in navigator && navigator.standalone && navigator.canShare?.({ files: [file] });
  if (mustShare) navigator.share({ files: [file] }).catch((error) => error.name === "AbortError" || save(file));
  else save(file);
  if (caveat) showNotice(caveat);
  else clearNotice("passing");
}
