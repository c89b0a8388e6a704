/** Which shortcut a key is, whatever the keyboard's layout. */

import { all } from "../kit/dom.js";

/** A letter of another alphabet than the Latin, or one that an input method has yet to settle. */
const FOREIGN = /^(?!\p{Script=Latin})[\p{L}\p{M}]|^Process$/u;
/** @type {Record<string, string>} */
const BY_PLACE = { Minus: "-", Equal: "+", Slash: "?" };

/**
 * A key is what is written on it, as in AZERTY or Dvorak. In a layout with no Latin letters, it is what a US
 * keyboard has in its place.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  if (key === "؟") return "?";
  if (!FOREIGN.test(key)) return key;
  return code.match(/^Key(.)$/)?.[1] ?? BY_PLACE[code] ?? key;
}

/**
 * The button in sight that a key presses.
 * @param {string} key
 * @param {HTMLElement} root
 */
export function shortcutFor(key, root) {
  return all(`[aria-keyshortcuts="${CSS.escape(key)}" i]`, root).find((button) => button.offsetParent);
}
