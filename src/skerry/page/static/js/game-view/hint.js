/** The coach's card, over the hand: a nudge, a step of a plan, or some words. Its marks go on the board. */

import { fill, glyph, h, inject, need } from "../kit/dom.js";
import { announce, confirmed } from "../kit/sheets.js";
import { _, sentence } from "../kit/words.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { GameView } from "./game-view.js" */
/** @import { Hint, PlanStep, Sprite } from "./types.js" */

/**
 * @typedef {object} Card
 * @property {Child[]} content
 * @property {Sprite[]} [marks]
 * @property {string[]} [held] The things in the hand that it speaks of.
 * @property {Child[]} [buttons]
 * @property {() => void} [dismiss] What its cross does, if it has one.
 */

/**
 * @param {GameView} gameView
 * @param {string} kind For its `data-card`.
 * @param {Card} card
 */
export function showCard({ board, root, targets }, kind, { content, marks, held, buttons, dismiss }) {
  const cross = { type: "button", class: "button plain round", "aria-label": _("Put it away") };
  const words = h("div", { class: "words" }, ...content);
  const card = fill(
    need(".advice", root),
    glyph("hint"),
    words,
    dismiss && h("button", { ...cross, "data-do": "dismiss", click: dismiss }, glyph("close")),
    h("div", { class: "row" }, ...(buttons ?? [])),
  );
  card.dataset.card = kind;
  card.hidden = false;
  card.scrollIntoView({ block: "nearest" });
  need(".question", root).scrollIntoView({ block: "nearest" }); // A hint never hides what it answers.
  targets.flag("wanted", held ?? []);
  board.mark("plan", marks ?? []);
  announce(words.innerText);
}

/**
 * Why a plan is good, and what it costs.
 * @param {Pick<Hint, "reason" | "price" | "estimate">} hint
 */
export function summaryOf({ reason, price, estimate }) {
  return h(
    "div",
    { class: "summary" },
    h("p", {}, sentence(reason)),
    " ",
    price && h("b", { class: "price" }, price),
    " ",
    estimate && h("small", {}, sentence(estimate)),
  );
}

/**
 * @param {Hint["nudge"]} nudge
 * @returns {Card}
 */
export function nudgeCard({ text, marks }) {
  const where = marks.length > 0 && h("small", {}, _("Look inside the ring."));
  return { content: [h("p", { class: "order" }, sentence(text)), where], marks };
}

/**
 * The first step comes with the summary of the whole plan. A tall screen shows that at every step.
 * @param {Hint} hint
 * @param {PlanStep} step
 * @param {number} index
 * @returns {Card}
 */
export function stepCard(hint, { text, cost, icons, marks, held, reveals }, index) {
  const all = hint.steps.length;
  const pips = hint.steps.map((_step, at) => h("i", { class: at <= index && "reached" }));
  const caption = h("span", { class: "caption" }, _("Step {number} of {all}", { number: index + 1, all }));
  const pictures = icons.length > 0 && inject(h("span", { "aria-hidden": "true" }), icons.join(""));
  const small = [all > 1 && cost, reveals && _("What turns up decides the rest.")].filter(Boolean).join(" ");
  const summary = summaryOf(all > 1 ? hint : { ...hint, price: hint.price || cost });
  summary.classList.toggle("known", index > 0);
  if (all > 1) summary.prepend(h("span", { class: "caption" }, _("The whole plan")), " ");
  const content = [
    all > 1 && h("div", { class: "pips" }, caption, ...pips),
    h("p", { class: "order" }, text),
    (pictures || small) && h("div", { class: "props" }, pictures, small && h("span", {}, small)),
    summary,
  ];
  return { content, marks, held };
}

/**
 * @param {GameView} gameView
 * @param {Pick<Hint, "reason" | "price" | "estimate" | "marks">} hint
 * @param {HTMLElement[]} buttons
 */
export function showAdvice(gameView, hint, ...buttons) {
  showCard(gameView, "advice", { content: [summaryOf(hint)], marks: hint.marks, buttons });
}

/**
 * Plays some moves, after asking what their taps would ask.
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
export function hideAdvice({ board, root, targets }) {
  const card = fill(need(".advice", root));
  card.hidden = true;
  delete card.dataset.card;
  targets.flag("wanted", []);
  board.mark("plan", []);
}
