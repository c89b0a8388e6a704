/** Shows the coach's plan: drawn on the board, with its reason beside it. */

import { fill, glyph, h, need } from "../kit/dom.js";
import { announce } from "../kit/sheets.js";
import { sentence } from "../kit/words.js";

/** @import { Table } from "./table.js" */
/** @import { Hint } from "./types.js" */

/**
 * @param {Table} table
 * @param {Hint} hint
 * @param {HTMLElement[]} buttons
 */
export function showAdvice({ board, root }, { reason, estimate, marks }, ...buttons) {
  const outlook = estimate && sentence(estimate);
  const text = h("p", {}, sentence(reason), outlook && h("small", {}, outlook));
  const card = fill(need(".advice", root), glyph("hint"), text, h("div", { class: "row" }, ...buttons));
  card.hidden = false;
  card.scrollIntoView({ block: "nearest" });
  board.mark("plan", marks);
  announce(`${sentence(reason)} ${outlook}`);
}

/** @param {Table} table */
export function hideAdvice({ board, root }) {
  fill(need(".advice", root)).hidden = true;
  board.mark("plan", []);
}
