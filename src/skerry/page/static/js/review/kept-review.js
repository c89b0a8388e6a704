/**
 * A review, and the tries at its mistakes. This tab keeps the last one, so that a reload, or going from
 * the review to a try and back, shows the same turns at once. Nothing of it outlasts the tab.
 */

import { backend } from "../kit/backend.js";
import { ask } from "../kit/server.js";

/**
 * @typedef {object} Remark A mistake, or a good turn.
 * @property {number} at
 * @property {boolean} good
 * @property {string[]} played
 * @property {string[]} other
 * @property {string} title
 * @property {string} upshot
 * @property {string} task
 *
 * @typedef {{moves: string[], earlier: string[][], solved: boolean}} Try
 *
 * @typedef {object} Kept
 * @property {string} subject The room, its revision and the seat.
 * @property {string} language
 * @property {string} html
 * @property {Remark[]} remarks The mistakes, costliest first, and then the good turns.
 * @property {Record<number, Try>} tries By their `at`.
 */

const KEY = "skerry.review";

/** @returns {Kept | null} */
function read() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Kept} kept */
export function keep(kept) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // Then the next page asks the coach again.
  }
}

/**
 * @param {string} room
 * @param {number} revision
 * @param {number} seat
 * @returns {Promise<Kept>}
 */
export async function reviewOf(room, revision, seat) {
  const [subject, language] = [[room, revision, seat].join(), document.documentElement.lang];
  const last = read();
  if (last?.subject === subject && last.language === language) return last;
  const request = { room, method: "POST", query: { seat } };
  const { html, remarks } = await ask(`/_/page/replays/${room}/review`, request);
  const kept = { subject, language, html, remarks, tries: last?.subject === subject ? last.tries : {} };
  keep(kept);
  return kept;
}

/** The seat and the turn that this page's address names. */
export function bookmark() {
  const given = new URLSearchParams(location.hash.slice(1));
  /** @param {string} name */
  const number = (name) => (/^\d+$/.test(given.get(name) ?? "") ? Number(given.get(name)) : undefined);
  return { seat: number("seat"), at: number("at") };
}

/**
 * @param {string} path
 * @param {number} seat
 * @param {number} [at]
 */
export const bookmarked = (path, seat, at) => `${path}#seat=${seat}${at === undefined ? "" : `&at=${at}`}`;

/**
 * @param {number} seat
 * @param {number} [at]
 */
export function setBookmark(seat, at) {
  history.replaceState(null, "", backend.destination(bookmarked(backend.path, seat, at)));
}
