/** Shows one side of a card: its picture and its line of text, or a blank that waits to be filled in. */

import { fill, glyph, h, inject } from "../kit/dom.js";
import { sentence } from "../kit/words.js";
import { deckDraft } from "./draft-store.js";
import { iconOf, say } from "./form.js";
import { entriesOf } from "./tests.js";

/** @import { Card } from "../kit/deck.js" */
/** @import { Item } from "./form.js" */

/**
 * @template {HTMLElement} T
 * @param {T} holder
 * @param {Card} card
 * @param {Item} side
 */
export function showFace(holder, card, side) {
  const empty = !entriesOf(card[side.key]).length;
  const face = empty ? undefined : deckDraft.faces.get(card)?.[side.key];
  const picture = face?.picture
    ? inject(h("span", { class: "face-picture" }), face.picture)
    : h("span", { class: "face-picture blank" }, iconOf(side), empty && glyph("plus"));
  const remark = face?.problem || face?.warning;
  const said = remark
    ? [face?.text, remark].flatMap((part) => (part ? sentence(part) : [])).join(" ")
    : face?.text;
  const text = empty ? say("empty") : said;
  const tone = empty ? "muted" : remark ? "bad" : "";
  const name = h("span", { class: "caption" }, side.label);
  return fill(holder, picture, name, h("span", { class: `face-text ${tone}` }, text));
}
