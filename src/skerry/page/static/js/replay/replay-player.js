/** Winds a game to any of its moments, runs it from there, or shows where other moves would have led. */

import { need } from "../kit/dom.js";
import { ask } from "../kit/server.js";
import { attempt, onPress } from "../kit/shell.js";
import { _ } from "../kit/words.js";
import { GameView } from "../game-view/game-view.js";

/**
 * @typedef {object} Outline
 * @property {number} steps
 * @property {number} revision
 * @property {[turn: number, at: number][]} turns
 * @property {boolean} over
 * @property {boolean} secrets
 * @property {{kind: string, called: string}[]} seats
 * @property {number[]} held
 */

const REST_MS = 120;

export class ReplayPlayer {
  /** The moment that is wanted. The board follows as fast as it can. */
  at = 0;
  /** @type {string[] | undefined} Moves from that moment, to be shown in place of the game's own. */
  #plan;
  /** @type {{at: number, seat: number | null, plan?: string[]} | undefined} */
  #shown;
  #running = false;
  /** @type {Promise<void> | undefined} */
  #winding;
  #slider = /** @type {HTMLInputElement} */ (need("[name=step]"));
  #room;

  /**
   * @param {string} room
   * @param {Outline} outline
   */
  constructor(room, outline) {
    const { held, over, secrets, steps, turns } = outline;
    const starts = turns.map(([, at]) => at);
    this.#room = room;
    this.outline = outline;
    /** Between people at one screen, a running game does. */
    this.keepsSecrets = !over && secrets && held.length > 1;
    /** @type {number | null} */
    this.seat = this.keepsSecrets ? null : (held[0] ?? (over ? 0 : null));
    this.gameView = new GameView(need(".game-view"), {
      explain: async (tap) => (await this.#explain(tap)).text,
    });
    this.#slider.max = String(steps);
    this.#slider.addEventListener("input", () => this.jump(this.#slider.valueAsNumber));
    // None of these is ever busy: the board catches up with however many presses there are.
    onPress("step-back", () => void this.jump(this.at - 1));
    onPress("step-next", () => void this.jump(this.at + 1));
    onPress("turn-back", () => void this.jump(starts.findLast((at) => at < this.at) ?? 0));
    onPress("turn-next", () => void this.jump(starts.find((at) => at > this.at) ?? steps));
    onPress("run", () => void (this.#running ? this.#setRunning(false) : this.#run()));
  }

  /**
   * @param {number} at
   * @param {string[]} [plan]
   */
  jump(at, plan) {
    if (plan?.join(";") !== this.#plan?.join(";")) this.#plan = plan;
    this.#setRunning(false);
    this.gameView.animator.skip();
    return this.#wind(at);
  }

  /** @param {number} seat */
  lookThrough(seat) {
    this.seat = seat;
    return this.jump(this.at);
  }

  async #run() {
    await this.jump(this.at === this.outline.steps ? 0 : this.at);
    this.#setRunning(true);
    while (this.#running && this.at < this.outline.steps) {
      await this.#wind(this.at + 1);
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
    this.#setRunning(false);
  }

  /** @param {boolean} running */
  #setRunning(running) {
    this.#running = running;
    need("[data-do=run]").setAttribute("aria-pressed", String(running));
  }

  /** @param {number} wanted */
  #wind(wanted) {
    const { steps, turns } = this.outline;
    const at = (this.at = Math.min(Math.max(wanted, 0), steps));
    const [turn] = turns.findLast(([, start]) => start <= at) ?? turns[0];
    const moment = _("Turn {turn} · move {at} of {steps}", { turn, at, steps });
    need(".moment").textContent = moment;
    this.#slider.value = String(at);
    this.#slider.setAttribute("aria-valuetext", moment);
    return (this.#winding ??= attempt(() => this.#catchUp()).finally(() => (this.#winding = undefined)));
  }

  async #catchUp() {
    const { gameView } = this;
    try {
      while (
        this.#shown?.at !== this.at ||
        this.#shown.seat !== this.seat ||
        this.#shown.plan !== this.#plan
      ) {
        const [{ at, seat }, plan, last] = [this, this.#plan, this.#shown];
        const onward = last?.at === at - 1 && last.seat === seat && !last.plan;
        const frame = await (plan
          ? this.#ask("plan", { at }, { moves: plan })
          : this.#ask("frame", { at, since: onward ? at - 1 : undefined }));
        const settled = new Promise((resolve) =>
          gameView.root.addEventListener("settled", resolve, { once: true }),
        );
        gameView.show(frame);
        await settled;
        this.#shown = { at, seat, plan };
      }
    } catch (error) {
      this.#setRunning(false);
      throw error;
    }
  }

  /** @param {string} tap */
  #explain(tap) {
    const { at } = this;
    if (this.#plan) return this.#ask("attempt/explanation", { at }, { moves: this.#plan, tap });
    return this.#ask("explanation", { at, tap });
  }

  /**
   * @param {string} what
   * @param {Record<string, string | number | undefined>} query
   * @param {object} [body]
   */
  #ask(what, query, body) {
    return ask(`/_/page/replays/${this.#room}/${what}`, {
      room: this.#room,
      body,
      query: { ...query, seat: this.seat },
    });
  }
}
