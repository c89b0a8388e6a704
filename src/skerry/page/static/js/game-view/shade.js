/** Dims the board, but for some holes. Marks lie over it, and so stay bright. */

import { all, fill, set, svg } from "../kit/dom.js";

const EVERYWHERE = { x: -12000, y: -12000, width: 24000, height: 24000 };

export class Shade {
  #holes = svg("g", { class: "holes" });
  #veil = svg("rect", { class: "shade", mask: "url(#shade)", ...EVERYWHERE });

  /** @param {SVGGElement} layer What it lies over. */
  constructor(layer) {
    const mask = svg("mask", { id: "shade" }, svg("rect", { fill: "#fff", ...EVERYWHERE }), this.#holes);
    layer.after(mask, this.#veil);
  }

  /**
   * With nothing to spare, the shade lifts.
   * @param {SVGGElement[]} subjects Sprites whose shapes of class `subject` are cut out.
   * @param {SVGGElement[]} plan Sprites that are cut out with all that lies near them.
   */
  spare(subjects, plan) {
    const holes = [
      ...subjects.flatMap((sprite) => holesIn(sprite, ".subject", "close")),
      ...plan.flatMap((sprite) => holesIn(sprite, "path[class], circle[class]", "wide")),
    ];
    this.#veil.classList.toggle("drawn", holes.length > 0);
    if (holes.length) fill(this.#holes, ...holes); // Otherwise the last ones fade with the shade.
  }
}

/**
 * @param {SVGGElement} sprite
 * @param {string} selector
 * @param {"close" | "wide"} fit
 */
function holesIn(sprite, selector, fit) {
  const toBoard = sprite.ownerSVGElement?.getScreenCTM()?.inverse() ?? new DOMMatrix();
  return /** @type {SVGGraphicsElement[]} */ (all(selector, sprite)).map((shape) => {
    const { a, b, c, d, e, f } = toBoard.multiply(shape.getScreenCTM() ?? toBoard.inverse());
    const copy = /** @type {SVGElement} */ (shape.cloneNode());
    return set(copy, { class: fit, transform: `matrix(${[a, b, c, d, e, f].join(" ")})` });
  });
}
