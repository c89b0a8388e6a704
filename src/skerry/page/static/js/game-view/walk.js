/**
 * A hint, walked: first a nudge, and then one step at a time, made by the player's own taps or by the coach.
 *
 * It counts nothing itself. After each frame it asks which step is next, and the answer holds for that frame alone.
 */

import { button, h, need } from "../kit/dom.js";
import { attempt } from "../kit/shell.js";
import { _ } from "../kit/words.js";
import { followAdvice, hideAdvice, nudgeCard, showCard, stepCard } from "./hint.js";
import { pointAt } from "./pointing.js";

/** @import { GameView } from "./game-view.js" */
/** @import { Card } from "./hint.js" */
/** @import { Frame, Guidance, Hint } from "./types.js" */

/**
 * @typedef {object} Coach
 * @property {() => Promise<Hint>} [hint] For the frame that is shown. A puzzle has only the plan that it begins.
 * @property {(hint: Hint) => Promise<Guidance | null>} guide Null if the game has moved on from that frame.
 * @property {() => unknown} undo
 * @property {() => boolean} [paused] Whether something else is asked first.
 * @property {(hint: Hint | undefined) => void} [keep] Told of the hint whose steps are walked, and of its end.
 * @property {(moves: string[]) => void} [helps] Told of the moves that the coach is asked to make.
 */

export class Walk {
  /** @type {Hint | undefined} */
  #hint;
  /** Whether only its nudge has been shown. */
  #nudging = false;
  /** @type {Frame | undefined} The last one that was asked about. */
  #frame;
  /** @type {Guidance | undefined} The answer. */
  #guidance;
  /** @type {Guidance["status"] | undefined} Of the answer before. */
  #status;
  /** Whether the last move was made from the card, which then keeps the focus. */
  #focused = false;
  #gameView;
  #coach;

