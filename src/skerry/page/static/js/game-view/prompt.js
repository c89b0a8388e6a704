/** Shows a prompt and collects taps, until they come to a choice that has moves. */

import { button, fill, h, inject, need } from "../kit/dom.js";
import { announce, confirmed, notify } from "../kit/sheets.js";
import { _ } from "../kit/words.js";

/** @import { GameView } from "./game-view.js" */
/** @import { Choice, Prompt } from "./types.js" */

/** @param {Choice} choice */
function choiceButton({ tap, label, note, icon, primary, warning }) {
  return h(
    "button",
    {
      type: "button",
      class: `button choice${primary ? " primary" : ""}${warning ? " risky" : ""}`,
      "data-tap": tap,
    },
    icon && inject(h("span", { class: "choice-icon", "aria-hidden": "true" }), icon),
    h("span", { class: "choice-text" }, h("span", {}, label), note && h("small", {}, note)),
  );
}

/**
 * On a small screen, buttons that would be out of sight go under the thumb if they fit, or are scrolled to.
 * @param {HTMLElement} root
 */
function keepInSight(root) {
  const [dock, choices, thumb] = [".dock", ".choices", ".thumb"].map((name) => need(name, root));
  const buttons = [...choices.children];
  dock.scrollTo(0, 0);
  if (!buttons.length || choices.getBoundingClientRect().bottom <= dock.getBoundingClientRect().bottom)
    return;
  if (!thumb.querySelector(".primary")) {
    const height = thumb.parentElement?.offsetHeight;
    thumb.append(...buttons);
    if (thumb.parentElement?.offsetHeight === height && thumb.scrollWidth <= thumb.clientWidth) return;
    choices.append(...buttons);
  }
  choices.scrollIntoView({ block: "nearest" });
}

export class PromptView {
  /** @type {Prompt | null} What was asked before any tap. */
  #opening = null;
  /** @type {Prompt | null} */
  #prompt = null;
  /** Taps wait for the answer to the one before, so that quick fingers lose none. */
  #queue = Promise.resolve();
  /** @type {Prompt | null} The last that was shown, which is what the player goes by while an answer is awaited. */
  #seen = null;
  /** @type {Prompt | null} What they went by when their gesture began. */
  #aimedAt = null;
  #lastTap = "";
  /** Whether the last choice taken was a card in the hand. */
  #shedding = false;
  #gameView;

  /** @param {GameView} gameView */
  constructor(gameView) {
    this.#gameView = gameView;
  }

  /** @param {Prompt | null} prompt Null while there is nothing to decide. */
  open(prompt) {
    this.#opening = prompt;
    this.#show(prompt);
  }

  /** Shows what is being asked again, on a game view that has been redrawn. */
  redraw() {
    this.#show(this.#prompt);
  }

  /** @param {string} tap */
  choice(tap) {
    return this.#prompt?.choices.find((choice) => choice.tap === tap);
  }

  /**
   * A tap that repeats the one before was not aimed at the answer to it. Only a card in the hand takes one.
   * @param {string} tap
   * @param {boolean} repeat Whether it follows another in one gesture.
   */
  tap(tap, repeat) {
    const again = repeat || (tap === this.#lastTap && this.#busy);
    if (!again) this.#aimedAt = this.#seen;
    this.#lastTap = tap;
    const [opening, card] = [this.#opening, this.#card(this.#aimedAt, tap)];
    this.#queue = this.#queue.then(() => {
      if (card && this.#shedding) return this.#shed(card);
      if (!again && opening === this.#opening) return this.#take(tap);
    });
  }

  /** What has been tapped or picked up, and waits for a further tap. */
  get taps() {
    return this.#prompt?.taps ?? [];
  }

  get selecting() {
    return this.taps.length > 0;
  }

  answered() {
    return this.#queue;
  }

  /** Lets go of the selection. Returns whether there was one. */
  cancel() {
    const selected = this.#mayCancel;
    if (selected) this.#show(this.#opening);
    return selected;
  }

  /**
   * Sends moves, and asks again if they are refused.
   * @param {string[]} moves
   */
  async play(moves) {
    const opening = this.#opening;
    const frame = this.#gameView.frame;
    this.open(null);
    this.#gameView.state = "busy";
    try {
      await this.#gameView.source.play?.(moves);
    } catch (error) {
      notify(/** @type {Error} */ (error).message, "refusal");
      if (frame === this.#gameView.frame && !this.#gameView.animator.playing) this.open(opening);
    }
  }

  get #mayCancel() {
    return this.selecting && !this.#gameView.source.guided;
  }

  get #busy() {
    return this.#gameView.root.dataset.state === "busy";
  }

  /**
   * The choice of that name, if it is a thing in the hand that one tap plays.
   * @param {Prompt | null} prompt
   * @param {string} tap
   */
  #card(prompt, tap) {
    const inHand = this.#gameView.targets.figure(tap)?.closest(".panel-hand");
    return inHand ? prompt?.choices.find((choice) => choice.tap === tap && choice.moves) : undefined;
  }

