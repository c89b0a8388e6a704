/** Things that come over the page: sheets, questions and passing notices. */

import { button, fill, glyph, h, need } from "./dom.js";
import { _, sentence } from "./words.js";

/** @import { Child } from "./dom.js" */

const NOTICE_MS = 2500;
const READING_MS_PER_LETTER = 45;

/**
 * Opens a modal sheet, which goes when it is closed.
 * @param {string} name Its class.
 * @param {string} title
 * @param {Child[]} content
 * @returns {HTMLDialogElement}
 */
export function openSheet(name, title, ...content) {
  const close = () => sheet.close();
  const cross = { type: "button", class: "button plain round", "aria-label": _("Close"), "data-do": "close" };
  /** @type {HTMLDialogElement} */
  const sheet = h(
    "dialog",
    { class: `sheet ${name}`, "aria-label": title, close: () => sheet.remove() },
    h(
      "header",
      {},
      h("h2", { tabindex: -1, autofocus: true }, title),
      h("button", { ...cross, click: close }, glyph("close")),
    ),
    h("div", { class: "sheet-body", tabindex: 0 }, ...content),
  );
  closeOnBackdrop(sheet);
  document.body.append(sheet);
  sheet.showModal();
  return sheet;
}

/** @param {HTMLDialogElement} sheet */
export function closeOnBackdrop(sheet) {
  let pressed = false;
  sheet.addEventListener("pointerdown", (event) => (pressed = event.target === sheet));
  sheet.addEventListener("click", (event) => pressed && event.target === sheet && sheet.close());
}

/**
 * Asks before something that cannot be taken lightly.
 * @param {string} text
 * @param {string} yes What going ahead is called.
 * @returns {Promise<boolean>}
 */
export function confirmed(text, yes) {
  const refuse = button(_("Think again"), () => sheet.close(), { name: "no" });
  const accept = button(yes, () => sheet.close("yes"), { kind: "danger", name: "yes" });
  const answers = h("div", { class: "answers" }, refuse, accept);
  const sheet = openSheet("warning", _("Are you sure?"), h("p", {}, sentence(text)), answers);
  refuse.focus();
  return new Promise((resolve) =>
    sheet.addEventListener("close", () => resolve(sheet.returnValue === "yes")),
  );
}

let noticeTimer = 0;

/**
 * Says something for as long as it takes to read.
 * @param {string} text
 * @param {"news" | "refusal"} [kind]
 */
export function notify(text, kind = "news") {
  const notices = need("#notices");
  const notice = h("p", { class: `notice ${kind}` }, sentence(text));
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  dismissNotice();
  if (sheet) sheet.append(h("div", { class: "notices", role: "alert" }, notice));
  else fill(notices, notice);
  noticeTimer = setTimeout(dismissNotice, NOTICE_MS + READING_MS_PER_LETTER * text.length);
}

export function dismissNotice() {
  clearTimeout(noticeTimer);
  fill(need("#notices"));
  document.querySelector("dialog > .notices")?.remove();
}

/** Takes back all that has been said, in sight or to a screen reader. */
export function hush() {
  dismissNotice();
  fill(need("#announcer"));
}

/**
 * Tells a screen reader.
 * @param {string} text
 */
export function announce(text) {
  const line = h("p", {}, text);
  need("#announcer").append(line);
  setTimeout(() => line.remove(), 4 * NOTICE_MS);
}
