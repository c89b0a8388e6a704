/** Shows a prompt and collects taps, until they come to a choice that has moves. */

import { button, fill, h, inject, need } from "../kit/dom.js";
import { announce, confirmed, notify } from "../kit/sheets.js";
import { _ } from "../kit/words.js";

/** @import { Table } from "./table.js" */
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

export class Asker {
  /** @type {Prompt | null} What was asked before any tap. */
  #opening = null;
  /** @type {Prompt | null} */
  #prompt = null;
  /** Taps wait for the answer to the one before, so that quick fingers lose none. */
  #queue = Promise.resolve();
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Prompt | null} prompt Null while there is nothing to decide. */
  open(prompt) {
    this.#opening = prompt;
    this.#show(prompt);
  }

  /** @param {string} tap */
  choice(tap) {
    return this.#prompt?.choices.find((choice) => choice.tap === tap);
  }

  /** @param {string} tap */
  tap(tap) {
    const opening = this.#opening;
    this.#queue = this.#queue.then(() => (opening === this.#opening ? this.#take(tap) : undefined));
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
    const frame = this.#table.frame;
    this.open(null);
    this.#table.state = "busy";
    try {
      await this.#table.source.play?.(moves);
    } catch (error) {
      notify(/** @type {Error} */ (error).message, "refusal");
      if (frame === this.#table.frame && !this.#table.stage.playing) this.open(opening);
    }
  }

  get #mayCancel() {
    return Boolean(this.#prompt?.taps.length) && !this.#table.source.guided;
  }

  /** @param {string} tap */
  async #take(tap) {
    const [prompt, choice] = [this.#prompt, this.choice(tap)];
    if (!prompt) return;
    if (!choice?.moves) return this.#askFurther(prompt, tap);
    if (choice.warning && !(await confirmed(choice.warning, _("Go ahead")))) return;
    if (prompt !== this.#prompt) return;
    const played = this.play(choice.moves);
    this.#table.targets.flag("chosen", [...prompt.taps, tap]);
    await played;
  }

  /**
   * @param {Prompt} prompt
   * @param {string} tap
   */
  async #askFurther(prompt, tap) {
    const taps = [...prompt.taps, tap];
    this.#table.state = "busy";
    if (this.choice(tap)) this.#table.targets.flag("chosen", taps);
    const further = await this.#table.source
      .prompt?.(taps)
      .catch((error) => ({ ...prompt, refusal: error.message }));
    if (!further || prompt !== this.#prompt) return;
    this.#show(further);
    if (further.refusal) notify(further.refusal);
  }

  /** @param {Prompt | null} prompt */
  #show(prompt) {
    const { board, keyboard, root, targets, tips } = this.#table;
    const [choices, thumb] = [need(".choices", root), need(".thumb", root)];
    const news = prompt && prompt.question !== this.#prompt?.question;
    this.#prompt = prompt;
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
    this.#table.state = "asking";
    keyboard.refocus();
    root.dispatchEvent(new Event("asked"));
  }
}
