/**
 * A game view: the board, its panels, the log and the prompt. Give it frames, and a source to answer it.
 *
 * Its root sends "beat" with each beat, "settled" when all frames have been shown, and "asked" with each prompt.
 * Before them all comes "stirred", which puts away the coach's card unless it is cancelled.
 */

import { need } from "../kit/dom.js";
import { redraw } from "../kit/redraw.js";
import { hideAdvice } from "./hint.js";
import { PromptView } from "./prompt.js";
import { Board } from "./board.js";
import { followSubjects } from "./focus.js";
import { Keyboard } from "./keyboard.js";
import { Log } from "./log.js";
import { Pointer } from "./pointer.js";
import { Animator } from "./animator.js";
import { Targets } from "./targets.js";
import { Tips } from "./tips.js";

/** @import { Frame, Source } from "./types.js" */

/** A page that has fallen this many beats behind stops animating them. */
const MOST_WAITING = 80;

/**
 * Whether a room's frame only comes again, as after a rename or on a new line, and asks what is being asked.
 * @param {Frame} shown
 * @param {Frame} frame
 */
function asksTheSame(shown, frame) {
  /** @param {Frame} each */
  const gist = ({ revision, seat, prompt }) =>
    JSON.stringify([revision, seat, prompt?.choices.map(({ tap, note }) => [tap, note])]);
  return frame.revision !== undefined && Boolean(frame.prompt) && gist(shown) === gist(frame);
}

export class GameView {
  /** @type {Frame | undefined} The last frame that was shown to its end. */
  frame;
  /** @type {Frame[]} */
  #waiting = [];

  /**
   * @param {HTMLElement} root The element of templates/parts/game-view.html.
   * @param {Source} source
   */
  constructor(root, source) {
    this.root = root;
    this.source = source;
    this.board = new Board(need(".board", root));
    this.board.viewport.obey(need("[data-do=zoom]", root));
    this.log = new Log(need(".log ol", root));
    this.targets = new Targets(root);
    this.tips = new Tips(this);
    this.animator = new Animator(this);
    this.promptView = new PromptView(this);
    this.keyboard = new Keyboard(this);
    new Pointer(this);
    followSubjects(this);
  }

  /** @param {"busy" | "staging" | "asking" | "waiting" | "curtain" | "over"} state */
  set state(state) {
    this.root.dataset.state = state;
  }

  /** @param {Frame} frame It is shown after those before it. */
  show(frame) {
    if (!this.#waiting.length && this.frame && asksTheSame(this.frame, frame))
      return this.#refresh(this.frame, frame);
    this.#waiting.push(frame);
    if (this.#waiting.length === 1) this.#drain();
    else if (this.#waiting.flatMap(({ beats }) => beats).length > MOST_WAITING) this.animator.skip();
  }

  /**
   * @param {string} tap
   * @param {boolean} [repeat] Whether it follows another in one gesture.
   */
  tap(tap, repeat = false) {
    const fresh = !repeat || this.source.repeatable?.();
    if (fresh && this.source.intercept?.(tap)) return;
    const [thing] = this.targets.named(tap);
    if (this.frame?.prompt) this.promptView.tap(tap, repeat);
    else if (thing) this.tips.show(thing);
  }

  /**
   * Redraws the game view, and keeps the selection, the hint and any move that is on its way. They know the frame
   * and its prompt by identity, so those are changed in place.
   * @param {Frame} shown
   * @param {Frame} frame
   */
  #refresh(shown, frame) {
    Object.assign(shown, frame, { prompt: Object.assign(shown.prompt ?? {}, frame.prompt) });
    this.#drawPast(frame);
    this.#drawPanels(frame);
    this.promptView.redraw();
    this.root.dispatchEvent(new Event("settled"));
  }

  async #drain() {
    this.promptView.open(null);
    if (this.root.dispatchEvent(new Event("stirred", { cancelable: true }))) hideAdvice(this);
    this.state = "busy";
    for (; this.#waiting.length; this.#waiting.shift()) await this.#perform(this.#waiting[0]);
    const frame = /** @type {Frame} */ (this.frame);
    this.animator.rest();
    need(".question", this.root).textContent = frame.question;
    this.state = frame.ending ? "over" : "waiting";
    this.promptView.open(frame.prompt);
    this.root.dispatchEvent(new Event("settled"));
  }

  /** @param {Frame} frame */
  async #perform(frame) {
    const mover = this.frame?.prompt ? this.frame.seat : null;
    this.#drawPast(frame);
    for (const beat of frame.beats) {
      this.root.dispatchEvent(new CustomEvent("beat", { detail: beat }));
      await this.animator.play(beat, { own: beat.actor === mover, last: beat === frame.beats.at(-1) });
    }
    this.#drawPanels(frame);
    if (frame.ending && frame.beats.length) await this.animator.linger();
    this.frame = frame;
  }

  /** @param {Frame} frame */
  #drawPast({ kept, past, board }) {
    this.log.rewrite(kept, past);
    if (board) this.board.apply(board, this.animator.slide);
  }

  /** @param {Frame} frame */
  #drawPanels({ panel }) {
    for (const [part, markup] of Object.entries(panel)) redraw(need(`.panel-${part}`, this.root), markup);
  }
}
