/** The sheet in which one card is edited, a side at a time. */

import { all, button, fill, h, need } from "../kit/dom.js";
import { confirmed, notify, openSheet } from "../kit/sheets.js";
import { alike, blankCard, deckDraft } from "./draft-store.js";
import { showFace } from "./faces.js";
import { form, roundButton, say } from "./form.js";
import { showTests } from "./tests.js";

/** @import { Card } from "../kit/deck.js" */

/** @param {Card} card */
function drop(card) {
  deckDraft.replace({ ...deckDraft.draft, cards: deckDraft.draft.cards.filter((other) => other !== card) });
}

/**
 * @param {number} number From 0. One past the last is a new card, which is kept if anything is entered.
 * @param {number} side
 * @returns {Promise<number>} The number of the card that was open last.
 */
export function editCard(number, side) {
  const card = (deckDraft.draft.cards[number] ??= blankCard());
  const faces = form.sides.map(() => h("span", { class: "face" }));
  const tabs = form.sides.map(({ key }, index) =>
    h("input", { type: "radio", name: "side", value: key, change: () => turnTo(index) }),
  );
  const [tests, ways] = [h("div", { class: "tests stack" }), h("footer", { class: "answers" })];
  const reading = h("p", { role: "status" });
  const showFaces = () => {
    faces.forEach((face, index) => showFace(face, card, form.sides[index]));
    const line = need(".face-text", faces[tabs.findIndex((tab) => tab.checked)]);
    if (reading.textContent !== line.textContent) reading.textContent = line.textContent;
    reading.classList.toggle("bad", line.matches(".bad"));
  };

  /** @param {number} index */
  const turnTo = (index) => {
    tabs[index].checked = true;
    showFaces();
    showTests(tests, card[form.sides[index].key]);
    const turn = () => {
      turnTo(index + 1);
      tabs[index + 1].focus();
    };
    const next = () => sheet.close("next");
    const onward =
      index + 1 < form.sides.length
        ? button(say("turn"), turn, { symbol: "again", name: "turn" })
        : number + 1 < form.limits.cards && button(say("nextCard"), next, { symbol: "next", name: "next" });
    const done = button(say("done"), () => sheet.close(), { kind: "primary", symbol: "tick", name: "done" });
    fill(ways, onward, done);
  };
  const remove = async () => {
    if (alike(card, blankCard()) || (await confirmed(say("removing"), say("removeCard"))))
      sheet.close("remove");
  };
  const name = h("input", {
    name: "card",
    value: card.name,
    maxlength: form.limits.name,
    autocomplete: "off",
    placeholder: say("cardName"),
    "aria-label": say("cardName"),
    input: () => {
      card.name = name.value;
      deckDraft.changed();
    },
  });

  const sides = tabs.map((tab, index) => h("label", {}, tab, faces[index]));
  const sheet = openSheet(
    "editor",
    say("card", number + 1),
    h("div", { class: "sides", role: "radiogroup", "aria-label": say("side") }, ...sides, reading),
    tests,
    h("div", { class: "naming" }, name, roundButton("bin", say("removeCard"), remove)),
  );
  need(".sheet-body", sheet).after(ways);
  turnTo(side);
  const leaveIfReplaced = () => {
    if (deckDraft.draft.cards.includes(card)) return;
    for (const open of /** @type {HTMLDialogElement[]} */ (all("dialog[open]"))) open.close();
    notify(say("elsewhere"));
  };
  deckDraft.addEventListener("review", showFaces);
  deckDraft.addEventListener("change", leaveIfReplaced);

  return new Promise((resolve) =>
    sheet.addEventListener("close", () => {
      deckDraft.removeEventListener("review", showFaces);
      deckDraft.removeEventListener("change", leaveIfReplaced);
      const gone = sheet.returnValue === "remove" || alike(card, blankCard());
      if (gone) drop(card);
      resolve(sheet.returnValue === "next" ? editCard(gone ? number : number + 1, 0) : number);
    }),
  );
}
