/**
 * Which draft an editor's page is about, and where it is kept.
 *
 * The address always ends in the code of what is shown. A code that this page did not put there
 * is a link, and changes to it are kept apart from the owner's own.
 */

import { DraftStore, othersOf } from "../kit/drafts.js";

/**
 * @typedef {{code: string, held?: string, buried?: Record<string, string[]>}} EditorState
 * @typedef {EditorState & {earlier: EditorState[]}} StoredState With the steps that Undo goes back through.
 */

const MOST_STEPS_KEPT = 60;
/** Some browsers refuse to change the address very often. */
const ADDRESS_EVERY_MS = 400;

/**
 * @param {StoredState | string | null} stored The first format is the code alone.
 * @returns {StoredState | null}
 */
const asKept = (stored) => (typeof stored === "string" ? { code: stored, earlier: [] } : stored);

/**
 * @param {EditorState} state
 * @param {StoredState | null} before It stays in reach of Undo.
 * @returns {StoredState}
 */
export function after(state, before) {
  if (!before) return { ...state, earlier: [] };
  const { earlier, ...last } = before;
  return last.code === state.code ? before : { ...state, earlier: [...earlier, last] };
}

/** It sends "outdated" when another tab has changed the draft. */
export class SavedDraft extends EventTarget {
  /** @type {DraftStore<StoredState | string>} */
  #own;
  /** @type {DraftStore<StoredState | string>} */
  #store;
  #key;
  #room;
  #addressTimer = 0;

  /**
   * @param {string} key
   * @param {string} room What tells a correction of a real table from any other, if this is one.
   */
  constructor(key, room) {
    super();
    this.#key = key;
    this.#room = room;
    this.#store = this.#own = this.#watched("");
  }

  /** Whether the draft came by a link, and the owner has another draft. */
  get apart() {
    return Boolean(this.#store.origin && !this.#room && new DraftStore(this.#key).read());
  }

  /** The origin of the link whose draft was changed last, unless that is what is shown. */
  get lastLink() {
    return othersOf(this.#key).find(({ id }) => id !== this.#store.origin && !id.startsWith("room:"))?.id;
  }

  /**
   * What to show when the page opens, and how it came.
   * @returns {{kept: StoredState | null, came: "anew" | "reloaded" | "resumed" | "link" | "link again"}}
   */
  arrive() {
    const { origin, held } = history.state ?? {};
    const linked = location.hash.slice(1);
    const own = this.read();
    if (origin === undefined && !this.#room && (!linked || linked === own?.code))
      return { kept: own, came: own ? "resumed" : "anew" };
    const wanted = origin ?? (this.#room || linked);
    if (wanted) this.#store = this.#watched(wanted);
    const [stored, addressed] = [this.read(), linked ? { code: linked, held } : null];
    if (origin !== undefined)
      return { kept: stored ?? (addressed && after(addressed, null)), came: "reloaded" };
    const again = stored && stored.code !== linked;
    return { kept: addressed ? after(addressed, stored) : stored, came: again ? "link again" : "link" };
  }

  read() {
    return asKept(this.#store.read());
  }

  /** @param {StoredState} kept A link's becomes the owner's, if they have none. */
  write(kept) {
    if (this.#store.origin && !this.#room && !this.apart) this.turnTo("");
    this.#store.write({ ...kept, earlier: kept.earlier.slice(-MOST_STEPS_KEPT) });
  }

  /** For a draft that has become a game. */
  forget() {
    this.#store.write(null);
  }

  /** @param {string} origin Empty for the owner's own draft. */
  turnTo(origin) {
    this.#store = origin ? this.#watched(origin) : this.#own;
    return this.read();
  }

  /** @param {EditorState} state */
  showInAddress({ code, held }) {
    const { origin } = this.#store;
    const show = () => history.replaceState({ origin, held }, "", `#${code}`);
    clearTimeout(this.#addressTimer);
    const isOurs = () => history.state?.origin === origin;
    if (isOurs()) this.#addressTimer = setTimeout(() => isOurs() && show(), ADDRESS_EVERY_MS);
    else show();
  }

  /** @param {string} origin */
  #watched(origin) {
    /** @type {DraftStore<StoredState | string>} */
    const store = new DraftStore(this.#key, origin);
    store.addEventListener(
      "outdated",
      () => store === this.#store && this.dispatchEvent(new Event("outdated")),
    );
    return store;
  }
}
