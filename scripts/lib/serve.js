// The command line of scripts/serve.

import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { serve } from "./static-server.js";

/** @type {(message: string, status: number) => never} */
function stop(message, status) {
  (status ? console.error : console.log)(message);
  process.exit(status);
}

function options() {
  const usage = "usage: scripts/serve [--port N] [--host ADDRESS]";
  try {
    const { values } = parseArgs({
      options: { port: { type: "string", default: "8080" }, host: { type: "string" }, help: { type: "boolean" } },
    });
    if (values.help) stop(usage, 0);
    if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) throw new Error("The port is a number up to 65535.");
    return { port: Number(values.port), host: values.host };
  } catch (error) {
    stop(`${/** @type {Error} */ (error).message}\n${usage}`, 2);
  }
}

const wanted = options();
try {
  // Windows cannot run a script by its name.
  execFileSync("bash", ["scripts/build"], { stdio: "inherit" });
  const { url } = await serve("dist", wanted);
  console.log(`Parlour is at ${url} (Ctrl-C stops it)`);
} catch (error) {
  const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
  stop(code === "EADDRINUSE" ? `Port ${wanted.port} is in use. Choose another with --port.` : message, 1);
}
