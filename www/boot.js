// A classic script, so that it runs even where modules cannot, and can say why nothing else does.

/** @param {string} name */
function chosen(name) {
  try {
    return localStorage.getItem(`parlour:setting:${name}`) || "";
  } catch {
    return "";
  }
}

const wanted = [chosen("language"), ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());
document.documentElement.lang = wanted.find((tag) => Object.keys(LANGUAGES).includes(tag)) || "en";
const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
document.documentElement.dataset.theme = ["light", "dark"].find((it) => it === chosen("theme")) ?? systemTheme;

/** Popovers are the newest thing that the page needs: see docs/development.md. */
const isCapable = () => "popover" in HTMLElement.prototype && typeof WebAssembly === "object" && "Worker" in window;

/** @param {"failed" | "too-old"} why */
function explain(why) {
  for (const screen of document.querySelectorAll("main")) {
    screen.hidden = screen.id !== "boot";
    screen.classList.add(why);
  }
}

/** The first words are on the screen before the wasm takes the line. A hidden tab paints nothing. */
const firstPaint = () =>
  new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
    setTimeout(resolve, document.hidden ? 0 : 400);
  });

const bootAddress = /** @type {HTMLScriptElement} */ (document.currentScript).src;

/** Only the home page can be shown without the wasm, so any other asks for it before the scripts have come. */
function askForWasm() {
  if (location.hash.length > "#/".length) window.earlyWasm = fetch(new URL("parlour-web_bg.wasm", bootAddress));
}

addEventListener("DOMContentLoaded", () => {
  if (!isCapable()) return explain("too-old");
  firstPaint()
    .then(askForWasm)
    .then(() => import("./main.js"))
    .then(({ start }) => start())
    .catch((error) => {
      console.error(error);
      explain("failed");
    });
});
