/** Play by keyboard: the arrows pass between the choices, or with Shift over the whole board. Enter taps. */

import { need, set } from "../kit/dom.js";
import { isRepeat } from "../kit/gestures.js";
import { centreOf } from "./geometry.js";
import { keyOf, shortcutFor } from "./shortcuts.js";
import { tapOf } from "./targets.js";

/** @import { GameView } from "./game-view.js" */
/** @import { Point } from "./types.js" */

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.25, "=": 1.25, "-": 0.8 };
/** Where every key has a use of its own, and where the arrows do. */
const WITH_OWN_KEYS =
  "dialog *, dialog, select, textarea, input:not([type=range], [type=checkbox], [type=radio])";
const WITH_OWN_ARROWS = "input, .dock, .log";
const RING_MARGIN = 0.12;

export class Keyboard {
  /** @type {Point | undefined} Where the focus was, while the player goes by keys. */
  #place;
  #gameView;

  /** @param {GameView} gameView */
  constructor(gameView) {
    this.#gameView = gameView;
    addEventListener("keydown", (event) => this.#key(event));
    addEventListener("pointerdown", () => (this.#place = undefined));
    gameView.root.addEventListener("focusin", (event) =>
      this.#focused(/** @type {Element} */ (event.target)),
    );
    gameView.root.addEventListener("focusout", () => this.#ring(null));
  }

  /** When the choices change, the focus goes to the one nearest to where it was. */
  refocus() {
    const focused = document.activeElement;
    const lost = focused === document.body || (tapOf(focused) && !focused?.matches(".lit, button"));
    if (lost) this.#ring(null);
    if (lost && this.#place) this.#gameView.targets.nearest(this.#place)?.focus();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const from = /** @type {Element} */ (event.target);
    const chord = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
    if (chord || from.matches(WITH_OWN_KEYS)) return;
    if (this.#obey(event, from)) event.preventDefault();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Element} from
   * @returns {boolean} Whether the key meant anything.
   */
  #obey(event, from) {
    const [key, { repeat, shiftKey }] = [keyOf(event), event];
    const { board, root, targets, tips } = this.#gameView;
    const shortcut = shortcutFor(key, root);
    const way = from.matches(WITH_OWN_ARROWS) ? undefined : ARROWS[key];
    const heldLetter = repeat && key.length === 1; // It presses its button once; a held arrow goes on.
    if (way && shiftKey) targets.roam(from, way)?.focus();
    else if (shortcut) heldLetter || shortcut.click();
    else if (way) (targets.next(from, way) ?? targets.roam(from, way))?.focus();
    else if (key in ZOOMS) board.viewport.zoom(ZOOMS[key]);
    else if (key === "?" && tapOf(from)) tips.show(from, { aloud: true });
    else if (key === "Escape") this.#escape();
    else if ((key === "Enter" || key === " ") && tapOf(from)) repeat || this.#tap(from);
    else return false;
    return true;
  }

  #escape() {
    const { promptView, root, animator, tips } = this.#gameView;
    tips.hide();
    if (root.matches(".pointing")) need("[data-do=point]", root).click();
    else if (animator.playing) animator.skip();
    else promptView.cancel();
  }

  /** @param {Element} target */
  #tap(target) {
    this.#place = centreOf(target);
    this.#gameView.tap(tapOf(target), isRepeat());
  }

  /** @param {Element} target */
  #focused(target) {
    if (!target.matches("[data-tap]:focus-visible")) return;
    if (target instanceof SVGGElement && target.closest(".canvas")) {
      this.#gameView.board.viewport.reveal(target);
      this.#ring(target);
    }
    this.#place = centreOf(target);
    this.#gameView.tips.hover(target);
  }

  /** @param {SVGGElement | null} sprite */
  #ring(sprite) {
    const ring = need(".focus-ring", this.#gameView.root);
    ring.classList.toggle("shown", Boolean(sprite));
    if (!sprite) return this.#gameView.tips.hide();
    const { x, y, width, height } = sprite.getBBox();
    const margin = RING_MARGIN * Math.min(width, height);
    ring.setAttribute("transform", sprite.getAttribute("transform") ?? "");
    for (const line of ring.children) {
      const size = { width: width + 2 * margin, height: height + 2 * margin };
      set(line, { x: x - margin, y: y - margin, rx: 3 * margin, ...size });
    }
  }
}
