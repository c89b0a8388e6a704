/** Lines over the question that stay for as long as they are true. */

import { fill, h, need } from "../kit/dom.js";
import { announce } from "../kit/sheets.js";

/**
 * @param {string} name Its class.
 * @returns {(text: string | false, action?: HTMLElement) => void} Posts a text, or takes it down.
 */
export function bulletin(name) {
  const line = h("div", { class: `bulletin ${name}`, hidden: true });
  need(".ask").prepend(line);
  let posted = "";
  return (text, action) => {
    if (posted === (posted = text || "")) return;
    fill(line, h("span", {}, text), action).hidden = !text;
    if (text) announce(text);
  };
}
