/** What has happened, newest first. */

import { all, h, need } from "../kit/dom.js";
import { announce } from "../kit/sheets.js";

/** @import { Entry } from "./types.js" */

const MOST_ENTRIES = 300;

export class Log {
  #list;

  /** @param {HTMLElement} list */
  constructor(list) {
    need("[data-do=log]").addEventListener("click", () => list.parentElement?.scrollIntoView());
    this.#list = list;
  }

  /**
   * Forgets the steps from `kept` on, and quietly catches up.
   * @param {number} kept
   * @param {Entry[]} past
   */
  rewrite(kept, past) {
    for (const item of all("li", this.#list)) if (Number(item.dataset.step) >= kept) item.remove();
    for (const entry of past) this.#write(entry);
  }

  /** @param {Entry} entry */
  add(entry) {
    this.#write(entry);
    if (entry.lines.length) announce(entry.lines.join(" "));
  }

  /** @param {Entry} entry */
  #write({ step, actor, lines }) {
    if (!lines.length) return;
    this.#list.prepend(
      h("li", { "data-step": step, class: actor < 0 ? "by-chance" : "by-seat" }, lines.join(" ")),
    );
    this.#list.children[MOST_ENTRIES]?.remove();
  }
}
