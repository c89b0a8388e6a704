/** The script's share of the catalogue, which the server leaves in the page in the reader's language. */

import { embedded } from "./dom.js";

/** @type {Record<string, string[]>} */
const catalogue = embedded("words");

/** @typedef {Record<string, string | number>} Fields */

/**
 * @param {string} text
 * @param {Fields} fields
 */
function filled(text, fields) {
  return text.replace(/\{(\w+)\}/g, (_whole, name) => String(fields[name]));
}

/**
 * Translates a message, and fills in its `{fields}`.
 * @param {string} message
 * @param {Fields} [fields]
 */
export const _ = (message, fields = {}) => filled(catalogue[message]?.[0] ?? message, fields);

/**
 * Translates a message about `{n}` things.
 * @param {string} singular
 * @param {string} plural
 * @param {number} n
 */
export const ngettext = (singular, plural, n) =>
  filled((catalogue[singular] ?? [singular, plural])[n === 1 ? 0 : 1], { n });

/**
 * A refusal, which comes in lower case and with no full stop, as a sentence.
 * @param {string} text
 */
export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?…]$/.test(text) ? "" : ".");
}
