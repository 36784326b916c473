// Starts the page: everything that listens, and then the first screen.

import { byId } from "../base/dom.js";
import { closeOverlays, screenInput } from "../base/input.js";
import { language, speak } from "../base/language.js";
import { onNewDay } from "../base/time.js";
import { boardKeys } from "../stage/keyboard.js";
import { listenToPointer } from "../stage/pointer.js";
import { storageNews } from "../storage/database.js";
import { isOn } from "../storage/settings.js";
import { lasting } from "../storage/web-storage.js";
import { listenToButtons, run } from "./commands.js";
import { listenToConsole } from "./console/index.js";
import { controller } from "./controller.js";
import { features } from "./features.js";
import { offerLanguages } from "./languages.js";
import { announce, clearAlert, clearNotice } from "./notices.js";
import { goOffline } from "./offline.js";
import { showOfflineState } from "./offline-state.js";
import { listenForFiles, openSharedFile } from "./opening.js";
import { stage, touch } from "./play.js";
import { ready } from "./ready.js";
import { reportUnreadable } from "./recents/index.js";
import { followRoute, renewScreen } from "./router.js";
import { listenForSamples } from "./rules/index.js";
import { sharedCommands } from "./shared-commands.js";
import { listenForShortcuts } from "./shortcuts.js";
import { switchSound } from "./sound.js";
import { followTheme } from "./theme.js";
import { reportUnkept } from "./unkept.js";

async function catchUp() {
  await ready();
  await controller.catchUp();
  renewScreen();
}

function listen() {
  followTheme();
  byId("sound").onclick = () => switchSound(!isOn("sound"));
  const canvas = byId("canvas", HTMLCanvasElement);
  screenInput();
  listenToButtons();
  listenToPointer(canvas, stage, touch);
  listenForShortcuts(boardKeys(canvas, stage, touch, announce));
  listenToConsole();
  listenForFiles();
  listenForSamples();
  offerLanguages();
  reportUnkept(() => run("page.backUp"));

  addEventListener("hashchange", () => {
    closeOverlays();
    clearAlert();
    clearNotice("passing");
    followRoute();
  });
  storageNews.addEventListener("change", catchUp);
  onNewDay(catchUp);
  language.addEventListener("change", () => (controller.view ? controller.reword() : renewScreen()));
}

/** @param {Feature[]} list */
export async function startShell(list) {
  features.push({ commands: sharedCommands }, ...list);
  await speak(document.documentElement.lang);
  listen();
  // A player who has been here has the wasm at hand, and must not be shown a newcomer's home page first.
  const hasBeenHere = lasting.keys("").some((key) => key !== "setting:language");
  if (hasBeenHere) await ready();
  await Promise.all([followRoute(), ready()]);
  if (!hasBeenHere) renewScreen();
  byId("boot").remove();
  reportUnreadable();
  openSharedFile();
  // Storing the site can wait until the first board has been drawn.
  const keepSite = () => goOffline(showOfflineState);
  setTimeout(() => keepSite().catch((error) => console.warn("Parlour will not work offline:", error)), 1500);
}
