/** The draft's cards, laid out with both sides showing. */

import { all, fill, h, need } from "../kit/dom.js";
import { onPress } from "../kit/shell.js";
import { deckDraft } from "./draft-store.js";
import { editCard } from "./card-editor.js";
import { showFace } from "./faces.js";
import { form, say } from "./form.js";

const list = need(".cards");
const adder = need("[data-do=add-card]");

/**
 * @param {number} number
 * @param {number} side
 */
async function edit(number, side) {
  const last = list.children[await editCard(number, side)];
  (last ? need("button", last) : adder).focus();
}

/** A card's place is kept while its content changes, and so is the keyboard's focus. */
function showCards() {
  const { cards } = deckDraft.draft;
  for (const extra of [...list.children].slice(cards.length)) extra.remove();
  cards.forEach((card, number) => {
    const place = list.children[number] ?? list.appendChild(emptyPlace(number));
    fill(need("h3", place), say("card", number + 1), card.name && h("span", {}, card.name));
    all(".face", place).forEach((face, side) => showFace(face, card, form.sides[side]));
  });
  need(".card-count").textContent = `${cards.length} / ${form.limits.cards}`;
  need(".no-cards").hidden = need("[data-do=sample]").hidden = cards.length > 0;
  adder.hidden = cards.length >= form.limits.cards;
  adder.classList.toggle("primary", !cards.length);
}

/** @param {number} number */
function emptyPlace(number) {
  const faces = form.sides.map(({ key }, side) =>
    h("button", { type: "button", class: "face", "data-side": key, click: () => edit(number, side) }),
  );
  return h("li", {}, h("h3"), ...faces);
}

export function offerCards() {
  for (const news of ["change", "review"]) deckDraft.addEventListener(news, showCards);
  onPress("add-card", () => edit(deckDraft.draft.cards.length, 0));
  onPress("sample", () => {
    deckDraft.replace({ ...deckDraft.draft, cards: structuredClone(form.usual.cards) });
    need("button", list).focus();
  });
}
