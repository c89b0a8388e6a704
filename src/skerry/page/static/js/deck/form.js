/** The builder, as the game describes it. core/contracts/deck_builder.py says what each part is. */

import { embedded, glyph, h, inject } from "../kit/dom.js";

/** @import { Draft } from "../kit/deck.js" */

/**
 * @typedef {{key: string, label: string, icon: string}} Item
 * @typedef {Item & {usual: unknown, choices: Item[], least: number, most: number}} Test
 *
 * @typedef {object} Form
 * @property {Record<string, string>} words
 * @property {Item[]} sides
 * @property {[string, Test[]][]} tests
 * @property {Item[]} tiles
 * @property {Record<string, number>} limits
 * @property {Draft} usual
 */

/** @type {{game: string, form: Form}} */
export const { game, form } = embedded("setting");

/**
 * One of the game's words, with its `{field}` filled in.
 * @param {string} key
 * @param {string | number} [field]
 */
export const say = (key, field = "") => form.words[key].replace(/\{\w+\}/, () => String(field));

/** @param {Item} item */
export const iconOf = (item) => inject(h("span", { class: "sign" }), item.icon);

/**
 * A button that is only a glyph.
 * @param {string} symbol Also its name.
 * @param {string} label
 * @param {() => unknown} click
 */
export function roundButton(symbol, label, click) {
  const look = { type: "button", class: "button plain round", "data-do": symbol };
  return h("button", { ...look, "aria-label": label, title: label, click }, glyph(symbol));
}
