/** What every page has: the menu, with its settings, and sheets that close. */

import { all, need } from "./dom.js";
import { guardGestures, isRepeat, busyWhile } from "./gestures.js";
import { closeOnBackdrop, dismissNotice, notify } from "./sheets.js";
import { recall, remember } from "./storage.js";

const YEAR_S = 365 * 24 * 60 * 60;

/**
 * Makes every button of that name do something, and shows any refusal.
 * @param {string} name
 * @param {(button: HTMLElement) => unknown} action While a promise that it gives is pending, the button is busy.
 * @param {ParentNode} [root]
 */
export function onPress(name, action, root = document) {
  for (const button of all(`[data-do=${name}]`, root)) {
    button.addEventListener("click", () => attempt(() => busyWhile(button, () => action(button))));
  }
}

/**
 * The same for a form, whose button is busy meanwhile.
 * @param {HTMLFormElement} form
 * @param {() => unknown} action
 */
export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(() => busyWhile(event.submitter ?? form, action));
  });
}

/**
 * Does something that may be refused, and says why if it is.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(error.message, "refusal");
  }
}

/** A no from the server, or no answer at all. Its message is for the player. */
export class Refusal extends Error {}

/**
 * @param {string} name
 * @param {string} value
 */
export function changeSetting(name, value) {
  remember(name, value);
  showSettings();
  dispatchEvent(new Event("settings"));
}

/** @param {string} language */
export function speak(language) {
  document.cookie = `language=${language}; path=/; max-age=${YEAR_S}; samesite=lax`;
  location.reload();
}

function showSettings() {
  for (const input of /** @type {HTMLInputElement[]} */ (all(".settings input"))) {
    const chosen = recall(input.name, "");
    input.checked = chosen ? input.value === chosen : input.defaultChecked;
  }
}

export function startShell() {
  const menu = /** @type {HTMLDialogElement} */ (need("#menu"));
  guardGestures();
  for (const input of ["pointerdown", "keydown"])
    addEventListener(input, () => isRepeat() || dismissNotice());
  onPress("menu", () => menu.showModal());
  for (const sheet of /** @type {HTMLDialogElement[]} */ (all("dialog"))) {
    closeOnBackdrop(sheet);
    for (const button of all("[data-close]", sheet)) button.addEventListener("click", () => sheet.close());
  }
  for (const button of all("[data-language]")) button.addEventListener("click", () => speak(button.lang));
  need(".settings").addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    if (name === "language") speak(value);
    else changeSetting(name, value);
  });
  showSettings();
}
