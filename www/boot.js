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

addEventListener("DOMContentLoaded", () =>
  import("./main.js")
    .then(({ start }) => start())
    .catch((error) => {
      console.error(error);
      for (const screen of document.querySelectorAll("main")) {
        screen.hidden = screen.id !== "boot";
        screen.classList.add("failed");
      }
    }),
);
