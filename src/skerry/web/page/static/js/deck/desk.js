/** The draft that is being edited, and what the server last made of it. Every change is kept at once. */

import { keepDraft, reviewDraft, storedDraft } from "../kit/deck.js";
import { attempt } from "../kit/shell.js";
import { form, game } from "./form.js";

/** @import { Card, Draft, Face, Review } from "../kit/deck.js" */

/** @returns {Draft} */
export const blankDraft = () => ({ name: "", cards: [], tiles: { ...form.usual.tiles } });

/** @returns {Card} */
export const blankCard = () => ({
  name: "",
  ...Object.fromEntries(form.sides.map(({ key }) => [key, { all: [] }])),
});

/** @type {(one: unknown, other: unknown) => boolean} */
export const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Tells of a `change` at once, and of its `review` when that comes. */
class Desk extends EventTarget {
  draft = storedDraft(game) ?? blankDraft();
  /** @type {Review | undefined} */
  review;
  /** @type {WeakMap<Card, Record<string, Face>>} */
  faces = new WeakMap();
  #edition = 0;

  get blank() {
    return alike(this.draft, blankDraft());
  }

  /** @param {Draft} draft */
  replace(draft) {
    this.draft = draft;
    this.changed();
  }

  /** To be called after anything in the draft is altered. */
  changed() {
    keepDraft(game, this.blank ? null : this.draft);
    this.refresh();
  }

  refresh() {
    const [edition, cards] = [++this.#edition, [...this.draft.cards]];
    this.dispatchEvent(new Event("change"));
    document.body.dataset.review = "due";
    attempt(async () => {
      const review = await reviewDraft(game, this.draft);
      if (edition !== this.#edition) return;
      this.review = review;
      cards.forEach((card, index) => this.faces.set(card, review.cards[index]));
      this.dispatchEvent(new Event("review"));
      document.body.dataset.review = "done";
    });
  }
}

export const desk = new Desk();
