/** The draft that is being edited, and what the server last made of it. Every change is kept at once. */

import { deckStore, reviewDraft, switchDeck } from "../kit/deck.js";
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

/** Tells of a `change` at once, and of its `review` when that comes or fails. */
class DeckDraftStore extends EventTarget {
  #store = deckStore(game);
  draft = this.#store.read() ?? blankDraft();
  /** @type {Review | undefined} There is none after a check has failed. */
  review;
  /** @type {WeakMap<Card, Record<string, Face>>} */
  faces = new WeakMap();
  /** @type {WeakMap<Card, Card>} Each card as it was when its faces were drawn. */
  #checked = new WeakMap();
  #edition = 0;

  constructor() {
    super();
    this.#store.addEventListener("outdated", () => this.#follow());
    addEventListener("online", () => this.review || this.refresh());
  }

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
    this.#store.write(this.blank ? null : this.draft);
    switchDeck(game, true);
    this.refresh();
  }

  refresh() {
    const [edition, cards] = [++this.#edition, [...this.draft.cards]];
    this.dispatchEvent(new Event("change"));
    document.body.dataset.review = "due";
    /** @param {Review} [review] */
    const show = (review) => {
      if (edition !== this.#edition) return;
      this.review = review;
      cards.forEach((card, index) => this.faces.set(card, review?.cards[index] ?? this.#stillTrue(card)));
      this.dispatchEvent(new Event("review"));
      document.body.dataset.review = review ? "done" : "failed";
    };
    attempt(async () => {
      try {
        show(await reviewDraft(game, this.draft));
        if (edition === this.#edition)
          for (const card of cards) this.#checked.set(card, structuredClone(card));
      } catch (error) {
        show();
        throw error;
      }
    });
  }

  /** @param {Card} card The faces of those of its sides that are as they were when last checked. */
  #stillTrue(card) {
    const faces = Object.entries(this.faces.get(card) ?? {});
    return Object.fromEntries(faces.filter(([side]) => alike(card[side], this.#checked.get(card)?.[side])));
  }

  /** Takes up what another tab has kept. A card that is the same there stays the same object. */
  #follow() {
    const [draft, shown] = [this.#store.read() ?? blankDraft(), this.draft.cards];
    const cards = draft.cards.map((card, index) => (alike(card, shown[index]) ? shown[index] : card));
    this.draft = { ...draft, cards };
    this.refresh();
  }
}

export const deckDraft = new DeckDraftStore();
