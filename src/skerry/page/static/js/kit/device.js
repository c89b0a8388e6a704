/** What browsers give only to a secure page, each with a fallback for a phone on plain HTTP. */

import { h, set } from "./dom.js";
import { notify, openSheet } from "./sheets.js";
import { _ } from "./words.js";

/**
 * A field that shows some text, ready to be copied by hand.
 * @param {string} label
 * @param {string} text
 */
export function copyField(label, text) {
  const field = h("input", { readonly: true, value: text, "aria-label": label });
  return set(field, { focus: () => field.select() });
}

/** @param {string} text */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const field = h("textarea", { class: "sr-only", readonly: true }, text);
  (focused?.closest("dialog") ?? document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** @param {string} text */
export async function copy(text) {
  const written = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if (written || copyBySelecting(text)) notify(_("Copied."));
  else openSheet("copy", _("Copy this"), copyField(_("Copy this"), text));
}

/**
 * Hands text to another app, or else copies it.
 * @param {string} text
 */
export async function share(text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) await copy(text);
  }
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Keeps the screen on where that is allowed. Elsewhere the phone sleeps, and the game view catches up. */
export function stayAwake() {
  const hold = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", hold);
  hold();
}
