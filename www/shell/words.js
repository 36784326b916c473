// The place for the status and for messages. It never grows, since that would move the board.

import { byId } from "../base/dom.js";

/** Words that do not fit are first set tighter, and then left to scroll. */
export function fitWords() {
  const words = byId("words");
  const overflows = () => words.scrollHeight > words.clientHeight + 1;
  words.className = "";
  if (overflows()) words.classList.add("tight");
  if (overflows()) words.classList.add("scrolling");
}

/** Scrolls to what is new. @param {"messages" | "standing"} part */
export function revealWords(part) {
  fitWords();
  byId("words").scrollTop = part === "messages" ? 0 : byId(part).offsetTop;
}

addEventListener("resize", fitWords);
