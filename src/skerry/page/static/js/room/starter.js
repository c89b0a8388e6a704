/** Says who starts and why, until this screen has had its first turn. */

import { _ } from "../kit/words.js";
import { bulletin } from "./bulletins.js";

/** @import { Room } from "./room.js" */

/** @param {Room} room */
export function tellWhoStarts(room) {
  const post = bulletin("starter");
  let moved = false;
  room.gameView.root.addEventListener("beat", (event) => {
    moved ||= room.holds(/** @type {CustomEvent} */ (event).detail.actor);
  });
  room.watch(() => {
    const { first, over, resigned } = room.seating;
    post(Boolean(first) && !moved && !over && !resigned.length && `${reason(first)} ${starter(room)}`.trim());
  });
}

/** @param {string} first */
function reason(first) {
  if (first === "drawn") return _("Lots were drawn.");
  return first === "rotated" ? _("The first turn passes on.") : "";
}

/** @param {Room} room */
function starter(room) {
  const { held, seats } = room.seating;
  if (room.holds(0) && held.length === 1) return _("You start.");
  return seats[0].kind === "open" ? _("A guest starts.") : _("{name} starts.", { name: room.nameOf(0) });
}
