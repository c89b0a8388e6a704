/** One turn that is played apart from any room. The page keeps its moves, and the server says what they come to. */

import { ask } from "../kit/server.js";
import { GameView } from "./game-view.js";

/** @import { Request } from "../kit/server.js" */
/** @import { Frame, Guidance, Hint } from "./types.js" */

/**
 * It sends "reached" with each answer, before that is shown.
 * @template {{moves: string[], frame: Frame}} Progress Its moves include those that were forced.
 */
export class Attempt extends EventTarget {
  /** @type {Progress | undefined} */
  progress;
  /** @type {string[][]} The moves as they were before each choice. */
  earlier = [];
  /** @type {string[]} The moves of the last choice. */
  chosen = [];
  /** @type {Request} What every request has besides its body. */
  request = {};
  #address;

  /**
   * @param {HTMLElement} root
   * @param {string} address Of the handler that plays. Those for a prompt, an explanation and so on lie under it.
   */
  constructor(root, address) {
    super();
    this.#address = address;
    this.gameView = new GameView(root, {
      explain: async (tap) => (await this.#ask("/explanation", { moves: this.moves, tap })).text,
      prompt: (taps) => this.#ask("/prompt", { moves: this.moves, taps }),
      play: (more) => {
        this.chosen = more;
        return this.goTo([...this.moves, ...more], [...this.earlier, this.moves], this.moves.length);
      },
    });
  }

  get moves() {
    return this.progress?.moves ?? [];
  }

  get atRest() {
    return !["busy", "staging"].includes(this.gameView.root.dataset.state ?? "");
  }

  /**
   * @param {string[]} moves
   * @param {string[][]} earlier
   * @param {number} [since] The steps that are shown already, if the rest are to be animated.
   */
  async goTo(moves, earlier, since) {
    const { dataset } = this.gameView.root;
    const before = dataset.state;
    dataset.state = "busy";
    try {
      const progress = /** @type {Progress} */ (await this.#ask("", { moves, since }));
      [this.progress, this.earlier] = [progress, earlier];
      this.dispatchEvent(new Event("reached"));
      this.gameView.show(progress.frame);
    } catch (error) {
      dataset.state = before;
      throw error;
    }
  }

  /**
   * @param {Pick<Hint, "moves" | "goal">} plan One that begins where the turn does.
   * @returns {Promise<Guidance>}
   */
  guide({ moves, goal }) {
    return this.#ask("/guide", { moves: this.moves, plan: { moves, goal } });
  }

  restart() {
    return this.goTo([], []);
  }

  undo() {
    const last = this.earlier.at(-1);
    if (last) return this.goTo(last, this.earlier.slice(0, -1));
  }

  /**
   * @param {string} path
   * @param {object} body
   */
  #ask(path, body) {
    return ask(this.#address + path, { ...this.request, body });
  }
}
