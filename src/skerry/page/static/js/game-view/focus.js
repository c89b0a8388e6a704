/**
 * Brings the view to whatever a question, an attack or a hint is about, dims the rest, and returns afterwards.
 *
 * A game says what that is by marks with a shape of class `subject`. All of a plan is one.
 */

import { all, need } from "../kit/dom.js";
import { around, rectOf } from "./rects.js";
import { Shade } from "./shade.js";

/** @import { GameView } from "./game-view.js" */

/** The view travels further than a piece does. */
const GLIDE_PER_SLIDE = 2;

/** @param {SVGGElement[]} sprites */
const extentOf = (sprites) => around(sprites.map(rectOf).filter(([, , width]) => width > 0));

/** @param {GameView} gameView */
export function followSubjects({ board, root, animator }) {
  const shade = new Shade(need(".sprites", board.canvas));
  /** @type {(selector: string) => SVGGElement[]} */
  const find = (selector) => all(selector, board.canvas);
  let due = false;

  function update() {
    due = false;
    if (animator.rushing) return; // To measure the board, a browser must lay it out.
    const state = root.dataset.state ?? "";
    const layer = state === "asking" ? ".marks" : ".effects";
    const [subjects, plan] = [find(`${layer} > :has(.subject)`), find(".plan > *")];
    const led = plan.length > 0 && root.querySelector(".pointed") !== null; // The view stays on its step.
    const choosing = state === "asking" && !led && root.querySelector("[data-do=cancel], .chosen") !== null;
    const targets = find(subjects.length || choosing ? ".lit, .pointers > *" : ".pointers > *");
    const hinted = choosing ? [] : plan;
    const spotlit = [...subjects, ...hinted];
    shade.spare(subjects, hinted);
    const subject = spotlit.length ? extentOf([...spotlit, ...targets]) : undefined;
    const inMotion = ["busy", "staging"].includes(state);
    const wanted = inMotion ? [...find(".effects > *"), ...board.changed] : [...targets, ...plan];
    const keep = !subject && (inMotion || choosing) ? (extentOf(wanted) ?? true) : undefined;
    board.viewport.aim({ subject, keep }, GLIDE_PER_SLIDE * animator.slide);
  }

  /** What is drawn, lit and asked changes all at once, and is looked at when it has. */
  board.root.addEventListener("drawn", () => {
    if (!due) queueMicrotask(update);
    due = true;
  });
}
