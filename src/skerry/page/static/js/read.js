/** A page to read, such as the rules. */

import { all, fill, h, need } from "./kit/dom.js";
import { onPress, startShell } from "./kit/shell.js";

startShell();

const headings = all(".prose h2");
if (headings.length) {
  const links = headings.map((heading, index) => {
    const jump = (/** @type {Event} */ event) => {
      event.preventDefault(); // So that going back still leads to the game.
      heading.scrollIntoView();
      heading.focus({ preventScroll: true });
    };
    Object.assign(heading, { id: heading.id || `part-${index + 1}`, tabIndex: -1 });
    return h("li", {}, h("a", { href: `#${heading.id}`, click: jump }, heading.textContent));
  });
  fill(need(".contents"), h("ol", {}, ...links));
}

if (location.hash === "#from-table" && history.length > 1) {
  for (const way of all(".reading-head .button")) way.hidden = !way.hidden; // The way back, and no way onward.
  onPress("return", () => history.back());
}
