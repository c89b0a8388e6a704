/** Who starts: drawn by lot, unless the players say otherwise. */

import { all, need } from "../kit/dom.js";
import { _ } from "../kit/words.js";

/**
 * Keeps the form's list of starters in step with its seats.
 * @param {HTMLFormElement} form
 */
export function listStarters(form) {
  const list = /** @type {HTMLSelectElement} */ (need("[name=first]", form));
  const [, ...options] = list.options;
  for (const [number, row] of all(".seat", form).entries()) {
    const name = /** @type {HTMLInputElement} */ (need("[name=name]", row));
    const kind = /** @type {HTMLSelectElement} */ (need("[name=kind]", row));
    const who = name.hidden ? kind.selectedOptions[0].text : name.value.trim();
    options[number].text = who ? `${number + 1} · ${who}` : _("Player {number}", { number: number + 1 });
    options[number].hidden = options[number].disabled = row.hidden; // Safari shows a hidden option.
  }
  if (list.selectedOptions[0].disabled) list.selectedIndex = 0;
  need(".who-starts", form).hidden = options[1].disabled;
}

/**
 * @param {HTMLFormElement} form
 * @returns {number | "drawn"}
 */
export const starterOf = (form) =>
  JSON.parse(/** @type {HTMLSelectElement} */ (need("[name=first]", form)).value);
