// The command line of scripts/serve.

import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";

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
  // The relay needs packages that the build has only now fetched.
  const { serve } = await import("./static-server.js");
  const { url, networkUrls } = await serve("dist", { ...wanted, compresses: true, relay: {} });
  console.log(`Parlour is at ${url} (Ctrl-C stops it)`);
  if (networkUrls.length) console.log(`On this network, open ${networkUrls.join(" or ")} on each device.`);
  else if (!wanted.host) console.log("To play a friend on another device, add --host 0.0.0.0.");
} catch (error) {
  const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
  stop(code === "EADDRINUSE" ? `Port ${wanted.port} is in use. Choose another with --port.` : message, 1);
}
