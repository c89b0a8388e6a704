/** Work that this browser keeps as it is done: a position, a set-up, a score or a deck. */

import { notify } from "./sheets.js";
import { recall, remember } from "./storage.js";
import { _ } from "./words.js";

/** Of the drafts under one key that began elsewhere, only the latest are kept. */
const MOST_OTHERS = 8;

let warned = false;

/**
 * One draft. Every tab may show it, but only a tab that has read the latest can replace it.
 * It sends "outdated" when another tab has.
 *
 * The owner's own lies under the key. Those that began elsewhere, such as in a link, lie apart
 * under `KEY.others`, as a list of `{id, draft}` with the latest first.
 *
 * @template T
 */
export class DraftStore extends EventTarget {
  #key;
  /** What was there when this tab last read or wrote, as JSON. */
  #seen;

  /**
   * @param {string} key
   * @param {string} [origin] Tells a draft that began elsewhere from the owner's, and from any other.
   */
  constructor(key, origin = "") {
    super();
    this.#key = key;
    this.origin = origin;
    this.#seen = JSON.stringify(this.#stored);
    const check = () => this.outdated && this.dispatchEvent(new Event("outdated"));
    // A page that was asleep has missed the first of these.
    for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, check);
  }

  get outdated() {
    return JSON.stringify(this.#stored) !== this.#seen;
  }

  read() {
    const draft = this.#stored;
    this.#seen = JSON.stringify(draft);
    return draft;
  }

  /** @param {T | null} draft If this tab is behind, it is told so, and nothing is written. */
  write(draft) {
    if (this.outdated) return void this.dispatchEvent(new Event("outdated"));
    const rest = () => othersOf(this.#key).filter(({ id }) => id !== this.origin);
    const own = draft ? [{ id: this.origin, draft }] : [];
    const safe = this.origin
      ? remember(`${this.#key}.others`, [...own, ...rest()].slice(0, MOST_OTHERS))
      : remember(this.#key, draft);
    this.#seen = JSON.stringify(draft);
    if (!safe && !warned)
      notify(_("This browser is not keeping your work, so don’t close the page."), "refusal");
    warned ||= !safe;
  }

  /** @returns {T | null} */
  get #stored() {
    if (!this.origin) return recall(this.#key, null);
    return othersOf(this.#key).find(({ id }) => id === this.origin)?.draft ?? null;
  }
}

/**
 * @param {string} key
 * @returns {{id: string, draft: any}[]}
 */
export const othersOf = (key) => recall(`${key}.others`, []);
