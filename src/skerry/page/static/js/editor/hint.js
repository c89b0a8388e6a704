/** A hint in an editor, where nothing is played: a nudge, and then its steps to leaf through. */

import { button, need } from "../kit/dom.js";
import { _ } from "../kit/words.js";
import { hideAdvice, nudgeCard, showCard, stepCard } from "../game-view/hint.js";

/** @import { GameView } from "../game-view/game-view.js" */
/** @import { Hint, Sprite } from "../game-view/types.js" */

/**
 * @param {GameView} gameView
 * @param {Hint} hint
 */
export function leafThrough(gameView, hint) {
  const dismiss = () => hideAdvice(gameView);

  /** @param {number} index The board stays as it is, so the steps before this one leave faint traces. */
  function turnTo(index) {
    const card = stepCard(hint, hint.steps[index], index);
    const traces = hint.steps.slice(0, index).flatMap(({ marks }) => marks.map(faint));
    const buttons = [
      index > 0 && button(_("Step back"), () => turnTo(index - 1), { name: "step-back" }),
      index < hint.steps.length - 1 &&
        button(_("Next step"), () => turnTo(index + 1), { kind: "primary", name: "step" }),
    ];
    showCard(gameView, "step", { ...card, marks: [...traces, ...(card.marks ?? [])], buttons, dismiss });
    need(".advice :is(.row > :last-child, [data-do=dismiss]:has(+ :empty))").focus({ preventScroll: true });
  }

  const reveal = button(_("Show me how"), () => turnTo(0), { kind: "primary", name: "reveal" });
  showCard(gameView, "nudge", { ...nudgeCard(hint.nudge), buttons: [reveal], dismiss });
}

/**
 * @param {Sprite} sprite
 * @returns {Sprite}
 */
const faint = ([key, x, y, svg]) => [key, x, y, `<g class="mark-trace">${svg}</g>`, "", ""];
