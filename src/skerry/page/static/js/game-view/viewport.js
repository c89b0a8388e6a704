/**
 * Which part of the board is on screen: all of it, or what the player has zoomed in on, or for a while a subject.
 *
 * By itself it never moves under a finger, nor while a second tap may follow the first.
 */

import { holds } from "./rects.js";

/** @import { Rect, Point } from "./types.js" */
/**
 * @typedef {{x: number, y: number, scale: number}} View Its top left corner, and pixels to a unit of the board.
 *
 * @typedef {object} Aim What the view is wanted for. With nothing, it goes back to the player's own.
 * @property {Rect} [subject] It closes in on this, where the screen is small.
 * @property {Rect | true} [keep] It stays where it is, provided that this is in sight.
 */

const MOST_ZOOM = 4;
const BUTTON_ZOOM = 1.8;
const WHEEL_ZOOM_PER_PIXEL = 0.002;
const WHEEL_LINE_PIXELS = 30;
/** The scale at which a cell of any board is ample for an eye and a finger. */
const CLOSE_SCALE = 0.8;
const LEAST_GAIN = 1.2;
const SUBJECT_MARGIN_PIXELS = 14;
const LARGE_BOARD_PIXELS = 540;
const SECOND_TAP_MS = 450;
/** A tap that comes this soon after the view has jumped was aimed at what was there before. */
const REACTION_MS = 250;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(rect: Rect) => Point} */
const middleOf = ([x, y, width, height]) => ({ x: x + width / 2, y: y + height / 2 });

export class Viewport {
  /** @type {Rect} All that there is to see. */
  #rect = [0, 0, 1, 1];
  /** The player's own view. */
  #own = { zoom: 1, centre: { x: 0, y: 0 } };
  /** @type {Aim} */
  #aim = {};
  /** Whether the player has moved the view since it was aimed, and so has the last word. */
  #overruled = false;
  /** @type {View} */
  #seen = { x: 0, y: 0, scale: 1 };
  /** @type {View | undefined} Where it is, or is gliding to. */
  #goal;
  #width = 0;
  #duration = 0;
  #glide = 0;
  #touched = false;
  #releaseTimer = 0;
  /** @type {HTMLElement | undefined} */
  #button;
  #canvas;
  #root;

