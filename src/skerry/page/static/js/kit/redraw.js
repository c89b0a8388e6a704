/**
 * Puts in new markup, and leaves in place whatever it has in common with the old.
 *
 * A browser copies a whole picture for each `<use>` that enters the page. Were panels and pieces simply replaced,
 * one game would leave some 70,000 dead elements, which it keeps in memory for a long time.
 */

import { inject, set } from "./dom.js";

/** What was typed or chosen in these is not in their markup, so nothing is kept where they are. */
const FIELDS = "input, select, textarea";

/**
 * @param {Element} element
 * @param {string} markup The server made it, and escaped it.
 */
export function redraw(element, markup) {
  const wanted = inject(/** @type {Element} */ (element.cloneNode()), markup);
  if (wanted.querySelector(FIELDS)) element.replaceChildren(...wanted.childNodes);
  else takeChildren(element, wanted);
}

/**
 * @param {Node} shown
 * @param {Node} wanted
 */
function takeChildren(shown, wanted) {
  const [old, coming] = [[...shown.childNodes], [...wanted.childNodes]];
  for (const [index, node] of coming.entries()) {
    const same = old.findIndex((each) => each.isEqualNode(node));
    const spare = old[0] && !coming.slice(index).some((each) => each.isEqualNode(old[0]));
    if (same >= 0) for (const passed of old.splice(0, same + 1).slice(0, -1)) passed.remove();
    else if (spare && fits(old[0], node)) takeChildren(placeLike(old.splice(0, 1)[0], node), node);
    else shown.insertBefore(node, old[0] ?? null);
  }
  for (const left of old) left.remove();
}

/**
 * Whether the two are alike but for their children, and for how a group of shapes is placed and scaled.
 * @param {Node} old
 * @param {Node} node
 */
const fits = (old, node) => placeLike(old.cloneNode(), node).isEqualNode(node.cloneNode());

/**
 * @param {Node} old
 * @param {Node} node
 */
function placeLike(old, node) {
  const groups = old instanceof SVGGElement && node instanceof SVGGElement;
  return groups ? set(old, { transform: node.getAttribute("transform") ?? false }) : old;
}
