/** Shows the coach's plan: drawn on the board, with its reason and its price beside it. */

import { fill, glyph, h, need } from "../kit/dom.js";
import { announce, confirmed } from "../kit/sheets.js";
import { _, sentence } from "../kit/words.js";

/** @import { Table } from "./game-view.js" */
/** @import { Hint } from "./types.js" */

/**
 * @param {Table} table
 * @param {Omit<Hint, "moves" | "warning">} hint
 * @param {HTMLElement[]} buttons
 */
export function showAdvice({ board, root }, { reason, price, estimate, marks }, ...buttons) {
  const text = h(
    "div",
    {},
    h("p", {}, sentence(reason)),
    price && h("b", { class: "price" }, price),
    estimate && h("small", {}, sentence(estimate)),
  );
  const card = fill(need(".advice", root), glyph("hint"), text, h("div", { class: "row" }, ...buttons));
  card.hidden = false;
  card.scrollIntoView({ block: "nearest" });
  need(".question", root).scrollIntoView({ block: "nearest" }); // A hint never hides what it answers.
  board.mark("plan", marks);
  announce([sentence(reason), price, estimate].filter(Boolean).join(" "));
}

/**
 * Plays a plan, after asking what its taps would ask.
 * @param {Table} table
 * @param {Pick<Hint, "moves" | "warning">} plan
 */
export async function followAdvice(table, { moves, warning }) {
  const { frame } = table;
  if (warning && !(await confirmed(warning, _("Go ahead")))) return;
  if (table.frame === frame && table.root.dataset.state === "asking") await table.asker.play(moves);
}

/** @param {Table} table */
export function hideAdvice({ board, root }) {
  fill(need(".advice", root)).hidden = true;
  board.mark("plan", []);
}
