/** The sheet that tells how a game came out. */

import { all, h, inject, prefersStillness } from "../kit/dom.js";
import { openSheet } from "../kit/sheets.js";
import { _ } from "../kit/words.js";

/** @import { Ending } from "./types.js" */

const CONFETTI = 36;
const CONFETTI_MS = 1200;

/**
 * @param {Ending} ending
 * @param {boolean} [shared] Whether several players read it, so that “you” would not say who is meant.
 */
export function showOutcome({ html, won }, shared = false) {
  const outcome = inject(h("div", { class: "outcome" }), html);
  if (shared) for (const line of all("[data-named]", outcome)) line.textContent = line.dataset.named ?? "";
  for (const list of all(".reveal", outcome)) {
    for (const [place, item] of all(":scope > *", list).entries())
      item.style.setProperty("--place", `${place}`);
  }
  const sheet = openSheet(won ? "ending won" : "ending", _("Game over"), outcome);
  if (won) throwConfetti(sheet);
  return sheet;
}

/** @param {HTMLElement} sheet */
export function throwConfetti(sheet) {
  if (prefersStillness()) return;
  for (let count = 0; count < CONFETTI; count++) {
    const scrap = sheet.appendChild(h("i", { class: "confetti" }));
    const [start, drift, spin] = [Math.random(), Math.random() - 0.5, Math.random() - 0.5];
    const fall = {
      translate: [
        `${start * sheet.clientWidth}px 0`,
        `${(start + drift / 3) * sheet.clientWidth}px ${sheet.clientHeight}px`,
      ],
      rotate: ["0turn", `${4 * spin}turn`],
      opacity: [1, 1, 0],
    };
    const timing = { duration: CONFETTI_MS * (1 + Math.random()), delay: CONFETTI_MS * Math.random() };
    scrap.animate(fall, { ...timing, easing: "ease-in" }).onfinish = () => scrap.remove();
  }
}
