// Glass tubes, which stand on shelves and wrap into rows. They hold balls or water, as the player likes.

import { isOn } from "../../storage/settings.js";
import { fullnessOf } from "../geometry.js";
import { drawBall, drawBalls, flyBall } from "./balls.js";
import { drawRack } from "./glass.js";
import { layout } from "./layout.js";
import { drawWater, flyWater } from "./water.js";

/** @type {BoardModule} */
export const ballSort = {
  name: "ball-sort",
  isForOne: true,
  isReadFromPictures: true,
  rules: [
    { text: "ball-sort-rule-1", position: "3 *@@/@**/-", move: { from: 0, to: 2 } },
    { text: "ball-sort-rule-2", position: "3 *@/@**/@", move: { from: 0, to: 2 } },
    { text: "ball-sort-rule-3", position: "3 ***/-/@@@" },
    { text: "ball-sort-rule-pour", position: "3 @**/*/@@ pour", move: { from: 0, to: 1 }, onlyWith: "pour" },
    { text: "ball-sort-rule-hidden", position: "3 **@/@@*/- hidden", move: { from: 0, to: 2 }, onlyWith: "hidden" },
  ],
  showpiece: "4 ^+*/@@@@/++/*^+*/^^*",
  sizes: {
    labels: ["ball-sort-tubes", "ball-sort-height"],
    presets: [
      { label: "ball-sort-easy", columns: 6, rows: 4 },
      { label: "ball-sort-medium", columns: 9, rows: 4 },
      { label: "ball-sort-hard", columns: 14, rows: 4 },
      { label: "ball-sort-expert", columns: 14, rows: 6 },
    ],
  },
  marksSources: true,

  layout,
  drawPiece: drawBall,

  draw(pen, scene) {
    drawRack(pen, scene);
    (isOn("water") ? drawWater : drawBalls)(pen, scene);
  },

  fly: (journey) => (isOn("water") ? flyWater : flyBall)(journey),

  soundsOfMove: (before, { board, lastMove }) => {
    const fullness = fullnessOf(before, lastMove?.to);
    /** @type {Sound[]} */
    const sounds = [isOn("water") ? { name: "stream", at: 0.3, fullness } : { name: "ball", at: 0.9, fullness }];
    if (board.highlights.length > before.highlights.length) sounds.push({ name: "cork", at: 1.2 });
    return sounds;
  },
};
