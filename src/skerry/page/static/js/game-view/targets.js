/** Lights whatever can be tapped, and finds what a finger or an arrow key means. */

import { all, need, set } from "../kit/dom.js";
import { centreOf, cheapest, distance, inReadingOrder, towards } from "./geometry.js";

/** @import { Choice, Point, Target } from "./types.js" */

/** @param {Element | null | undefined} element */
export const tapOf = (element) => element?.getAttribute("data-tap") ?? "";

/** @param {string} tap */
const selectorOf = (tap) => `[data-tap="${CSS.escape(tap)}"]`;

export class Targets {
  /** @type {Map<Target, Record<string, string | false>>} What to put back when the light goes out. */
  #lit = new Map();
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * The elements of that name. Where a mark has it, the mark stands for the sprites under it.
   * @param {string} tap
   * @returns {Target[]}
   */
  named(tap) {
    const found = all(selectorOf(tap), this.#root);
    const marks = found.filter((element) => element.closest(".marks"));
    return marks.length ? [...marks, ...found.filter((element) => !element.closest(".canvas"))] : found;
  }

  /**
   * The thing itself, rather than a mark over it.
   * @param {string} tap
   * @returns {Target | undefined}
   */
  figure(tap) {
    return all(selectorOf(tap), this.#root)[0];
  }

  /**
   * What a drag lifts from a target: the piece that stands there, if one does.
   * @param {Target} target
   */
  piece(target) {
    const [centre, { width }] = [centreOf(target), target.getBoundingClientRect()];
    const pieces = target.closest(".canvas") ? all(".sprites > .sprite:not([data-tap])", this.#root) : [];
    const standing = cheapest(pieces.reverse(), (piece) => {
      const gap = distance(centreOf(piece), centre);
      return gap < width / 2 && piece.getBoundingClientRect().width < width ? gap : Infinity;
    });
    return standing ?? this.figure(tapOf(target)) ?? target;
  }

  /**
   * @param {Choice[]} choices
   * @returns {Choice[]} Those that name nothing in the game view.
   */
  light(choices) {
    const homeless = choices.filter((choice) => {
      const targets = this.named(choice.tap);
      for (const target of targets) this.#lightOne(target, choice);
      return !targets.length;
    });
    this.#onBoard()[0]?.setAttribute("tabindex", "0");
    return homeless;
  }

  darken() {
    for (const [target, attributes] of this.#lit) {
      set(target, attributes).classList.remove("lit", "draggable");
    }
    this.#lit.clear();
  }

  /**
   * Gives a class to the elements of those names, and to no others.
   * @param {"chosen" | "pointed" | "wanted"} name
   * @param {string[]} taps
   */
  flag(name, taps) {
    for (const element of all(`[data-tap].${name}`, this.#root)) element.classList.remove(name);
    for (const element of taps.flatMap((tap) => this.named(tap))) element.classList.add(name);
  }

  /**
   * What a tap on the board means: a lit thing under it, else one within reach, else whatever is there.
   * @param {Point} point
   * @param {number} reach In pixels, from a thing's centre.
   */
  at(point, reach) {
    const under = this.under(point);
    const litTaps = new Set(this.#onBoard().map(tapOf));
    const within = (/** @type {Target[]} */ targets) =>
      cheapest(targets, (target) => {
        const gap = distance(centreOf(target), point);
        return gap <= reach ? gap : Infinity;
      });
    return (
      within(all(".canvas .lit.pointed", this.#root)) ??
      under.find((element) => litTaps.has(tapOf(element))) ??
      within(this.#onBoard()) ??
      under[0]
    );
  }

  /**
   * The named things at a point, topmost first.
   * @param {Point} point
   */
  under({ x, y }) {
    return document.elementsFromPoint(x, y).flatMap((element) => element.closest("[data-tap]") ?? []);
  }

  /** Every choice, in the order in which the left and right arrows pass them. */
  ring() {
    const beside = all(".lit, button[data-tap]", this.#root).filter((element) => !element.closest(".canvas"));
    return [...inReadingOrder(this.#onBoard()), ...beside];
  }

  /**
   * Where an arrow key leads: left and right go round every choice, up and down to the nearest that way.
   * @param {Element | null} from
   * @param {Point} way
   */
  next(from, way) {
    const ring = this.ring();
    const index = ring.findIndex((target) => target === from);
    if (!from || index < 0) return ring.at(way.x + way.y > 0 ? 0 : -1);
    if (way.x) return ring.at((index + way.x) % ring.length);
    return towards(ring, from, way) ?? ring[index];
  }

  /**
   * The next named thing on the board in some direction, lit or not.
   * @param {Element} from
   * @param {Point} way
   */
  roam(from, way) {
    const things = all(".sprites [data-tap]", this.#root);
    const middle = centreOf(need(".canvas", this.#root));
    const found = from.closest(".canvas")
      ? towards(things, from, way)
      : cheapest(things, (thing) => distance(centreOf(thing), middle));
    return found && !found.hasAttribute("tabindex") ? set(found, { tabindex: -1 }) : found;
  }

  /** @param {Point} point */
  nearest(point) {
    return cheapest(this.ring(), (target) => distance(centreOf(target), point));
  }

  #onBoard() {
    return [...this.#lit.keys()].filter((target) => target.closest(".canvas"));
  }

  /**
   * @param {Target} target
   * @param {Choice} choice
   */
  #lightOne(target, { label, note, drag }) {
    if (this.#lit.has(target)) return;
    const onBoard = target.closest(".canvas");
    const namedByItsText = !onBoard && target.textContent?.trim();
    const attributes = {
      role: "button",
      tabindex: onBoard ? "-1" : "0",
      [namedByItsText ? "aria-description" : "aria-label"]: note ? `${label} (${note})` : label,
    };
    const before = Object.keys(attributes).map((name) => [name, target.getAttribute(name) ?? false]);
    this.#lit.set(target, Object.fromEntries(before));
    set(target, attributes).classList.add("lit");
    target.classList.toggle("draggable", Boolean(drag));
  }
}
