/** The list of puzzles, with a tick on those that this browser has solved. */

import { all, need } from "./kit/dom.js";
import { startShell } from "./kit/shell.js";
import { _ } from "./kit/words.js";
import { isSolved } from "./puzzles/solved.js";

function showTicks() {
  for (const collection of all(".collection")) {
    const tiles = all("[data-puzzle]", collection);
    const solved = tiles.filter((tile) => isSolved(tile.dataset.puzzle ?? ""));
    for (const tile of tiles) need(".solved", tile).hidden = !solved.includes(tile);
    need("header p", collection).textContent = _("Solved: {number} of {all}", {
      number: solved.length,
      all: tiles.length,
    });
  }
}

startShell();
showTicks();
addEventListener("pageshow", showTicks); // Going back may bring the page as it was left.
