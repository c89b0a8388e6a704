/** Plays a frame's beats one after another, at the player's pace, so that others' moves can be followed. */

import { fill, h, inject, need, prefersStillness } from "../kit/dom.js";
import { recall } from "../kit/storage.js";
import { sound } from "./sound.js";

/** @import { GameView } from "./game-view.js" */
/** @import { Beat } from "./types.js" */

/** @type {Record<string, number>} How long things take, for each setting of the pace. */
const PACES = { steady: 1, quick: 0.4, instant: 0 };
const OWN_SLIDE_MS = 200;
const SLIDE_MS = 450;
const BEAT_MS = 300;
const BANNER_MS = 850;
const READING_MS_PER_LETTER = 6;
const LONGEST_BEAT_MS = 2200;
const EFFECT_MS = 900;
const STRAY_TAP_MS = 400;

/**
 * How long a beat takes to follow. One with nothing to see, such as a hidden draw, passes quickly.
 * @param {Beat} beat
 * @param {string} text
 */
function timeFor({ board, marks, banner }, text) {
  if (!(banner || marks.length || board?.put.length || board?.drop.length)) return BEAT_MS;
  return Math.min(
    BEAT_MS + READING_MS_PER_LETTER * text.length + (banner ? BANNER_MS : SLIDE_MS),
    LONGEST_BEAT_MS,
  );
}

export class Animator {
  playing = false;
  #skipping = false;
  #wake = () => {};
  #tidyTimer = 0;
  #hurriedAt = -Infinity;
  #gameView;

  /** @param {GameView} gameView */
  constructor(gameView) {
    this.#gameView = gameView;
    need("[data-do=skip]", gameView.root).addEventListener("click", () => this.skip());
  }

  /** How long a sprite takes to follow the player's own move. */
  get slide() {
    return this.#motion(OWN_SLIDE_MS);
  }

  /** Whether beats are going by with no pause, so that none of them is painted. */
  get rushing() {
    return this.playing && !this.#pace();
  }

  /** Someone who is tapping to hurry things on does not mean the next tap as a move. */
  get justHurried() {
    return performance.now() - this.#hurriedAt < STRAY_TAP_MS;
  }

  /** Goes on to the next beat. */
  hurry() {
    this.#hurriedAt = performance.now();
    this.#wake();
  }

  /** Goes to the end of all that is waiting. */
  skip() {
    this.#skipping = this.playing;
    this.#wake();
  }

  /**
   * @param {Beat} beat
   * @param {{own: boolean, last: boolean}} place The player's own moves need no time to be taken in.
   */
  async play(beat, { own, last }) {
    const { board, log, root } = this.#gameView;
    this.playing = true;
    log.add(beat);
    if (beat.board) board.apply(beat.board, this.#motion(own ? OWN_SLIDE_MS : SLIDE_MS));
    if (this.#skipping || beat.brief) return;
    for (const [index, name] of beat.sounds.entries()) sound(name, index);
    if (!this.#pace()) return;
    this.#dress(beat);
    if (own) return last ? undefined : this.#pause(OWN_SLIDE_MS);
    if (!beat.lines.length && !beat.banner) return;
    const text = beat.lines.join(" ");
    this.#gameView.state = "staging";
    need(".question", root).textContent = text;
    await this.#pause(timeFor(beat, text));
  }

  /** Leaves the last move of a game in sight for a moment. */
  linger() {
    return this.#pace() ? this.#pause(EFFECT_MS) : undefined;
  }

  /** Nothing more is waiting. */
  rest() {
    this.playing = this.#skipping = false;
    this.#tidyTimer = setTimeout(() => this.clear(), EFFECT_MS);
  }

  /** Takes away the last beat's banner and marks. */
  clear() {
    this.#dress({ banner: "", marks: [] });
  }

  /** @param {Pick<Beat, "banner" | "marks">} beat */
  #dress({ banner, marks }) {
    clearTimeout(this.#tidyTimer);
    this.#gameView.board.mark("effects", marks);
    fill(need(".banners", this.#gameView.root), banner && inject(h("div", { class: "banner" }), banner));
  }

  #pace() {
    return this.#skipping || document.hidden ? 0 : (PACES[recall("pace", "steady")] ?? 1);
  }

  /** @param {number} duration */
  #motion(duration) {
    return prefersStillness() ? 0 : duration * this.#pace();
  }

  /** @param {number} duration */
  #pause(duration) {
    return new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
      setTimeout(resolve, duration * this.#pace());
    });
  }
}
