/** Keeps one's place in an editor while its panels are replaced. */

import { all, need } from "../kit/dom.js";

/**
 * Notes the open sections, the focus and the scroll, which new panels would lose.
 * @param {HTMLElement} root
 * @returns {() => void} Puts them back.
 */
export function keepPlace(root) {
  const dock = need(".dock", root);
  const { scrollTop } = dock;
  /** @type {(element: Element | null, name: string) => string[]} */
  const selector = (element, name) =>
    element?.hasAttribute(name) ? [`[${name}="${CSS.escape(element.getAttribute(name) ?? "")}"]`] : [];
  const sections = all("details[open]", root).flatMap((section) => selector(section, "data-drawer"));
  const focused = ["data-key", "name"].flatMap((name) => selector(document.activeElement, name));
  const tool = () => root.querySelector(".panel-hand [data-key]")?.getAttribute("data-key");
  const firstTool = tool();
  return () => {
    for (const section of sections) root.querySelector(section)?.setAttribute("open", "");
    for (const control of focused) all(control, root)[0]?.focus({ preventScroll: true });
    if (tool() === firstTool) dock.scrollTo(0, scrollTop);
  };
}
