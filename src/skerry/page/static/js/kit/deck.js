/** The deck that this browser keeps for a game. It is kept as a draft, which the server reads at each use. */

import { DraftStore } from "./drafts.js";
import { ask } from "./server.js";
import { confirmed } from "./sheets.js";
import { Refusal } from "./shell.js";
import { recall, remember } from "./storage.js";
import { _ } from "./words.js";

/**
 * These follow core/contracts/deck_builder.py.
 * @typedef {Record<string, any>} Entry A group or a test: an object with one key.
 * @typedef {{name: string} & Record<string, any>} Card Its name, and a group for each side.
 * @typedef {{name: string, cards: Card[], tiles: Record<string, number>}} Draft
 * @typedef {{picture: string, text: string, problem: string, warning: string}} Face
 * @typedef {string | number} Use The key of a level, or a number of players.
 *
 * @typedef {object} Review
 * @property {Record<string, Face>[]} cards
 * @property {Face} tiles
 * @property {object} options Those that play with the deck. There are none unless it is sound.
 * @property {Use[]} serves
 * @property {Record<Use, string>} refusals Why it does not serve each use that it is meant for.
 * @property {string} warning About a side that is of no use.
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
 * @returns {DraftStore<Draft>}
 */
export const deckStore = (game) => new DraftStore(`deck.${game}`);

/**
 * @param {string} game
 * @param {Draft} draft
 * @returns {Promise<Review>}
 */
export const reviewDraft = (game, draft) => ask(`/_/page/decks/${game}/review`, { body: draft });

/**
 * What to add to a game's options: the deck, if there is one that is switched on and serves this use.
 * If it is meant for this use but cannot serve it, there is a `refusal`.
 * @param {string} game
 * @param {Use} use
 * @returns {Promise<{options: object, refusal?: string}>}
 */
export async function deckFor(game, use) {
  const draft = deckIsOn(game) && storedDraft(game);
  if (!draft) return { options: {} };
  const { serves, options, refusals } = await reviewDraft(game, draft);
  return serves.includes(use) ? { options } : { options: {}, refusal: refusals[use] };
}

/**
 * The same for a game that is about to start, which does so without the deck only if the player agrees.
 * @param {string} game
 * @param {Use} use
 */
export async function deckOptions(game, use) {
  const { options, refusal } = await deckFor(game, use);
  const question = _("Your deck can’t be used for this game: {refusal}.", { refusal: refusal ?? "" });
  if (refusal && !(await confirmed(question, _("Play without it")))) throw new Refusal(refusal);
  return options;
}
