/** The page where a player enters a deck of their own. */

import { offerCards } from "./deck/cards.js";
import { deckDraft } from "./deck/draft-store.js";
import { offerFiles } from "./deck/files.js";
import { game, say } from "./deck/form.js";
import { offerMix } from "./deck/mix.js";
import { offerLevels } from "./home/starting.js";
import { switchDeck } from "./kit/deck.js";
import { all, need } from "./kit/dom.js";
import { onPress, startShell } from "./kit/shell.js";
import { sentence } from "./kit/words.js";

function offerName() {
  const field = /** @type {HTMLInputElement} */ (need("[name=deck]"));
  field.addEventListener("input", () => deckDraft.replace({ ...deckDraft.draft, name: field.value }));
  deckDraft.addEventListener("change", () => {
    if (field.value !== deckDraft.draft.name) field.value = deckDraft.draft.name;
  });
}

function offerPlay() {
  const [section, problem] = [need(".deck-play"), need(".deck-problem")];
  section.addEventListener("click", () => switchDeck(game, true), { capture: true });
  offerLevels();
  onPress("check", () => deckDraft.refresh());
  deckDraft.addEventListener("review", () => {
    const { review } = deckDraft;
    /** @type {[unknown[], string]} */
    const [serves, cause] = review
      ? [review.serves, review.problem || review.warning]
      : [[], say("unchecked")];
    need("[data-do=check]").hidden = Boolean(review);
    for (const level of all("[data-level]")) level.hidden = !serves.includes(level.dataset.level ?? "");
    need("a", section).hidden = !serves.length;
    problem.textContent = cause && sentence(cause);
    section.hidden = deckDraft.blank;
  });
}

startShell();
offerName();
offerFiles();
offerCards();
offerMix();
offerPlay();
deckDraft.refresh();
