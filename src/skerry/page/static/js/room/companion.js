/** A room whose game is on a real table. After each entry it gives its orders, one chore at a time. */

import { fill, h, inject, need } from "../kit/dom.js";
import { announce } from "../kit/sheets.js";
import { recall, remember } from "../kit/storage.js";
import { _ } from "../kit/words.js";
import { Room } from "./room.js";
import { sound } from "../game-view/sound.js";

/** @import { Frame, Prompt, Sprite } from "../game-view/types.js" */

/**
 * @typedef {{text: string, why: string, icon: string, marks: Sprite[], chore: boolean}} Order
 * @typedef {{revision: number, orders: Order[], prompt: Prompt | null, code: string | null}} Briefing
 * @typedef {{news: Order[], chore?: Order}} Card
 */

const DONE = "done";
/** @type {Briefing} */
const NO_BRIEFING = { revision: -1, orders: [], prompt: null, code: null };

/**
 * Each chore with the news that comes before it; and last, the news that is left.
 * @param {Order[]} orders
 */
function cardsOf(orders) {
  /** @type {Card[]} */
  const cards = [{ news: [] }];
  for (const order of orders) {
    const card = cards[cards.length - 1];
    if (order.chore) {
      card.chore = order;
      cards.push({ news: [] });
    } else {
      card.news.push(order);
    }
  }
  return cards;
}

/** @param {Order} order */
function written({ icon, text, why }) {
  const picture = icon && inject(h("span", { class: "picture", "aria-hidden": "true" }), icon);
  return [picture, h("p", {}, h("b", {}, text), why && h("span", {}, why))];
}

export class RealTable extends Room {
  briefing = NO_BRIEFING;
  /** @type {Frame | undefined} The latest from the server. */
  #frame;
  #cards = cardsOf([]);
  /** How many chores are done. */
  #done = 0;
  #queue = Promise.resolve();

  /** @param {ConstructorParameters<typeof Room>[0]} setting */
  constructor(setting) {
    super(setting);
    this.table.source.intercept = (tap) => {
      if (this.hasChore && tap === DONE) this.#turnTo(this.#done + 1);
      return this.hasChore;
    };
  }

  get hasChore() {
    return Boolean(this.#cards[this.#done].chore);
  }

  /** @param {Frame} frame It waits for its briefing. */
  show(frame) {
    const briefing = this.socket.ask("briefing").catch(() => NO_BRIEFING);
    this.#queue = this.#queue.then(async () => this.#begin(frame, await briefing));
  }

  /** Saying that a chore is done is an entry like any other. */
  async undo() {
    if (this.#done) this.#turnTo(this.#done - 1);
    else await super.undo();
  }

  /**
   * @param {Frame} frame
   * @param {Briefing} briefing
   */
  #begin(frame, briefing) {
    const current = briefing.revision === frame.revision;
    const undone = frame.steps < (this.#frame?.steps ?? 0);
    const progress = recall("chores", { room: "", revision: -1, done: 0 });
    const resumed = progress.room === this.id && progress.revision === frame.revision;
    this.#frame = frame;
    this.briefing = current ? briefing : NO_BRIEFING;
    this.#cards = cardsOf(this.briefing.orders);
    const sounds = new Set(frame.beats.flatMap((beat) => beat.sounds));
    for (const [index, name] of [...sounds].entries()) sound(name, index);
    const beats = frame.beats.map((beat) => ({ ...beat, brief: true }));
    this.#turnTo(undone ? Infinity : resumed ? progress.done : 0, { ...frame, beats });
  }

  /**
   * @param {number} wanted
   * @param {Frame} [news] What has changed on the table, if anything has.
   */
  #turnTo(wanted, news) {
    const frame = /** @type {Frame} */ (this.#frame);
    const done = (this.#done = Math.min(wanted, this.#cards.length - 1));
    remember("chores", { room: this.id, revision: frame.revision, done });
    this.#showCard(this.#cards[done]);
    this.table.show({
      ...(news ?? { ...frame, kept: frame.steps, past: [], board: null, beats: [], panel: {} }),
      prompt: this.#promptFor(this.#cards[done], frame),
      ending: this.hasChore ? null : frame.ending,
      can_undo: frame.can_undo || done > 0,
    });
  }

  /** @param {Card} card */
  #showCard({ news, chore }) {
    fill(need(".news"), ...news.map((order) => h("li", {}, ...written(order))));
    fill(need(".chore"), ...(chore ? written(chore) : []));
    if (chore?.why) setTimeout(() => announce(chore.why));
  }

  /**
   * @param {Card} card
   * @param {Frame} frame
   * @returns {Prompt | null}
   */
  #promptFor({ chore }, frame) {
    if (!chore) return frame.prompt ?? this.briefing.prompt;
    const [number, all] = [this.#done + 1, this.#cards.length - 1];
    const note = all > 1 ? _("{number} of {all}", { number, all }) : "";
    const choices = [{ tap: DONE, label: _("Done"), note, primary: true }];
    return { question: chore.text, choices, marks: chore.marks, taps: [], refusal: "" };
  }
}
