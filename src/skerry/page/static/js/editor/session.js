/** An editor's draft, step by step. The server is sent all of it with each tap, and keeps nothing. */

import { deckFor } from "../kit/deck.js";
import { need } from "../kit/dom.js";
import { busyWhile, isRepeat } from "../kit/gestures.js";
import { ask } from "../kit/server.js";
import { notify } from "../kit/sheets.js";
import { attempt } from "../kit/shell.js";
import { _ } from "../kit/words.js";
import { GameView } from "../game-view/game-view.js";
import { after, SavedDraft } from "./saved-draft.js";
import { keepPlace } from "./keep-focus.js";

/** @import { Change, Frame, Prompt } from "../game-view/types.js" */
/** @import { StoredState, EditorState } from "./saved-draft.js" */

/**
 * @typedef {object} EditorPage `page/editor.py` makes it.
 * @property {boolean} blank
 * @property {boolean} ready
 * @property {boolean} sound
 * @property {boolean} playable
 * @property {number} players
 * @property {Change} board
 * @property {Frame["panel"]} panel
 * @property {Prompt} prompt
 */

const STILL = { steps: 0, seat: null, to_move: null, kept: 0, past: [], beats: [], ending: null };

/** @type {(state: EditorState) => EditorState} */
const stateOf = ({ code, held, buried }) => ({ code, held, buried });

/** Its game view's root sends "edited" after each change. */
export class EditorSession {
  /** @type {(EditorState & EditorPage) | undefined} */
  page;
  /** @type {StoredState} */
  #kept = { code: "", earlier: [] };
  /** Each change waits for the one before, so that quick fingers lose none. */
  #queue = Promise.resolve();
  #game;
  #address;
  #correcting;

  /**
   * @param {string} game
   * @param {string} key The editor's.
   * @param {string} room As for `SavedDraft`.
   */
  constructor(game, key, room) {
    this.#game = game;
    this.#address = `/_/page/box/${game}/${key}`;
    this.#correcting = Boolean(room);
    this.savedDraft = new SavedDraft(`worksheet.${game}.${key}`, room);
    this.savedDraft.addEventListener("outdated", () => this.#inTurn(() => this.#follow()));
    const root = need(".game-view");
    this.gameView = new GameView(root, {
      explain: async () => "",
      repeatable: () => Boolean(this.page?.ready),
      intercept: (tap) => Boolean(this.change({ tap })),
    });
    root.addEventListener("click", ({ target }) => {
      const pressed = /** @type {HTMLElement} */ (target).closest("[data-key]");
      const why = pressed?.getAttribute("data-why");
      if (why) notify(why, "refusal");
      if (pressed?.matches(":not([aria-disabled])")) this.#press(pressed);
    });
    root.addEventListener("change", ({ target }) => {
      const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
      this.#setOption(name.split(":")[1], type === "checkbox" ? checked : JSON.parse(value));
    });
  }

  get mayUndo() {
    return this.#kept.earlier.length > 0;
  }

  /**
   * Asks something about the draft as it stands once all taps are in.
   * @param {string} route
   */
  async ask(route) {
    await this.#queue;
    return this.#send(this.#kept, {}, `/${route}`);
  }

  /**
   * Shows the draft that the address calls for. If that cannot be read, it falls back on the owner's own,
   * and then on a blank from which Undo tries again.
   * @param {boolean} dealt Whether a new draft is drawn by chance, and so must be kept before any tap.
   */
  open(dealt) {
    return this.#inTurn(async () => {
      const { kept, came } = this.savedDraft.arrive();
      try {
        await this.#resume(kept);
      } catch (error) {
        const own = this.#correcting ? kept : this.savedDraft.turnTo("");
        await this.#resume(own).catch(async () => this.#settle(await this.#blank(), own));
        throw error;
      }
      if (came === "link again" || (dealt && !kept)) this.savedDraft.write(this.#kept);
      if (came === "link again") notify(_("You changed this before. Undo brings your changes back."));
      if (came === "resumed" && !this.page?.blank)
        notify(_("This is as you left it. Start again is in the menu."));
    });
  }

  /** @param {string} origin As for `SavedDraft.turnTo`. */
  turnTo(origin) {
    return this.#inTurn(() => this.#resume(this.savedDraft.turnTo(origin)));
  }

