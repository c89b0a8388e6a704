/** The player's own deck in the sheet that starts a game: its switch, and which ways to start will use it. */

import { deckIsOn, reviewDraft, storedDraft, switchDeck } from "../kit/deck.js";
import { all, need } from "../kit/dom.js";
import { attempt } from "../kit/shell.js";
import { sentence } from "../kit/words.js";

/** @import { Use } from "../kit/deck.js" */

/** @param {HTMLElement} section */
export function offerDeck(section) {
  const [game, sheet] = [section.dataset.deck ?? "", section.closest("dialog") ?? section];
  const [toggle, players] = /** @type {HTMLInputElement[]} */ ([
    need("input", section),
    need("[name='option:players']", sheet),
  ]);
  const note = need("a small", section);
  const invitation = note.textContent;
  /** @type {Use[]} */
  let serves = [];

  const mark = () => {
    const uses = (/** @type {Use} */ use) => toggle.checked && serves.includes(use);
    for (const level of all("[data-level]", sheet))
      level.classList.toggle("decked", uses(level.dataset.level ?? ""));
    need("form", sheet).classList.toggle("decked", uses(Number(players.value)));
  };
  const read = async () => {
    const draft = storedDraft(game);
    const review = draft && (await reviewDraft(game, draft));
    serves = review?.serves ?? [];
    const remark = review?.problem || review?.warning;
    note.textContent = remark ? sentence(remark) : invitation;
    note.classList.toggle("bad", Boolean(remark));
    need(".switch", section).hidden = !serves.length && !Object.keys(review?.refusals ?? {}).length;
    need(".switch small", section).textContent = draft?.name ?? "";
    toggle.checked = deckIsOn(game);
    mark();
  };

  toggle.addEventListener("change", () => switchDeck(game, toggle.checked));
  for (const input of ["change", "click"]) sheet.addEventListener(input, mark);
  addEventListener("pageshow", (event) => event.persisted && attempt(read));
  addEventListener("storage", ({ key }) => key?.includes(`deck.${game}`) && attempt(read));
  attempt(read);
}
