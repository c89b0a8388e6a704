/** A worksheet's work, as this browser keeps it. The server is sent all of it with each tap. */

import { deckOptions } from "../kit/deck.js";
import { all, need } from "../kit/dom.js";
import { ask } from "../kit/server.js";
import { attempt } from "../kit/shell.js";
import { Table } from "../table/table.js";

/** @import { Change, Frame, Prompt } from "../table/types.js" */

/**
 * @typedef {{code: string, held: string}} Work
 *
 * @typedef {object} Shown `worksheets.py` makes it.
 * @property {boolean} ready
 * @property {boolean} sound
 * @property {number} players
 * @property {Change} board
 * @property {Frame["panel"]} panel
 * @property {Prompt} prompt
 */

const STILL = { steps: 0, seat: null, to_move: null, kept: 0, past: [], beats: [], ending: null };

/** Its table's root sends "worked" after each change. */
export class Bench {
  /** @type {(Work & Shown) | undefined} */
  page;
  /** @type {Work[]} */
  #earlier = [];
  /** Each change waits for the one before, so that quick fingers lose none. */
  #queue = Promise.resolve();
  #game;
  #address;

  /**
   * @param {string} game
   * @param {string} key The worksheet's.
   */
  constructor(game, key) {
    this.#game = game;
    this.#address = `/_/page/box/${game}/${key}`;
    const root = need(".table");
    this.table = new Table(root, {
      explain: async () => "",
      intercept: (tap) => Boolean(this.change({ tap })),
    });
    root.addEventListener("click", ({ target }) => {
      const pressed = /** @type {Element} */ (target).closest("[data-key]:not([aria-disabled])");
      if (pressed) this.change({ tap: pressed.getAttribute("data-key") });
    });
    root.addEventListener("change", ({ target }) => {
      const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
      attempt(() => this.#setOption(name.split(":")[1], type === "checkbox" ? checked : JSON.parse(value)));
    });
  }

  get mayUndo() {
    return this.#earlier.length > 0;
  }

  /**
   * Asks something about the work as it stands once all taps are in.
   * @param {string} route
   */
  async ask(route) {
    await this.#queue;
    return ask(`${this.#address}/${route}`, { body: this.#work });
  }

  /** @param {Partial<Work>} work With no code, a new one, which uses the owner's deck. */
  async open(work) {
    let page = await ask(this.#address, { body: work });
    const options = work.code ? {} : await deckOptions(this.#game, page.players);
    if (Object.keys(options).length) page = await ask(this.#address, { body: { code: page.code, options } });
    await this.#show(page);
  }

  /** @param {object | Blob} change A tap, some options or a fresh start; or a file to open. */
  change(change) {
    return this.#inTurn(async () => {
      const before = this.#work;
      const page = await (change instanceof Blob
        ? ask(`${this.#address}/file`, { body: change })
        : ask(this.#address, { body: { ...before, ...change } }));
      const stepped = !this.page?.ready && page.held !== before.held; // A set-up goes by what is held.
      if (stepped || page.code !== before.code) this.#earlier.push(before);
      await this.#show(page);
    });
  }

  undo() {
    return this.#inTurn(async () => {
      const work = this.#earlier.at(-1);
      const page = work ? await ask(this.#address, { body: work }) : this.page;
      this.#earlier.pop();
      await this.#show(page);
    });
  }

  /**
   * @param {string} name
   * @param {any} value
   */
  async #setOption(name, value) {
    const deck = name === "players" ? await deckOptions(this.#game, value) : {};
    await this.change({ options: { [name]: value, ...deck } });
  }

  get #work() {
    return { code: this.page?.code ?? "", held: this.page?.held ?? "" };
  }

  /** @param {() => Promise<void>} step If it is refused, the page is shown as it was. */
  #inTurn(step) {
    const guarded = async () => {
      this.table.state = "busy";
      try {
        await step();
      } catch (error) {
        if (this.page) await this.#show(this.page);
        throw error;
      }
    };
    return (this.#queue = this.#queue.then(() => attempt(guarded)));
  }

  /** @param {Work & Shown} page */
  async #show(page) {
    const { root } = this.table;
    const { board, panel, prompt } = (this.page = page);
    const putBack = keepPlace(root);
    const settled = new Promise((resolve) => root.addEventListener("settled", resolve, { once: true }));
    this.table.show({ ...STILL, board, panel, prompt, question: prompt.question });
    await settled;
    putBack();
    root.dispatchEvent(new Event("worked"));
  }
}

/**
 * Notes the open drawers, the focus and the scroll, which new panels would lose.
 * @param {HTMLElement} root
 * @returns {() => void} Puts them back.
 */
function keepPlace(root) {
  const dock = need(".dock", root);
  const { scrollTop } = dock;
  /** @type {(element: Element | null, name: string) => string[]} */
  const selector = (element, name) =>
    element?.hasAttribute(name) ? [`[${name}="${CSS.escape(element.getAttribute(name) ?? "")}"]`] : [];
  const drawers = all("details[open]", root).flatMap((drawer) => selector(drawer, "data-drawer"));
  const focused = ["data-key", "name"].flatMap((name) => selector(document.activeElement, name));
  const tool = () => root.querySelector(".panel-hand [data-key]")?.getAttribute("data-key");
  const firstTool = tool();
  return () => {
    for (const drawer of drawers) root.querySelector(drawer)?.setAttribute("open", "");
    for (const control of focused) all(control, root)[0]?.focus({ preventScroll: true });
    if (tool() === firstTool) dock.scrollTo(0, scrollTop);
  };
}
