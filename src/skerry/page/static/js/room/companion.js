/** A room whose game is on a real table. After each entry it gives its instructions, one task at a time. */

import { fill, h, inject, need } from "../kit/dom.js";
import { announce } from "../kit/sheets.js";
import { recall, remember } from "../kit/storage.js";
import { _ } from "../kit/words.js";
import { Room } from "./room.js";
import { sound } from "../game-view/sound.js";

/** @import { Frame, Prompt, Sprite } from "../game-view/types.js" */

/**
 * @typedef {{text: string, why: string, icon: string, marks: Sprite[], chore: boolean}} Instruction
 *   With `chore`, it is a task: the player has to do it, and say so. Any other is news.
 * @typedef {{revision: number, orders: Instruction[], prompt: Prompt | null, code: string | null}} Briefing
 * @typedef {{news: Instruction[], task?: Instruction}} Card
 */

const DONE = "done";
/** @type {Briefing} */
const NO_BRIEFING = { revision: -1, orders: [], prompt: null, code: null };

/**
 * Each task with the news that comes before it; and last, the news that is left.
 * @param {Instruction[]} instructions
 */
function cardsOf(instructions) {
  /** @type {Card[]} */
  const cards = [{ news: [] }];
  for (const instruction of instructions) {
    const card = cards[cards.length - 1];
    if (instruction.chore) {
      card.task = instruction;
      cards.push({ news: [] });
    } else {
      card.news.push(instruction);
    }
  }
  return cards;
}

/** @param {Instruction} instruction */
function written({ icon, text, why }) {
  const picture = icon && inject(h("span", { class: "picture", "aria-hidden": "true" }), icon);
  return [picture, h("p", {}, h("b", {}, text), why && h("span", {}, why))];
}

export class CompanionRoom extends Room {
  briefing = NO_BRIEFING;
  /** @type {Frame | undefined} The latest from the server. */
  #frame;
  #cards = cardsOf([]);
  /** How many tasks are done. */
  #done = 0;
  #queue = Promise.resolve();

  /** @param {ConstructorParameters<typeof Room>[0]} setting */
  constructor(setting) {
    super(setting);
    this.gameView.source.intercept = (tap) => {
      if (this.hasTask && tap === DONE) this.#turnTo(this.#done + 1);
      return this.hasTask;
    };
  }

  get hasTask() {
    return Boolean(this.#cards[this.#done].task);
  }

  /** @param {Frame} frame It waits for its briefing. */
  show(frame) {
    const briefing = this.socket.ask("briefing").catch(() => NO_BRIEFING);
    this.#queue = this.#queue.then(async () => this.#begin(frame, await briefing));
  }

  /** Saying that a task is done is an entry like any other. */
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
   * @param {Frame} [news] What has changed in the game, if anything has.
   */
  #turnTo(wanted, news) {
    const frame = /** @type {Frame} */ (this.#frame);
    const done = (this.#done = Math.min(wanted, this.#cards.length - 1));
    remember("chores", { room: this.id, revision: frame.revision, done });
    this.#showCard(this.#cards[done]);
    this.gameView.show({
      ...(news ?? { ...frame, kept: frame.steps, past: [], board: null, beats: [], panel: {} }),
      prompt: this.#promptFor(this.#cards[done], frame),
      ending: this.hasTask ? null : frame.ending,
      can_undo: frame.can_undo || done > 0,
    });
  }

  /** @param {Card} card */
  #showCard({ news, task }) {
    fill(need(".news"), ...news.map((instruction) => h("li", {}, ...written(instruction))));
    fill(need(".instruction"), ...(task ? written(task) : []));
    if (task?.why) setTimeout(() => announce(task.why));
  }

  /**
   * @param {Card} card
   * @param {Frame} frame
   * @returns {Prompt | null}
   */
  #promptFor({ task }, frame) {
    if (!task) return frame.prompt ?? this.briefing.prompt;
    const [number, all] = [this.#done + 1, this.#cards.length - 1];
    const note = all > 1 ? _("{number} of {all}", { number, all }) : "";
    const choices = [{ tap: DONE, label: _("Done"), note, primary: true }];
    return { question: task.text, choices, marks: task.marks, taps: [], refusal: "" };
  }
}
