/** A review's summary: its graph, which winds the replay, and the turns that it names. */

import { all, inject, need } from "../kit/dom.js";

/** @import { ReplayPlayer } from "../replay/replay-player.js" */
/** @import { Kept, Remark } from "./kept-review.js" */

/**
 * @param {HTMLElement} report
 * @param {Kept} review
 * @param {ReplayPlayer} player
 * @param {(remark: Remark) => unknown} open
 */
export function showSummary(report, { html, remarks, tries }, player, open) {
  const graph = inject(report, html).querySelector(".graph");
  /** @param {Event} event */
  const scrub = (event) => {
    const { buttons, clientX } = /** @type {PointerEvent} */ (event);
    const { x, width } = need(".graph-plot", report).getBoundingClientRect();
    if (buttons) player.jump(Math.round(((clientX - x) / width) * player.outline.steps));
  };
  graph?.addEventListener("pointerdown", scrub);
  graph?.addEventListener("pointermove", scrub);
  for (const remark of remarks) {
    const button = need(`[data-remark="${remark.at}"]`, report);
    need(".solved-mark", button).hidden = !tries[remark.at]?.solved;
    button.addEventListener("click", () => open(remark));
  }
  showCursor(report, player);
}

/**
 * Marks the replay's moment on the graph, and gives its figure.
 * @param {HTMLElement} report
 * @param {ReplayPlayer} player
 */
export function showCursor(report, { at, outline }) {
  const width = Number(report.querySelector(".graph-plot")?.getAttribute("width"));
  const x = (width * at) / (outline.steps || 1);
  report.querySelector(".graph-cursor")?.setAttribute("transform", `translate(${x})`);
  const figures = all("[data-from]", report);
  const current = figures.findLast((figure) => Number(figure.dataset.from) <= at);
  for (const figure of figures) figure.hidden = figure !== current;
}