  /** Makes a link's draft the owner's own. */
  adopt() {
    return this.#inTurn(async () => {
      const page = /** @type {EditorState & EditorPage} */ (this.page);
      await this.#settle(page, this.savedDraft.turnTo(""));
      this.savedDraft.write(this.#kept);
      notify(_("Undo brings back what was here."));
    });
  }

  /** @param {object | Blob} change A tap, some options or a fresh start; or a file to open. */
  change(change) {
    return this.#inTurn(() => this.#change(change));
  }

  undo() {
    return this.#inTurn(async () => {
      const { earlier } = this.#kept;
      const last = earlier.at(-1);
      if (last) await this.#keep(await this.#send(last), earlier.slice(0, -1));
      else if (this.page) await this.#show(this.page);
    });
  }

  /** Puts the owner's deck into the draft, or says why it does not serve. */
  useDeck() {
    return this.#inTurn(async () => {
      const { options, refusal } = await deckFor(this.#game, this.page?.players ?? 1);
      await this.#change({ options });
      if (Object.keys(options).length) notify(_("This table has your deck."));
      else notify(refusal || _("Your deck changes nothing for this number of players."), "refusal");
    });
  }

  /**
   * A button keeps its key, yet a second tap may mean something else, even before the first is answered: a
   * set-up has gone on to its next question, a tool is in hand. Only what adds one more takes that tap.
   * @param {Element} button
   */
  #press(button) {
    const onward = button.matches(".panel-onward *");
    const addsOneMore = this.page?.ready && !onward && !button.matches("[aria-pressed]");
    if (isRepeat() && !addsOneMore) return;
    const tap = () => this.change({ tap: button.getAttribute("data-key") });
    return onward ? busyWhile(button, tap) : tap();
  }

  /**
   * @param {string} name
   * @param {any} value
   */
  #setOption(name, value) {
    return this.#inTurn(async () => {
      const deck = name === "players" && !this.#correcting ? await deckFor(this.#game, value) : undefined;
      await this.#change({ options: { [name]: value, ...deck?.options } });
    });
  }

  /** @param {object | Blob} change */
  async #change(change) {
    const [shown, before] = [this.page, this.#kept];
    const page = await (change instanceof Blob
      ? ask(`${this.#address}/file`, { body: change })
      : this.#send(before, change));
    const stepped = !shown?.ready && page.held !== before.held; // A set-up goes by what is held.
    const altered = page.code !== before.code;
    await this.#keep(page, stepped || altered ? [...before.earlier, stateOf(before)] : before.earlier);
    const replaced = change instanceof Blob || "afresh" in change || ("options" in change && page.blank);
    if (replaced && altered && !shown?.blank) notify(_("Undo brings back what was here."));
  }

  /** Catches up with another tab. If that one has made a game of the draft, this one goes on showing it. */
  async #follow() {
    const kept = this.savedDraft.read();
    if (kept) await this.#resume(kept);
    else if (this.page) await this.#show(this.page);
  }

  /** @param {StoredState | null} kept It is the draft from here on, even if it cannot be shown yet. */
  async #resume(kept) {
    this.#kept = kept ?? { code: "", earlier: [] };
    const page = kept?.code ? await this.#send(kept) : await this.#blank();
    this.#kept = { ...stateOf(page), earlier: this.#kept.earlier };
    await this.#show(page);
  }

  /**
   * @param {EditorState & EditorPage} page
   * @param {StoredState | null} before
   */
  #settle(page, before) {
    this.#kept = after(stateOf(page), before);
    return this.#show(page);
  }

  /** A new draft uses the owner's deck. */
  async #blank() {
    const page = await this.#send({ code: "" });
    const { options } = await deckFor(this.#game, page.players);
    return Object.keys(options).length ? this.#send(page, { options }) : page;
  }

  /**
   * @param {EditorState & EditorPage} page
   * @param {EditorState[]} earlier
   */
  #keep(page, earlier) {
    const edited = earlier.length > 0 || page.code !== this.#kept.code || this.mayUndo;
    this.#kept = { ...stateOf(page), earlier };
    if (edited) this.savedDraft.write(this.#kept);
    return this.#show(page);
  }

  /**
   * @param {EditorState} state
   * @param {object} [change]
   * @returns {Promise<any>}
   */
  #send(state, change = {}, route = "") {
    return ask(this.#address + route, {
      body: { ...stateOf(state), correcting: this.#correcting, ...change },
    });
  }

  /** @param {() => Promise<void>} step If it is refused, the page is shown as it was. */
  #inTurn(step) {
    const guarded = async () => {
      this.gameView.state = "busy";
      try {
        await step();
      } catch (error) {
        if (this.page) await this.#show(this.page);
        throw error;
      }
    };
    return (this.#queue = this.#queue.then(() => attempt(guarded)));
  }

  /** @param {EditorState & EditorPage} page */
  async #show(page) {
    const { root } = this.gameView;
    const { board, panel, prompt } = (this.page = page);
    this.savedDraft.showInAddress(page);
    const putBack = keepPlace(root);
    const settled = new Promise((resolve) => root.addEventListener("settled", resolve, { once: true }));
    this.gameView.show({ ...STILL, board, panel, prompt, question: prompt.question });
    await settled;
    putBack();
    root.dispatchEvent(new Event("edited"));
  }
}
