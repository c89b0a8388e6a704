/** Draws keyed sprites, and slides or fades them when they change. It knows no rule. Its root sends "drawn". */

import { fill, inject, need, set, svg } from "../kit/dom.js";
import { redraw } from "../kit/redraw.js";
import { Viewport } from "./viewport.js";

/** @import { Change, Sprite } from "./types.js" */
/** @typedef {{node: SVGGElement, sprite: Sprite, under: string | null}} Piece */

const EASING = "cubic-bezier(0.3, 0, 0.2, 1)";

/** @param {Sprite} sprite */
const placed = ([, x, y]) => `translate(${x}px, ${y}px)`;

/**
 * Keys such as `shark@E3` name a thing by its place, so its kind is all that survives a move.
 * @param {string} key
 */
const kindOf = (key) => (key.includes("@") ? key.split("@")[0] : null);

/**
 * @param {SVGGElement} node
 * @param {Sprite} sprite
 */
function describe(node, [, x, y, , tap, label]) {
  return set(node, {
    transform: `translate(${x} ${y})`,
    "data-tap": tap || false,
    "data-label": label || false,
    "aria-label": label || false,
    role: label ? "img" : false,
  });
}

/** @param {Sprite} sprite */
function draw(sprite) {
  return describe(inject(svg("g", { class: "sprite" }), sprite[3]), sprite);
}

/**
 * @param {SVGGElement} node
 * @param {number} duration
 */
function fadeAway(node, duration) {
  if (!duration) return node.remove();
  set(node, { class: "leaving", "data-tap": false, "aria-hidden": "true" });
  node.animate({ opacity: [1, 0] }, { duration: 1.5 * duration, easing: "ease-in" }).onfinish = () =>
    node.remove();
}

export class Board {
  /** @type {SVGGElement[]} The sprites that the last change put down or moved. */
  changed = [];
  /** @type {Map<string, Piece>} */
  #pieces = new Map();
  #layer;

  /** @param {HTMLElement} root The element of class `board` in templates/parts/game-view.html. */
  constructor(root) {
    this.root = root;
    this.canvas = /** @type {SVGSVGElement} */ (need(".canvas", root));
    this.viewport = new Viewport(this.canvas, root);
    this.#layer = need(".sprites", root);
  }

  /**
   * @param {Change} change
   * @param {number} duration In milliseconds; 0 for no motion.
   */
  apply(change, duration) {
    const put = new Set(change.put.map(([, [key]]) => key));
    const dropped = change.whole ? [...this.#pieces.keys()].filter((key) => !put.has(key)) : change.drop;
    const gone = dropped.flatMap((key) => this.#pieces.get(key) ?? []);
    const time = this.#pieces.size ? duration : 0;
    for (const key of dropped) this.#pieces.delete(key);
    /** @type {Element[]} */
    const moved = [];
    this.changed = change.put.map(([under, sprite]) => {
      const old = this.#pieces.get(sprite[0]) ?? takeNearestOfKind(gone, sprite);
      const node = old ? update(old, sprite, time) : appear(sprite, time);
      if (old && placed(old.sprite) !== placed(sprite)) moved.push(node);
      this.#pieces.set(sprite[0], { node, sprite, under });
      return node;
    });
    for (const { node } of gone) fadeAway(node, time);
    this.#restack(moved);
    this.viewport.frame(change.box, time);
    this.root.dispatchEvent(new Event("drawn"));
  }

  /**
   * Draws over the board, in place of what that layer held.
   * @param {"marks" | "plan" | "effects" | "pointers"} layer
   * @param {Sprite[]} sprites
   */
  mark(layer, sprites) {
    fill(need(`.${layer}`, this.canvas), ...sprites.map(draw));
    this.root.dispatchEvent(new Event("drawn"));
  }

  /**
   * Puts the nodes in order. A browser builds a node's pictures anew as it is put in, so most must stay.
   * @param {Element[]} moved These give way to the rest.
   */
  #restack(moved) {
    const above = new Map([...this.#pieces.values()].map((piece) => [piece.under, piece]));
    const loose = new Set([...moved, ...this.#layer.querySelectorAll(":scope > .leaving")]);
    let next = this.#layer.firstElementChild;
    for (let piece = above.get(null); piece; piece = above.get(piece.sprite[0])) {
      while (next && next !== piece.node && loose.has(next)) next = next.nextElementSibling;
      if (piece.node === next) next = next.nextElementSibling;
      else this.#layer.insertBefore(piece.node, next);
    }
  }
}

/**
 * @param {Piece[]} gone
 * @param {Sprite} sprite
 */
function takeNearestOfKind(gone, [key, x, y]) {
  const distance = (/** @type {Piece} */ { sprite }) => Math.hypot(sprite[1] - x, sprite[2] - y);
  const kin = gone.filter((piece) => kindOf(key) && kindOf(piece.sprite[0]) === kindOf(key));
  const [nearest] = kin.sort((a, b) => distance(a) - distance(b));
  if (nearest) gone.splice(gone.indexOf(nearest), 1);
  return nearest;
}

/**
 * @param {Sprite} sprite
 * @param {number} duration
 */
function appear(sprite, duration) {
  const node = draw(sprite);
  if (duration) node.animate({ opacity: [0, 1] }, { duration, easing: "ease-out" });
  return node;
}

/**
 * @param {Piece} piece
 * @param {Sprite} sprite
 * @param {number} duration
 */
function update({ node, sprite: old }, sprite, duration) {
  const moved = placed(old) !== placed(sprite);
  if (old[3] !== sprite[3]) {
    redraw(node, sprite[3]);
    if (!moved && duration) fadeAway(node.appendChild(inject(svg("g"), old[3])), duration);
  }
  if (moved && duration)
    node.animate({ transform: [placed(old), placed(sprite)] }, { duration, easing: EASING });
  return describe(node, sprite);
}
