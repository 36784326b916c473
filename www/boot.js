// A classic script, so that it runs even where modules cannot, and can say why nothing else does.

function chosenLanguage() {
  try {
    return localStorage.getItem("parlour:setting:language") || "";
  } catch {
    return "";
  }
}

const wanted = [chosenLanguage(), ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());
document.documentElement.lang = wanted.find((tag) => Object.keys(LANGUAGES).includes(tag)) || "en";

/** Popovers are the newest thing that the page needs: see docs/development.md. */
const isCapable = () => "popover" in HTMLElement.prototype && typeof WebAssembly === "object" && "Worker" in window;

/** @param {"failed" | "too-old"} why */
function explain(why) {
  for (const screen of document.querySelectorAll("main")) {
    screen.hidden = screen.id !== "boot";
    screen.classList.add(why);
  }
}

addEventListener("DOMContentLoaded", () => {
  if (!isCapable()) return explain("too-old");
  import("./main.js")
    .then(({ start }) => start())
    .catch((error) => {
      console.error(error);
      explain("failed");
    });
});
