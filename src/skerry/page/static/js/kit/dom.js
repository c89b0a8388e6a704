/** Small helpers for finding and making elements. Text given to them always stays text. */

import { busyWhile } from "./gestures.js";

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * The element that a template promises.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function need(selector, root = document) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {T[]}
 */
export function all(selector, root = document) {
  return /** @type {T[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * Sets attributes. A function listens to the event of its name; false removes the attribute.
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * Replaces an element's children, leaving out those that are empty.
 * @template {Element} T
 * @param {T} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(set(document.createElementNS(SVG, tag), attributes), ...children);
}

/**
 * Puts in markup that the server made, and escaped.
 * @template {Element} T
 * @param {T} element
 * @param {string} markup
 */
export function inject(element, markup) {
  element.innerHTML = markup;
  return element;
}

/** @param {string} name One of templates/parts/glyphs.html. */
export function glyph(name) {
  return svg("svg", { class: "glyph", "aria-hidden": "true" }, svg("use", { href: `#glyph-${name}` }));
}

/**
 * @param {string} label
 * @param {() => unknown} action While a promise that it gives is pending, the button is busy.
 * @param {{kind?: string, symbol?: string, name?: string}} [look] `name` tells buttons apart in any language.
 */
export function button(label, action, { kind = "", symbol, name } = {}) {
  const click = (/** @type {Event} */ event) =>
    busyWhile(/** @type {Element} */ (event.currentTarget), action);
  const attributes = { type: "button", class: `button ${kind}`, "data-do": name, click };
  return h("button", attributes, symbol && glyph(symbol), h("span", {}, label));
}

/**
 * Data that the server left in the page.
 * @param {string} id
 */
export function embedded(id) {
  return JSON.parse(need(`#${id}`).textContent ?? "");
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