  /**
   * @param {GameView} gameView
   * @param {Coach} coach
   * @param {Hint} [hint] One to go on with.
   */
  constructor(gameView, coach, hint) {
    this.#gameView = gameView;
    this.#coach = coach;
    this.#hint = hint;
    const { root } = gameView;
    root.addEventListener("stirred", (event) => this.#stirred(event));
    root.addEventListener("beat", (event) => {
      const byChance = /** @type {CustomEvent} */ (event).detail.actor < 0;
      if (this.#hint && byChance && !this.#leadsOn) this.putAway();
    });
    root.addEventListener("settled", () => this.#hint && !this.#deciding && this.putAway());
    root.addEventListener("asked", () => this.#asked());
  }

  /** Each press of the hint's button tells more. */
  advance() {
    if (!this.#hint) return this.#think({ nudging: true });
    if (this.#nudging) return this.#reveal();
    if (this.#status === "astray") return this.#think({ nudging: false });
    this.#gameView.promptView.cancel();
  }

  /** @param {Hint} hint Its steps are shown with no nudge. */
  begin(hint) {
    this.#hint = hint;
    return this.#reveal();
  }

  putAway() {
    if (!this.#hint) return;
    if (this.#guidance?.step) pointAt(this.#gameView, []);
    this.#hint = this.#frame = this.#guidance = this.#status = undefined;
    this.#coach.keep?.(undefined);
    hideAdvice(this.#gameView);
  }

  get #deciding() {
    const { frame } = this.#gameView;
    return Boolean(frame?.prompt) && frame?.seat === frame?.to_move;
  }

  get #leadsOn() {
    return Boolean(this.#hint?.steps.at(-1)?.reveals);
  }

  /** @param {Frame | undefined} frame */
  #isShown(frame) {
    return frame === this.#gameView.frame && !this.#gameView.animator.playing && this.#deciding;
  }

  /** @param {{nudging: boolean}} how */
  async #think({ nudging }) {
    const [{ frame }, earlier] = [this.#gameView, this.#hint];
    const hint = await this.#coach.hint?.();
    if (!hint || !this.#isShown(frame) || this.#hint !== earlier) return;
    this.#gameView.promptView.cancel();
    if (!nudging) return this.begin(hint);
    [this.#hint, this.#nudging, this.#focused] = [hint, true, true];
    this.#show("nudge", {
      ...nudgeCard(hint.nudge),
      buttons: [
        this.#playButton(_("Play it for me"), hint, "follow"),
        button(_("Show me how"), () => attempt(() => this.#reveal()), { kind: "primary", name: "reveal" }),
      ],
    });
  }

  #reveal() {
    [this.#nudging, this.#focused, this.#status] = [false, true, undefined];
    this.#coach.keep?.(this.#hint);
    this.#gameView.promptView.cancel();
    return this.#locate();
  }

  /**
   * The card stays in its place while a move is shown, but does nothing.
   * @param {Event} event
   */
  #stirred(event) {
    if (this.#nudging) this.putAway();
    this.#nudging = false;
    if (!this.#hint) return;
    event.preventDefault();
    if (this.#guidance?.step) pointAt(this.#gameView, []);
    this.#frame = this.#guidance = undefined;
    need(".advice", this.#gameView.root).dataset.card = "stale";
    this.#gameView.targets.flag("wanted", []);
    this.#gameView.board.mark("plan", []);
  }

  #asked() {
    if (!this.#hint || this.#nudging || !this.#deciding) return;
    if (this.#coach.paused?.()) hideAdvice(this.#gameView);
    else if (this.#frame === this.#gameView.frame) this.#point();
    else attempt(() => this.#locate());
  }

  async #locate() {
    const [hint, frame] = [/** @type {Hint} */ (this.#hint), (this.#frame = this.#gameView.frame)];
    const guidance = await this.#coach.guide(hint).catch(() => /** @type {Guidance} */ ({ status: "over" }));
    if (!guidance || hint !== this.#hint || frame !== this.#frame) return;
    const [{ status }, before] = [guidance, this.#status];
    [this.#guidance, this.#status] = [guidance, status];
    if (guidance.step) this.#showStep(hint, guidance);
    else if (status === "astray" && before !== "astray") this.#showAstray();
    else if (status === "revealed" && this.#leadsOn) await this.#thinkAgain();
    else this.putAway();
  }

  /**
   * @param {Hint} hint
   * @param {Extract<Guidance, {status: "following"}>} guidance
   */
  #showStep(hint, { step, steps_after: later, rest }) {
    const index = Math.max(hint.steps.length - 1 - later, 0);
    const buttons = later
      ? [
          this.#playButton(index ? _("Play the rest") : _("Play it all"), rest, "follow"),
          this.#playButton(_("Make this step"), step, "step", "primary"),
        ]
      : [this.#playButton(_("Make this step"), step, "follow", "primary")];
    this.#show("step", { ...stepCard(hint, step, index), buttons });
    this.#point();
  }

  #showAstray() {
    this.#show("astray", {
      content: [h("p", { class: "order" }, _("You have left the plan."))],
      buttons: [
        button(_("Take that back"), () => attempt(this.#coach.undo), { name: "take-back" }),
        this.#coach.hint &&
          button(_("Go on from here"), () => attempt(() => this.advance()), {
            kind: "primary",
            name: "rethink",
          }),
      ],
    });
  }

  async #thinkAgain() {
    const text = _("Something new has turned up. The coach is thinking again…");
    this.#show("thinking", { content: [h("p", { class: "order" }, text)] });
    const hint = this.#hint;
    await this.#think({ nudging: false }).finally(() => this.#hint === hint && this.putAway());
  }

  /** Points at the next tap of the step, while the player's taps so far are its own. */
  #point() {
    const { board, promptView, targets } = this.#gameView;
    const step = this.#guidance?.step;
    if (!step) return;
    const { taps } = promptView;
    const next = taps.every((tap, at) => tap === step.taps[at]) ? step.taps[taps.length] : undefined;
    board.mark("plan", step.marks);
    targets.flag("wanted", step.held);
    pointAt(this.#gameView, next ? [next] : []);
  }

  /**
   * @param {string} label
   * @param {{moves: string[], warning: string}} plan
   * @param {string} name
   * @param {string} [kind]
   */
  #playButton(label, plan, name, kind) {
    const { frame } = this.#gameView;
    const play = () => {
      if (!this.#isShown(frame)) return;
      this.#focused = true;
      this.#coach.helps?.(plan.moves);
      return followAdvice(this.#gameView, plan);
    };
    return button(label, play, { kind, name });
  }

  /**
   * @param {string} kind
   * @param {Card} card
   */
  #show(kind, card) {
    showCard(this.#gameView, kind, { ...card, dismiss: () => this.putAway() });
    const primary = this.#gameView.root.querySelector(".advice .primary");
    if (!(primary instanceof HTMLElement)) return;
    if (this.#focused) primary.focus({ preventScroll: true });
    this.#focused = false;
  }
}
