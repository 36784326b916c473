// Glass tubes, which stand on shelves and wrap into rows.

import { fullnessOf } from "../geometry.js";
import { drawBall, drawBalls, flyBall } from "./balls.js";
import { drawRack } from "./glass.js";
import { layout } from "./layout.js";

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
    drawBalls(pen, scene);
  },

  fly: flyBall,

  soundsOfMove: (before, { board, lastMove }) => {
    /** @type {Sound[]} */
    const sounds = [{ name: "ball", at: 0.9, fullness: fullnessOf(before, lastMove?.to) }];
    if (board.highlights.length > before.highlights.length) sounds.push({ name: "cork", at: 1.2 });
    return sounds;
  },
};
