// Packs dist/ as parlour-site.zip, for a host who has neither Rust nor Node.

import fs from "node:fs";
import { zipSync } from "fflate";
import { filesIn } from "./files.js";

process.chdir("dist");
const files = filesIn(".").map((file) => [`parlour/${file}`, fs.readFileSync(file)]);
fs.writeFileSync("../parlour-site.zip", zipSync(Object.fromEntries(files), { level: 9 }));
