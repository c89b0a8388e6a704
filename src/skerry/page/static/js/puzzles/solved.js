/** Which puzzles this browser has solved. Each goes by its name, such as `game/key`. */

import { recall, remember } from "../kit/storage.js";

/** @returns {string[]} */
function solvedNames() {
  const names = recall("puzzles", /** @type {string[]} */ ([]));
  return Array.isArray(names) ? names : [];
}

/** @param {string} name */
export const isSolved = (name) => solvedNames().includes(name);

/** @param {string} name */
export function markSolved(name) {
  if (!isSolved(name)) remember("puzzles", [...solvedNames(), name]);
}

/**
 * The first puzzle after this one that is still to solve, going round to the beginning.
 * @param {string[]} names
 * @param {string} name
 */
export function nextUnsolved(names, name) {
  const place = names.indexOf(name);
  return [...names.slice(place + 1), ...names.slice(0, place)].find((other) => !isSolved(other));
}
