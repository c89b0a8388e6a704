/** Two plans for one turn: why one is better, and each played on the board in turn. */

import { all, fill, h, inject, need } from "../kit/dom.js";
import { ask } from "../kit/server.js";
import { attempt } from "../kit/shell.js";
import { _ } from "../kit/words.js";

/** @import { Sprite } from "../game-view/types.js" */
/** @import { ReplayPlayer } from "../replay/replay-player.js" */
/** @import { Remark } from "./kept-review.js" */
/** @typedef {{steps: {moves: string[], text: string, marks: Sprite[]}[], marks: Sprite[]}} Plan Its own marks are for its end. */

const STEP_MS = 1500;
const END_MS = 2200;

/** @param {number} duration */
const pause = (duration) => new Promise((resolve) => setTimeout(resolve, duration));

/**
 * @param {string} room
 * @param {number} seat
 * @param {Remark} remark
 * @returns {Promise<{html: string, why: string, plans: Plan[]}>}
 */
export function compare(room, seat, { at, played, other, good }) {
  return ask(`/_/page/replays/${room}/comparison`, {
    room,
    query: { seat, at },
    body: { played, other, good },
  });
}

export class Comparison {
  /** @type {Remark | undefined} */
  remark;
  #card = need(".comparison");
  #caption = need(".showing");
  /** @type {Plan[]} */
  #plans = [];
  /** Counts what has been asked for. Whatever is under way stops once it is not the latest. */
  #asked = 0;
  #room;
  #player;

  /**
   * @param {string} room
   * @param {ReplayPlayer} player
   */
  constructor(room, player) {
    this.#room = room;
    this.#player = player;
  }

  /**
   * @param {Remark} remark
   * @param {HTMLElement} further To go at the card's foot.
   */
  async open(remark, further) {
    this.close();
    this.remark = remark;
    fill(this.#card, h("p", { class: "thinking" }, _("The coach is comparing the two…")));
    const [{ html, plans }] = await Promise.all([
      compare(this.#room, this.#player.seat ?? 0, remark),
      this.#player.jump(remark.at, []),
    ]);
    if (this.remark !== remark) return;
    this.#plans = plans;
    inject(this.#card, html).append(further);
    fill(need(".cost b", this.#card), remark.upshot).className = remark.good ? "good" : "bad";
    for (const [plan, section] of this.#sections.entries()) {
      need("[data-do=show-plan]", section).addEventListener("click", () => attempt(() => this.#play(plan)));
      for (const [step, button] of all("[data-step]", section).entries())
        button.addEventListener("click", () => attempt(() => this.#show(plan, step, ++this.#asked)));
    }
    this.#card.focus({ preventScroll: true });
    attempt(() => this.#play(...plans.keys()));
  }

  close() {
    this.#asked++;
    this.remark = undefined;
    fill(this.#card);
    fill(this.#caption).className = "showing";
    this.#player.gameView.board.mark("plan", []);
  }

  get #sections() {
    return all("[data-plan]", this.#card);
  }

  /** @param {number[]} plans One after another. */
  async #play(...plans) {
    const asked = ++this.#asked;
    for (const plan of plans) {
      const { length } = this.#plans[plan].steps;
      for (let step = 0; step <= length; step++) {
        await this.#show(plan, step, asked);
        await pause(step < length ? STEP_MS : END_MS);
        if (asked !== this.#asked) return;
      }
    }
  }

  /**
   * The table before a step, with that step drawn on it. After the last, it is where the plan ends.
   * @param {number} plan
   * @param {number} step
   * @param {number} asked
   */
  async #show(plan, step, asked) {
    const { steps, marks } = this.#plans[plan];
    const shown = this.#sections[plan];
    const buttons = all("[data-step]", shown);
    for (const section of this.#sections)
      need("[data-do=show-plan]", section).setAttribute("aria-pressed", String(section === shown));
    for (const button of all("[data-step]", this.#card))
      button.setAttribute("aria-current", String(button === buttons[step]));
    const moves = steps.slice(0, step).flatMap((each) => each.moves);
    await this.#player.jump(this.remark?.at ?? 0, moves);
    if (asked !== this.#asked) return;
    const { board } = this.#player.gameView;
    if (step < steps.length) board.mark("plan", steps[step].marks);
    else board.mark("marks", marks);
    const progress = step < steps.length ? `${step + 1}/${steps.length}` : _("before any luck");
    this.#caption.className = `showing ${shown.className}`;
    fill(
      this.#caption,
      h("b", {}, need("h3", shown).textContent),
      progress,
      h("span", {}, steps[step]?.text),
    );
  }
}
