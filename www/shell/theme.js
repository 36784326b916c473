// Light or dark, as the player or else the system has it.

import { colour } from "../boards/paint.js";
import { redrawAfresh } from "../stage/surface.js";
import { remember, setting } from "../storage/settings.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export const chosenTheme = () => ["light", "dark"].find((theme) => theme === setting("theme")) ?? "system";

export function showTheme() {
  const [root, chosen] = [document.documentElement, chosenTheme()];
  const theme = chosen === "system" ? (systemIsDark.matches ? "dark" : "light") : chosen;
  if (root.dataset.theme !== theme) {
    root.dataset.theme = theme;
    redrawAfresh();
  }
  document.querySelector("meta[name='theme-color']")?.setAttribute("content", colour("table"));
}

/** @param {string} theme */
export function chooseTheme(theme) {
  remember("theme", theme);
  showTheme();
}

export function followTheme() {
  showTheme();
  systemIsDark.addEventListener("change", showTheme);
  // Another tab may choose.
  addEventListener("storage", showTheme);
}
