/** How many of each tile the box has. */

import { fill, h, need } from "../kit/dom.js";
import { sentence } from "../kit/words.js";
import { deckDraft } from "./draft-store.js";
import { form, iconOf, roundButton, say } from "./form.js";

/** @import { Item } from "./form.js" */

/** @param {Item} tile */
function counter(tile) {
  const count = () => deckDraft.draft.tiles[tile.key];
  const put = (/** @type {number} */ number) => {
    deckDraft.draft.tiles[tile.key] = Math.max(0, Math.min(number, form.limits.tile));
    deckDraft.changed();
  };
  /** @type {HTMLInputElement} */
  const field = h("input", {
    inputmode: "numeric",
    maxlength: String(form.limits.tile).length,
    autocomplete: "off",
    "aria-label": tile.label,
    focus: () => field.select(),
    input: () => /^[0-9]+$/.test(field.value) && put(Number(field.value)),
    blur: () => show(),
  });
  const show = () => (field.value = String(count()));
  deckDraft.addEventListener("change", show);
  return h(
    "li",
    { "data-tile": tile.key },
    iconOf(tile),
    h("span", { "aria-hidden": "true" }, tile.label),
    roundButton("minus", say("fewer", tile.label), () => put(count() - 1)),
    field,
    roundButton("plus", say("more", tile.label), () => put(count() + 1)),
  );
}

export function offerMix() {
  const total = need(".mix-total");
  fill(need(".mix"), ...form.tiles.map(counter));
  deckDraft.addEventListener("review", () => {
    const sum = Object.values(deckDraft.draft.tiles).reduce((sum, count) => sum + count);
    const { text = say("sum", sum), problem = "" } = deckDraft.review?.tiles ?? {};
    const line = sentence(problem || text);
    if (total.textContent !== line) total.textContent = line;
    total.classList.toggle("bad", Boolean(problem));
    total.classList.toggle("muted", !deckDraft.review);
  });
}
