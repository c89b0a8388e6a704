/** What the shell says over the page. Each notice is in shell.html, in every language. */

/** @param {string} name */
export const noticeOf = (name) =>
  /** @type {HTMLElement} */ (document.querySelector(`[data-notice=${name}]`));

/**
 * @param {string} name
 * @param {boolean} [shown]
 */
export function showNotice(name, shown = true) {
  noticeOf(name).hidden = !shown;
}

/**
 * @param {string} name
 * @param {() => void} action What its button does, besides putting it away.
 */
export function onAccept(name, action) {
  noticeOf(name).querySelector("button")?.addEventListener("click", action);
}

for (const button of document.querySelectorAll("[data-notice] button"))
  button.addEventListener("click", () => button.closest("[data-notice]")?.setAttribute("hidden", ""));
