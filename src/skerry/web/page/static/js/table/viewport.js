/** Which part of the board is on screen: all of it, until the player zooms in. */

/** @import { Box, Point } from "./types.js" */

const MOST_ZOOM = 4;
const BUTTON_ZOOM = 1.8;
const WHEEL_ZOOM_PER_PIXEL = 0.002;
const WHEEL_LINE_PIXELS = 30;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Viewport {
  /** @type {Box} */
  #box = [0, 0, 1, 1];
  /** @type {Box | undefined} What the box is on its way to. */
  #goal;
  #centre = { x: 0, y: 0 };
  #zoom = 1;
  #glide = 0;
  /** @type {HTMLElement | undefined} */
  #button;
  #canvas;
  #root;

  /**
   * @param {SVGSVGElement} canvas
   * @param {HTMLElement} root
   */
  constructor(canvas, root) {
    this.#canvas = canvas;
    this.#root = root;
    new ResizeObserver(() => this.#draw()).observe(root);
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** @param {HTMLElement} button It will zoom in, or else back out to the whole board. */
  obey(button) {
    this.#button = button;
    button.addEventListener("click", () => this.zoom(this.#zoom > 1 ? 1 / MOST_ZOOM : BUTTON_ZOOM));
  }

  /**
   * Takes in all that there is to see, which may have grown.
   * @param {Box} box
   * @param {number} duration
   */
  frame(box, duration) {
    if (String(box) === String(this.#goal)) return;
    const [from, start] = [this.#box, performance.now()];
    const advance = () => {
      const eased = duration ? 1 - (1 - Math.min((performance.now() - start) / duration, 1)) ** 2 : 1;
      this.#box = /** @type {Box} */ (box.map((goal, index) => from[index] + (goal - from[index]) * eased));
      this.#draw();
      if (eased < 1) this.#glide = requestAnimationFrame(advance);
    };
    this.#goal = box;
    cancelAnimationFrame(this.#glide);
    advance();
  }

  /**
   * @param {number} factor
   * @param {Point} [about] The point of the screen that stays where it is.
   */
  zoom(factor, about) {
    const before = about && this.toBoard(about);
    this.#zoom = clamp(this.#zoom * factor, 1, MOST_ZOOM);
    this.#draw();
    if (!about || !before) return;
    const after = this.toBoard(about);
    this.pan((after.x - before.x) * this.#scale(), (after.y - before.y) * this.#scale());
  }

  /** @param {Box} part It will fill the view. */
  closeIn([x, y, width, height]) {
    const wanted = Math.min(this.#root.clientWidth / width, this.#root.clientHeight / height);
    this.#centre = { x: x + width / 2, y: y + height / 2 };
    this.zoom(wanted / this.#scale());
  }

  /**
   * Moves the board by some pixels.
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    this.#centre = { x: this.#centre.x - dx / this.#scale(), y: this.#centre.y - dy / this.#scale() };
    this.#draw();
  }

  /**
   * Pans just enough to show an element of the board.
   * @param {Element} element
   */
  reveal(element) {
    const [inner, outer] = [element.getBoundingClientRect(), this.#canvas.getBoundingClientRect()];
    this.pan(
      Math.max(outer.left - inner.left, 0) + Math.min(outer.right - inner.right, 0),
      Math.max(outer.top - inner.top, 0) + Math.min(outer.bottom - inner.bottom, 0),
    );
  }

  /** @param {Point} point Of the screen. */
  toBoard({ x, y }) {
    return new DOMPoint(x, y).matrixTransform(this.#canvas.getScreenCTM()?.inverse());
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? WHEEL_LINE_PIXELS : 1);
    this.zoom(Math.exp(-pixels * WHEEL_ZOOM_PER_PIXEL), { x: event.clientX, y: event.clientY });
  }

  /** Pixels to a unit of the board. */
  #scale() {
    const [, , width, height] = this.#box;
    return this.#zoom * Math.min(this.#root.clientWidth / width, this.#root.clientHeight / height) || 1;
  }

  #draw() {
    const [x, y, width, height] = this.#box;
    const across = this.#root.clientWidth / this.#scale();
    const down = this.#root.clientHeight / this.#scale();
    this.#centre = {
      x: centred(this.#centre.x, x, width, across),
      y: centred(this.#centre.y, y, height, down),
    };
    const corner = [this.#centre.x - across / 2, this.#centre.y - down / 2];
    this.#canvas.setAttribute("viewBox", [...corner, across, down].join(" "));
    this.#root.classList.toggle("zoomed", this.#zoom > 1);
    this.#button?.setAttribute("aria-pressed", String(this.#zoom > 1));
  }
}

/**
 * The centre nearest to the one wanted that wastes no room, along one axis.
 * @type {(wanted: number, start: number, length: number, seen: number) => number}
 */
function centred(wanted, start, length, seen) {
  return seen >= length ? start + length / 2 : clamp(wanted, start + seen / 2, start + length - seen / 2);
}
