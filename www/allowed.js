// Whether a command may be given. Rust decides for the table; these commands are the page's own.

export const PAGE_COMMANDS = /** @type {const} */ ([
  "openFile",
  "solveMyLevel",
  "choosePicture",
  "enterByHand",
  "pasteLink",
  "recents",
  "backUp",
  "rules",
  "settings",
  "shortcuts",
  "closeConsole",
  "nextLevel",
  "qrCode",
]);

/** A pack of any game has a list of its levels. @type {(command: string, view: View, pack?: PackLevel) => boolean} */
export const isAllowed = (command, view, pack) =>
  [...view.allowed, ...PAGE_COMMANDS, ...(pack ? ["levels"] : [])].includes(command);
