// The list of features. The build finds each folder's markup.html and style.css by itself.

import { analysis } from "./analysis/index.js";
import { ballSort } from "./ball-sort/index.js";
import { editor } from "./editor/index.js";
import { friend } from "./friend/index.js";
import { home } from "./home/index.js";
import { lesson } from "./lesson/index.js";
import { live } from "./live/index.js";
import { newGame } from "./new-game/index.js";
import { path } from "./path/index.js";
import { practice } from "./practice/index.js";
import { puzzle } from "./puzzle/index.js";
import { versus } from "./versus/index.js";

export const allFeatures = [
  home,
  newGame,
  versus,
  friend,
  live,
  puzzle,
  lesson,
  practice,
  path,
  ballSort,
  editor,
  analysis,
];