  /**
   * Cards go as fast as they are tapped: each waits for the one before, and is played if it still means the same.
   * @param {Choice} card
   */
  async #shed(card) {
    const { root } = this.#gameView;
    if (this.#busy) {
      const waiting = new AbortController();
      await new Promise((resolve) => {
        for (const news of ["asked", "settled"])
          root.addEventListener(news, resolve, { signal: waiting.signal });
      });
      waiting.abort();
    }
    const now = this.choice(card.tap);
    if (now?.label === card.label && String(now.moves) === String(card.moves)) await this.#take(card.tap);
  }

  /** @param {string} tap */
  async #take(tap) {
    const [prompt, choice] = [this.#prompt, this.choice(tap)];
    if (!prompt) return;
    this.#shedding = Boolean(this.#card(prompt, tap));
    if (!choice?.moves) return this.#askFurther(prompt, tap);
    if (choice.warning && !(await confirmed(choice.warning, _("Go ahead")))) return;
    if (prompt !== this.#prompt) return;
    const played = this.play(choice.moves);
    this.#gameView.targets.flag("chosen", [...prompt.taps, tap]);
    await played;
  }

  /**
   * @param {Prompt} prompt
   * @param {string} tap
   */
  async #askFurther(prompt, tap) {
    const taps = [...prompt.taps, tap];
    this.#gameView.state = "busy";
    if (this.choice(tap)) this.#gameView.targets.flag("chosen", taps);
    const further = await this.#gameView.source
      .prompt?.(taps)
      .catch((error) => ({ ...prompt, refusal: error.message }));
    if (!further || prompt !== this.#prompt) return;
    this.#show(further);
    if (further.refusal) notify(further.refusal);
  }

  /** @param {Prompt | null} prompt */
  #show(prompt) {
    const { board, keyboard, root, targets, tips } = this.#gameView;
    const [choices, thumb] = [need(".choices", root), need(".thumb", root)];
    const news = prompt && prompt.question !== this.#prompt?.question;
    this.#prompt = prompt;
    this.#seen = prompt ?? this.#seen;
    tips.hide();
    targets.darken();
    fill(choices);
    fill(thumb);
    board.mark("marks", prompt?.marks ?? []);
    const buttons = targets.light(prompt?.choices ?? []);
    const primary = buttons.find((choice) => choice.primary);
    fill(choices, ...buttons.filter((choice) => choice !== primary).map(choiceButton));
    const cancel = button(_("Cancel"), () => this.cancel(), { name: "cancel" });
    fill(thumb, this.#mayCancel && cancel, primary && choiceButton(primary));
    targets.flag("chosen", prompt?.taps ?? []);
    if (!prompt) return;
    need(".question", root).textContent = prompt.question;
    if (news) announce(prompt.question);
    keepInSight(root);
    this.#gameView.state = "asking";
    keyboard.refocus();
    root.dispatchEvent(new Event("asked"));
  }
}
