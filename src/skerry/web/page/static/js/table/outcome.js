/** The sheet that tells how a game came out. */

import { all, h, inject } from "../kit/dom.js";
import { openSheet } from "../kit/sheets.js";
import { _ } from "../kit/words.js";

/** @import { Ending } from "./types.js" */

/** @param {Ending} ending */
export function showOutcome({ html, won }) {
  const outcome = inject(h("div", { class: "outcome" }), html);
  for (const list of all(".reveal", outcome)) {
    for (const [place, item] of all(":scope > *", list).entries())
      item.style.setProperty("--place", `${place}`);
  }
  return openSheet(won ? "ending won" : "ending", _("Game over"), outcome);
}
