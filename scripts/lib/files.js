// The files of a folder, as the build sees them.

import fs from "node:fs";
import path from "node:path";

/** All the way down, without hidden ones such as macOS's `.DS_Store`. @param {string} folder */
export const filesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => !path.basename(file).startsWith("."))
    .map((file) => path.posix.join(folder, ...file.split(path.sep)))
    .filter((file) => fs.statSync(file).isFile())
    .sort();
