// The page: the shell, with every feature.

import { allFeatures } from "./features/index.js";
import { startShell } from "./shell/index.js";

export const start = () => startShell(allFeatures);
