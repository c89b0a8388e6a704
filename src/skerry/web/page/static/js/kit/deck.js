/** The deck that this browser keeps for a game. It is kept as a draft, which the server reads at each use. */

import { ask } from "./server.js";
import { recall, remember } from "./storage.js";

/**
 * These follow core/builder.py.
 * @typedef {Record<string, any>} Entry A group or a test: a table with one key.
 * @typedef {{name: string} & Record<string, any>} Card Its name, and a group for each side.
 * @typedef {{name: string, cards: Card[], tiles: Record<string, number>}} Draft
 * @typedef {{picture: string, text: string, problem: string}} Face
 * @typedef {string | number} Use The key of a level, or a number of players.
 *
 * @typedef {object} Review
 * @property {Record<string, Face>[]} cards
 * @property {Face} tiles
 * @property {object} options Those that play with the deck. There are none unless it is sound.
 * @property {Use[]} serves
 * @property {string} problem Why it is not sound, or does not serve the hardest level.
 */

/**
 * @param {string} game
 * @returns {Draft | null}
 */
export const storedDraft = (game) => recall(`deck.${game}`, null);

/** @param {string} game */
export const deckIsOn = (game) => recall(`deck.${game}.on`, true);

/**
 * @param {string} game
 * @param {boolean} on
 */
export const switchDeck = (game, on) => remember(`deck.${game}.on`, on);

/**
 * @param {string} game
 * @param {Draft | null} draft
 */
export function keepDraft(game, draft) {
  remember(`deck.${game}`, draft);
  switchDeck(game, true);
}

/**
 * @param {string} game
 * @param {Draft} draft
 * @returns {Promise<Review>}
 */
export const reviewDraft = (game, draft) => ask(`/_/page/decks/${game}/review`, { body: draft });

/**
 * What to add to a new game's options: the deck, if there is one that is switched on and serves this use.
 * @param {string} game
 * @param {Use} use
 * @returns {Promise<object>}
 */
export async function deckOptions(game, use) {
  const draft = deckIsOn(game) && storedDraft(game);
  if (!draft) return {};
  const { serves, options } = await reviewDraft(game, draft);
  return serves.includes(use) ? options : {};
}
