// The title, the status line and the offers under it.

import { byId, element, fill, setText } from "../base/dom.js";
import { say } from "../base/language.js";
import { features } from "./features.js";
import { nameTab } from "./notices.js";
import { fitWords, revealWords } from "./words.js";

/** @param {View} view */
export function showTitle(view) {
  const title = say(`${view.game}-title`);
  nameTab(
    `${title} · Parlour`,
    features.some((feature) => feature.isAwaited?.(view)),
  );
  setText(byId("title"), title);
  setText(byId("subtitle"), view.title);
  byId("canvas").ariaLabel = say("board-label", { title });
  Object.assign(byId("game").dataset, { seats: view.seats.length, mode: view.top });
}

/** @param {View} view */
export function showStatus({ status, ending }) {
  const { headline, detail, tone, offers } = status;
  const isNews = byId("detail").textContent !== detail;
  setText(byId("headline"), headline);
  setText(byId("detail"), detail);
  Object.assign(byId("status").dataset, { tone, ending: ending ?? "" });
  byId("report").dataset.result = ending ?? "";
  fill(byId("offers"), offers, () =>
    offers.map(({ label, command, isPrimary }) => {
      const offer = element("button", { className: isPrimary ? "primary" : "" }, label);
      offer.dataset.command = command;
      return offer;
    }),
  );
  // A hint or a refusal must not be left under an older message.
  if (isNews) revealWords(tone === "plain" ? "messages" : "standing");
  else fitWords();
}

/** Has a result's card arrive once the last piece has landed. @param {number} milliseconds */
export function delayResult(milliseconds) {
  byId("report").style.setProperty("--until-rest", `${milliseconds}ms`);
}
