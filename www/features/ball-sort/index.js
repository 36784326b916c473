// Ball Sort's own ways to play: levels, solutions, and finding out the hidden balls of another app.

import { openDialog } from "../../base/dialog.js";
import { byId } from "../../base/dom.js";
import { say } from "../../base/language.js";
import { act, controller } from "../../shell/controller.js";
import { showAlert } from "../../shell/notices.js";
import { pickFile } from "../../shell/opening.js";
import { lastPreset, usualOptions } from "../../shell/usual-options.js";
import { currentEntry, peek } from "../../storage/entries.js";
import { enterByHand, openDraft, readPicture } from "../editor/index.js";
import { showAnswers } from "./answers.js";
import { chapterOf, lookOf, nameOf } from "./chapters.js";
import { isLevel, levelCommands, showLevel } from "./level.js";
import { askForLevel, GAME, nextLevel, openLevel } from "./levels.js";
import { followPicture, waterSwitch } from "./look.js";
import { pauseBetweenSteps, showSpeed, showSteps, stepsOf } from "./steps.js";

/** @param {View | undefined} view */
const isSurveying = (view) => view?.top === "survey";

/** @param {Blob} file */
async function addToSurvey(file) {
  const reading = await readPicture(file);
  if (!reading) return;
  const { draft, picture } = reading;
  if (act({ survey: { addPicture: { draft } } })?.cue !== "refusal") return picture.close();
  const openInEditor = () => openDraft(draft, reading);
  showAlert(() => ({ text: say("survey-other-level"), action: [say("survey-as-new-level"), openInEditor] }));
}

const askForOwnLevel = () => openDialog("solve-dialog", say("solve-my-level"));

/** @type {Feature} */
export const ballSort = {
  commands: {
    ...levelCommands,
    "start.solution": { keepsFocus: true, inGame: () => act({ start: { solution: { plays: true } } }) },
    "solution.play": { keepsFocus: true },
    "solution.pause": { keepsFocus: true },
    "survey.addPicture": { inGame: () => pickFile("image/*") },
    // In a solution that answers have led to, Undo takes the last answer back.
    "table.undo": { when: ({ allowed }) => allowed.includes("survey.takeBack"), isInBar: () => false },
    "page.rules": { when: (view) => isSurveying(view) || isLevel(view), isInBar: () => false },
    "page.solveMyLevel": { anywhere: askForOwnLevel, isInMenu: ({ game }) => game === GAME },
    "page.water": waterSwitch,
    "page.enterByHand": { anywhere: () => enterByHand(GAME) },
  },

  show(change) {
    const { view } = change;
    followPicture(change);
    showLevel(view);
    showAnswers(view);
    showSpeed(view);
    byId("steps").hidden = stepsOf(view).length === 0;
  },

  showBySpots: showSteps,
  pause: ({ top }) => (top === "solution" ? pauseBetweenSteps() : undefined),

  beforeTouch({ allowed }) {
    if (allowed.includes("solution.pause")) act({ solution: "pause" });
  },

  openPicture: (file) => (isSurveying(controller.view) ? addToSurvey(file) : undefined),

  /** It may be the next picture of a level that is being found out. */
  async beforeSharedFile() {
    const entry = await currentEntry(GAME);
    if (isSurveying(peek(entry, (table) => table.view()))) controller.reopen(entry);
  },

  tiles() {
    const level = nextLevel(false);
    const note = `${say("title-level", { level: `${level}` })} · ${nameOf(chapterOf(level, false))}`;
    const tile = { label: say("next-level"), note, icon: lookOf(chapterOf(level, false)), tag: `level ${level}` };
    return level > 1 ? [{ ...tile, open: () => openLevel(level, false) }] : [];
  },

  cardButtons({ name }, overview) {
    if (name !== GAME) return [];
    const [level, preset] = [overview?.nextLevel ?? 1, lastPreset(GAME)];
    const deal = () =>
      controller.start(GAME, (view) => ({ start: { solitaire: { options: usualOptions(view, preset) } } }));
    const label = say("play-level", { level: `${level}` });
    return [
      { row: "main", order: 1, label, open: () => openLevel(nextLevel(false), false) },
      { row: "more", order: 2, label: say("new-deal"), note: preset && say(preset.label), open: deal },
      { row: "extras", order: 5, label: say("solve-my-level"), open: askForOwnLevel },
      { row: "more", order: 1, label: say("levels"), open: () => askForLevel(false) },
    ];
  },
};
