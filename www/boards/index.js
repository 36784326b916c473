// The list of games. A new game joins it here, and in src/catalogue.rs.

import { ballSort } from "./ball-sort/index.js";
import { connectFour } from "./connect-four.js";
import { threeMusketeers } from "./three-musketeers.js";

export const boards = [threeMusketeers, ballSort, connectFour];

/**
 * @param {string} name
 * @returns {name is Kind}
 */
export function isGame(name) {
  return boards.some((board) => board.name === name);
}

/** @param {string} name one for which `isGame` holds */
export function boardOf(name) {
  return boards.find((board) => board.name === name) ?? boards[0];
}