  /**
   * @param {SVGSVGElement} canvas
   * @param {HTMLElement} root It has the class `moving` until the view is where it should be.
   */
  constructor(canvas, root) {
    this.#canvas = canvas;
    this.#root = root;
    new ResizeObserver(() => this.#resized()).observe(root);
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    addEventListener("pointerdown", ({ target }) => this.#pressed(/** @type {Node} */ (target)), true);
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => this.#lifted(), true);
  }

  /** @param {HTMLElement} button It will zoom in, or else back out to the whole board. */
  obey(button) {
    this.#button = button;
    button.addEventListener("click", () => this.zoom(this.#zoomed ? 0 : BUTTON_ZOOM));
  }

  /**
   * Takes in all that there is to see, which may have grown.
   * @param {Rect} rect
   * @param {number} duration
   */
  frame(rect, duration) {
    if (String(rect) === String(this.#rect)) return;
    const first = this.#rect[2] === 1;
    [this.#rect, this.#aim, this.#overruled, this.#duration] = [rect, {}, false, duration];
    if (first) this.#cutTo(this.#wanted());
    else this.#steer();
  }

  /**
   * @param {Aim} aim
   * @param {number} duration
   */
  aim(aim, duration) {
    if (String(aim.subject) !== String(this.#aim.subject) || !aim.subject) this.#overruled = false;
    [this.#aim, this.#duration] = [aim, duration];
    this.#steer();
  }

  /**
   * @param {number} factor
   * @param {Point} [about] The point of the screen that stays where it is.
   */
  zoom(factor, about) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const [across, down] = about ? [about.x - left, about.y - top] : [width / 2, height / 2];
    const { x, y, scale: before } = this.#seen;
    this.#own.zoom = clamp((before * factor) / this.#wholeScale, 1, MOST_ZOOM);
    const scale = this.#own.zoom * this.#wholeScale;
    const shift = 1 / before - 1 / scale;
    this.#setByHand({ x: x + across * shift, y: y + down * shift, scale });
  }

  /** @param {Rect} part It will fill the player's own view. */
  closeIn(part) {
    const zoom = clamp(this.#scaleFor(part) / this.#wholeScale, 1, MOST_ZOOM);
    this.#own = { zoom, centre: middleOf(part) };
    this.#cutTo(this.#viewOn(this.#own.centre, zoom * this.#wholeScale));
  }

  /**
   * Moves the board by some pixels.
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    const { x, y, scale } = this.#seen;
    if (dx || dy) this.#setByHand({ x: x - dx / scale, y: y - dy / scale, scale });
  }

  /**
   * Pans just enough to show an element of the board.
   * @param {Element} element
   */
  reveal(element) {
    const [inner, outer] = [element.getBoundingClientRect(), this.#canvas.getBoundingClientRect()];
    if (this.#root.matches(".moving")) return;
    this.pan(
      Math.max(outer.left - inner.left, 0) + Math.min(outer.right - inner.right, 0),
      Math.max(outer.top - inner.top, 0) + Math.min(outer.bottom - inner.bottom, 0),
    );
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? WHEEL_LINE_PIXELS : 1);
    this.zoom(Math.exp(-pixels * WHEEL_ZOOM_PER_PIXEL), { x: event.clientX, y: event.clientY });
  }

  /** @param {Node} target A press anywhere else shows that the player has done with the board. */
  #pressed(target) {
    clearTimeout(this.#releaseTimer);
    const wasTouched = this.#touched;
    this.#touched = this.#root.contains(target);
    if (wasTouched && !this.#touched) this.#steer();
  }

  #lifted() {
    if (!this.#touched) return;
    clearTimeout(this.#releaseTimer);
    this.#releaseTimer = setTimeout(() => {
      this.#touched = false;
      this.#steer(REACTION_MS);
    }, SECOND_TAP_MS);
  }

  /** A dock that grows takes room from the board's foot and moves nothing; a screen that turns begins anew. */
  #resized() {
    if (this.#root.clientWidth === this.#width) {
      this.#draw(this.#seen);
      return this.#steer();
    }
    [this.#width, this.#goal, this.#overruled] = [this.#root.clientWidth, undefined, false];
    this.#cutTo(this.#wanted());
  }

  /** @param {View} view */
  #setByHand(view) {
    const centre = middleOf(this.#sightOf(view));
    this.#cutTo(this.#viewOn(centre, view.scale));
    this.#own.centre = middleOf(this.#sightOf(this.#seen));
    this.#overruled = Boolean(this.#aim.subject);
  }

  /** @returns {View} */
  #wanted() {
    const [{ subject, keep }, present] = [this.#aim, this.#goal];
    const own = this.#viewOn(this.#own.centre, this.#own.zoom * this.#wholeScale);
    if (present && (this.#overruled || keep === true || (keep && holds(this.#sightOf(present), keep))))
      return present;
    if (!subject) return own;
    const fitting = Math.max(this.#scaleFor(subject, SUBJECT_MARGIN_PIXELS), this.#wholeScale);
    if (this.#own.zoom > 1) {
      const inSight = holds(this.#sightOf(own), subject);
      return inSight ? own : this.#viewOn(middleOf(subject), Math.min(own.scale, fitting));
    }
    const scale = Math.min(fitting, CLOSE_SCALE);
    const large = Math.min(this.#root.clientWidth, this.#root.clientHeight) >= LARGE_BOARD_PIXELS;
    if (large || scale < own.scale * LEAST_GAIN) return own;
    const willDo = present && present.scale * LEAST_GAIN > scale && holds(this.#sightOf(present), subject);
    return willDo ? present : this.#viewOn(middleOf(subject), scale);
  }

  /**
   * Glides to the view that is wanted, or waits until the player has let go. Meanwhile the board takes no taps.
   * @param {number} [leastPause]
   */
  #steer(leastPause = 0) {
    const [from, to, start, duration] = [this.#seen, this.#wanted(), performance.now(), this.#duration];
    const { classList } = this.#root;
    const there = JSON.stringify(to) === JSON.stringify(this.#goal);
    classList.toggle("moving", !there || classList.contains("gliding"));
    if (there || this.#touched) return;
    const advance = () => {
      const elapsed = performance.now() - start;
      if (elapsed >= Math.max(duration, leastPause)) return this.#arrive(to);
      this.#draw(elapsed < duration ? between(from, to, elapsed / duration) : to);
      this.#glide = requestAnimationFrame(advance);
    };
    cancelAnimationFrame(this.#glide);
    this.#goal = to;
    classList.add("gliding");
    advance();
  }

  /** @param {View} view */
  #arrive(view) {
    this.#cutTo(view);
    if (this.#touched) this.#steer();
  }

  /** @param {View} view */
  #cutTo(view) {
    cancelAnimationFrame(this.#glide);
    this.#goal = view;
    this.#root.classList.remove("moving", "gliding");
    this.#draw(view);
  }

  /** @param {View} view */
  #draw(view) {
    this.#seen = view;
    this.#canvas.setAttribute("viewBox", this.#sightOf(view).join(" "));
    this.#root.classList.toggle("zoomed", this.#zoomed);
    this.#button?.setAttribute("aria-pressed", String(this.#zoomed));
  }

  get #zoomed() {
    return this.#own.zoom > 1 || this.#seen.scale >= this.#wholeScale * LEAST_GAIN;
  }

  get #wholeScale() {
    return this.#scaleFor(this.#rect);
  }

  /**
   * @param {Rect} rect
   * @param {number} [margin] In pixels.
   */
  #scaleFor([, , width, height], margin = 0) {
    const { clientWidth, clientHeight } = this.#root;
    return Math.min((clientWidth - 2 * margin) / width, (clientHeight - 2 * margin) / height) || 1;
  }

  /** @type {(view: View) => Rect} */
  #sightOf = ({ x, y, scale }) => [x, y, this.#root.clientWidth / scale, this.#root.clientHeight / scale];

  /**
   * The view nearest to a centre that wastes no room.
   * @param {Point} centre
   * @param {number} scale
   * @returns {View}
   */
  #viewOn(centre, scale) {
    const [x, y, width, height] = this.#rect;
    return {
      x: edge(centre.x, x, width, this.#root.clientWidth / scale),
      y: edge(centre.y, y, height, this.#root.clientHeight / scale),
      scale,
    };
  }
}

/**
 * Where the view begins along one axis.
 * @type {(centre: number, start: number, length: number, seen: number) => number}
 */
function edge(centre, start, length, seen) {
  return seen >= length
    ? start + (length - seen) / 2
    : clamp(centre - seen / 2, start, start + length - seen);
}

/**
 * Part of the way, on which every edge of the view moves steadily.
 * @type {(from: View, to: View, share: number) => View}
 */
function between(from, to, share) {
  const eased = share * share * (3 - 2 * share);
  const mixed = (/** @type {number} */ a, /** @type {number} */ b) => a + (b - a) * eased;
  return { x: mixed(from.x, to.x), y: mixed(from.y, to.y), scale: 1 / mixed(1 / from.scale, 1 / to.scale) };
}
