/** Which tutorials this browser has finished. Each goes by its name, such as `game/key`. */

import { all, need } from "../kit/dom.js";
import { recall, remember } from "../kit/storage.js";

const finished = () => recall("tutorials", /** @type {string[]} */ ([]));

/** @param {string} name */
export function markFinished(name) {
  remember("tutorials", [...new Set([...finished(), name])]);
}

/** A tick takes the place of the compass on each link to one. */
export function showFinished() {
  for (const link of all("[data-tutorial]")) {
    const done = finished().includes(link.dataset.tutorial ?? "");
    need(".finished", link).hidden = !done;
    need(".unfinished", link).hidden = done;
  }
}
