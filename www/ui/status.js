// The status line, the offers under it, and the state of the buttons.

import { byId, element, fill, setText } from "../dom.js";
import { focusBoard } from "../input.js";
import { say } from "../language.js";
import { isOn } from "../storage/settings.js";
import { starsPicture } from "./stars.js";

/**
 * @param {string} command
 * @param {(button: HTMLButtonElement) => void} update
 */
function forButtons(command, update) {
  for (const button of document.querySelectorAll(`[data-command=${command}]`))
    update(/** @type {HTMLButtonElement} */ (button));
}

/** A button that goes away or out of use hands the focus to the board. @param {() => void} update */
function keepingFocus(update) {
  const focused = document.activeElement;
  const wasInUse = focused instanceof HTMLButtonElement && focused.matches(":focus-visible");
  update();
  if (wasInUse && (!focused.isConnected || focused.disabled)) focusBoard();
}

/**
 * @param {View} view
 * @param {PackPlace} [pack]
 */
export function showStatus(view, pack) {
  const { headline, detail, tone } = view.status;
  setText(byId("headline"), headline);
  setText(byId("detail"), detail);
  byId("status").dataset.tone = tone;
  byId("status").dataset.ending = view.play?.ending ?? "";
  const title = view.play?.title ?? say("editor");
  setText(byId("subtitle"), pack ? say("title-in-pack", { title, level: pack.level + 1, levels: pack.levels }) : title);

  const hasNext = view.isOver && pack && pack.level + 1 < pack.levels;
  const offers = view.status.offers.map((offer) =>
    hasNext && offer.command === "playAgain" ? { ...offer, label: say("next-level"), command: "nextLevel" } : offer,
  );
  const stars = view.play?.stars ?? null;
  fill(byId("earned"), stars, () => (stars === null ? [] : [starsPicture(stars)]));
  keepingFocus(() => {
    fill(byId("offers"), offers, () =>
      offers.map(({ label, command, isPrimary }) => {
        const offer = element("button", { className: isPrimary ? "primary" : "" }, label);
        offer.dataset.command = command;
        return offer;
      }),
    );
    showButtons(view, Boolean(pack));
  });
}

/** @type {(view: View, isInPack: boolean) => void} */
function showButtons({ play, editor, seats, canUndo, canRedo, isOver }, isInPack) {
  const isComplete = !editor || editor.isLegal;
  const isGame = play !== null && !play.lesson;
  const isSolitaire = isGame && seats.length === 0;
  const isSealed = play?.isByLink && !play.isFinished;
  const enabled = {
    undo: canUndo,
    redo: canRedo,
    nudge: play && !isOver && !isSealed,
    analyse: isGame && !isSealed,
    review: isGame && !isSealed,
    restart: play && !play.isByLink,
    puzzles: play,
    downloadBoard: isComplete,
    downloadGame: isComplete,
    share: isComplete,
    playDraft: isComplete,
    solveDraft: isComplete,
  };
  const shown = {
    edit: play && !isSealed,
    console: play,
    giveUp: isSealed,
    levels: isInPack || isSolitaire,
    emblems: seats.length === 0,
    showFewest: isSolitaire,
    showSolution: isSolitaire,
    deadEnds: isSolitaire,
    blunders: isGame && seats.length > 0 && !play.isByLink,
  };
  const pressed = {
    analyse: Boolean(play?.marks),
    sound: isOn("sound"),
    emblems: isOn("emblems"),
    deadEnds: isOn("deadEnds"),
    blunders: isOn("blunders"),
  };
  for (const [command, state] of Object.entries(enabled))
    forButtons(command, (button) => Object.assign(button, { disabled: !state }));
  for (const [command, state] of Object.entries(shown))
    forButtons(command, (button) => Object.assign(button, { hidden: !state }));
  for (const [command, state] of Object.entries(pressed))
    forButtons(command, (button) => button.setAttribute("aria-pressed", `${state}`));
  byId("game").dataset.seats = `${seats.length}`;
  const modes = { editor, making: play?.isBeingMade, solution: play?.isSolution, lesson: play?.lesson };
  byId("game").dataset.mode = Object.entries(modes).find(([, holds]) => holds)?.[0] ?? "play";
}
