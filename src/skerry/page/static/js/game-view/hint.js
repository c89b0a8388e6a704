/** Shows the coach's plan: drawn on the board, with its reason and its price beside it. */

import { fill, glyph, h, need } from "../kit/dom.js";
import { announce, confirmed } from "../kit/sheets.js";
import { _, sentence } from "../kit/words.js";

/** @import { GameView } from "./game-view.js" */
/** @import { Hint } from "./types.js" */

/**
 * @param {GameView} gameView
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
 * @param {GameView} gameView
 * @param {Pick<Hint, "moves" | "warning">} plan
 */
export async function followAdvice(gameView, { moves, warning }) {
  const { frame } = gameView;
  if (warning && !(await confirmed(warning, _("Go ahead")))) return;
  if (gameView.frame === frame && gameView.root.dataset.state === "asking")
    await gameView.promptView.play(moves);
}

/** @param {GameView} gameView */
export function hideAdvice({ board, root }) {
  fill(need(".advice", root)).hidden = true;
  board.mark("plan", []);
}
