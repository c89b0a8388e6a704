/** Turns a mouse or fingers into taps, drags, long presses, pans and pinches. */

import { h, svg } from "../kit/dom.js";
import { isRepeat } from "../kit/gestures.js";
import { distance } from "./geometry.js";
import { tapOf } from "./targets.js";

/** @import { GameView } from "./game-view.js" */
/** @import { Point } from "./types.js" */

const FINGER_REACH = 22;
const MOUSE_REACH = 10;
const SLOP = 9;
const LONG_PRESS_MS = 500;

/** @param {MouseEvent} event */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/** @type {(a: Point, b: Point) => Point} */
const midway = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/**
 * @typedef {object} Press
 * @property {Point} start
 * @property {number} longAt When it becomes a long press, by the events' own clock.
 * @property {number} reach
 * @property {boolean} onBoard
 * @property {Element | undefined} target
 * @property {"tap" | "hold" | "pan" | "drag" | "off"} kind What it has turned out to be, so far.
 * @property {HTMLElement} [ghost]
 */

export class Pointer {
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  /** @type {Press | undefined} */
  #press;
  #holdTimer = 0;
  #gameView;

  /** @param {GameView} gameView */
  constructor(gameView) {
    this.#gameView = gameView;
    gameView.root.addEventListener("pointerdown", (event) => this.#down(event));
    gameView.root.addEventListener("click", (event) => this.#click(event));
    gameView.root.addEventListener("contextmenu", (event) => this.#press?.target && event.preventDefault());
    gameView.root.addEventListener(
      "pointerleave",
      (event) => event.pointerType === "mouse" && gameView.tips.hide(),
    );
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#up(event));
    addEventListener("pointercancel", (event) => {
      if (this.#press?.kind !== "pan") this.#callOff();
      this.#up(event);
    });
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#callOff());
    addEventListener("blur", () => this.#callOff());
    document.addEventListener("visibilitychange", () => this.#callOff());
  }

  /** Makes nothing come of the press that is under way, and puts down what it has picked up. */
  async #callOff() {
    const press = this.#press;
    if (!press || !this.#fingers.size) return;
    const dragged = press.kind === "drag";
    clearTimeout(this.#holdTimer);
    press.kind = "off";
    press.ghost?.remove();
    if (!dragged) return;
    await this.#gameView.promptView.answered();
    this.#gameView.promptView.cancel();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button) return;
    if (event.isPrimary) this.#fingers.clear();
    const start = pointOf(event);
    this.#fingers.set(event.pointerId, start);
    this.#gameView.tips.hide();
    clearTimeout(this.#holdTimer);
    if (this.#press && this.#fingers.size > 1) return this.#becomePan(this.#press);
    const element = /** @type {Element} */ (event.target);
    const onBoard = this.#gameView.board.canvas.contains(element);
    const reach = event.pointerType === "mouse" ? MOUSE_REACH : FINGER_REACH;
    const target = onBoard
      ? this.#gameView.targets.at(start, reach)
      : (element.closest("[data-tap]") ?? undefined);
    const longAt = event.pointerType === "mouse" ? Infinity : event.timeStamp + LONG_PRESS_MS;
    /** @type {Press} */
    const press = (this.#press = { start, longAt, reach, onBoard, target, kind: "tap" });
    if (event.pointerType !== "mouse") this.#holdTimer = setTimeout(() => this.#hold(press), LONG_PRESS_MS);
  }

  /** @param {Press} press */
  #hold(press) {
    const [thing] = this.#gameView.targets.under(press.start);
    if (!thing) return;
    press.kind = "hold";
    this.#gameView.tips.show(thing);
  }

  /**
   * On a busy page the timer and the release come in either order, so only their times tell a long press.
   * @param {Press} press
   * @param {PointerEvent} release
   */
  #judgeLength(press, release) {
    const long = release.timeStamp >= press.longAt;
    if (press.kind === "tap" && long) this.#hold(press);
    if (press.kind !== "hold" || long) return;
    press.kind = "tap";
    this.#gameView.tips.hide();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [press, last, point] = [this.#press, this.#fingers.get(event.pointerId), pointOf(event)];
    if (!press || !last) return event.pointerType === "mouse" && this.#hover(event);
    // A second button comes as a move. So does the lack of the first, if it was let go where the page could not see.
    if (event.pointerType === "mouse" && event.buttons !== 1) this.#callOff();
    const other = [...this.#fingers].find(([id]) => id !== event.pointerId)?.[1];
    this.#fingers.set(event.pointerId, point);
    if (["tap", "hold"].includes(press.kind) && distance(press.start, point) > SLOP) this.#setOff(press);
    // In a frame, a dragging finger's events can be lost unless they are captured.
    if (press.ghost?.isConnected && event.pointerType !== "mouse")
      this.#gameView.root.setPointerCapture(event.pointerId);
    if (press.ghost) press.ghost.style.translate = `${point.x}px ${point.y}px`;
    if (press.kind !== "pan" || !press.onBoard) return;
    const { viewport } = this.#gameView.board;
    const share = other ? 0.5 : 1;
    viewport.pan((point.x - last.x) * share, (point.y - last.y) * share);
    if (other) viewport.zoom(distance(point, other) / (distance(last, other) || 1), midway(point, other));
  }

  /** @param {PointerEvent} event */
  #hover({ target }) {
    const inside = target instanceof Element && this.#gameView.root.contains(target);
    this.#gameView.tips.hover(inside ? target.closest("[data-tap]") : null);
  }

  /**
   * A press that moves picks up what it is on, if it can.
   * @param {Press} press
   */
  #setOff(press) {
    clearTimeout(this.#holdTimer);
    this.#gameView.tips.hide();
    const [held] = this.#gameView.targets.named(tapOf(press.target));
    const chosen = held?.matches(".chosen") && !press.onBoard;
    if (!press.target || !(held?.matches(".draggable") || chosen)) return this.#becomePan(press);
    press.kind = "drag";
    press.ghost = document.body.appendChild(ghostOf(this.#gameView.targets.piece(held)));
    if (!held.matches(".chosen")) this.#gameView.tap(tapOf(held));
  }

  /** @param {Press} press */
  #becomePan(press) {
    press.kind = "pan";
    press.ghost?.remove();
  }

  /** @param {PointerEvent} event */
  async #up(event) {
    const press = this.#press;
    clearTimeout(this.#holdTimer);
    if (!this.#fingers.delete(event.pointerId) || !press) return;
    this.#judgeLength(press, event);
    if (press.kind !== "drag") return;
    press.ghost?.remove();
    await this.#gameView.promptView.answered();
    if (!this.#gameView.promptView.selecting) return; // It was taken out of the hand meanwhile, as by an undo.
    const tap = tapOf(this.#gameView.targets.at(pointOf(event), press.reach));
    const travelled = distance(press.start, pointOf(event)) > press.reach;
    if (tap && travelled && tap !== tapOf(press.target)) this.#gameView.tap(tap);
  }

  /**
   * Taps are read from clicks, which is also what a screen reader sends.
   * @param {MouseEvent} event
   */
  #click(event) {
    const press = event.detail ? this.#press : undefined;
    if (press) this.#press = undefined;
    if (press && press.kind !== "tap") return;
    const tap = tapOf(press?.target ?? /** @type {Element} */ (event.target).closest("[data-tap]"));
    const { root, animator } = this.#gameView;
    if (press?.onBoard && root.dataset.state === "staging" && !root.matches(".pointing")) animator.hurry();
    else if (tap && !animator.justHurried) this.#gameView.tap(tap, isRepeat());
  }
}

/**
 * A likeness of something, to carry under the pointer.
 * @param {Element} original
 */
function ghostOf(original) {
  const { width, height } = original.getBoundingClientRect();
  const ghost = h("div", { class: "ghost", "aria-hidden": "true" });
  Object.assign(ghost.style, { width: `${width}px`, height: `${height}px` });
  if (original instanceof SVGGElement) {
    const rect = original.getBBox();
    const viewBox = [rect.x, rect.y, rect.width, rect.height].join(" ");
    ghost.append(svg("svg", { viewBox }, ...original.cloneNode(true).childNodes));
  } else {
    ghost.append(original.cloneNode(true));
  }
  return ghost;
}
