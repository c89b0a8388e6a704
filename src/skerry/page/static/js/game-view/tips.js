/** Every piece explains itself, on a hover or a long press. */

import { fill, h, need } from "../kit/dom.js";
import { announce } from "../kit/sheets.js";
import { tapOf } from "./targets.js";

/** @import { GameView } from "./game-view.js" */

const HOVER_MS = 850;
const GAP = 10;

export class Tips {
  /** @type {Element | null} */
  #subject = null;
  #timer = 0;
  #bubble;
  #gameView;

  /** @param {GameView} gameView */
  constructor(gameView) {
    this.#gameView = gameView;
    this.#bubble = need(".tip", gameView.root);
  }

  /** @param {Element | null} element What the pointer or the focus rests on. */
  hover(element) {
    if (element === this.#subject) return;
    this.hide();
    this.#subject = element;
    if (element) this.#timer = setTimeout(() => this.show(element), HOVER_MS);
  }

  /**
   * @param {Element} element
   * @param {{aloud?: boolean}} [how]
   */
  async show(element, { aloud = false } = {}) {
    const tap = tapOf(element);
    this.#subject = element;
    const text = await this.#gameView.source.explain(tap).catch(() => "");
    const choice = element.matches("button") ? undefined : this.#gameView.promptView.choice(tap);
    if (this.#subject !== element || !element.isConnected || !(text || choice)) return;
    const offer =
      choice &&
      h("p", { class: "offer" }, h("b", {}, choice.label), choice.note && h("span", {}, choice.note));
    fill(this.#bubble, offer, text && h("p", {}, text)).hidden = false;
    this.#place(element);
    if (aloud) announce(text);
  }

  hide() {
    clearTimeout(this.#timer);
    this.#subject = null;
    fill(this.#bubble).hidden = true;
  }

  /**
   * Over its subject; or, where that would hide a panel, beside the panel.
   * @param {Element} element
   */
  #place(element) {
    const subject = element.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height, style } = this.#bubble;
    const aside = (element.closest(".dock")?.getBoundingClientRect().left ?? 0) - width - GAP;
    if (aside > GAP)
      return void (style.translate = `${aside}px ${Math.min(subject.top, innerHeight - height - GAP)}px`);
    const left = Math.min(Math.max(subject.x + (subject.width - width) / 2, GAP), innerWidth - width - GAP);
    const above = subject.top - height - GAP;
    style.translate = `${left}px ${above >= GAP ? above : subject.bottom + GAP}px`;
  }
}
