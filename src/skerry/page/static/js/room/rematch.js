/** The next game with the same seats: starting it, and the news that somebody else has. */

import { button, h } from "../kit/dom.js";
import { leaveFor } from "../kit/gestures.js";
import { BORROWED, keepTokens, tokensOf } from "../kit/server.js";
import { attempt } from "../kit/shell.js";
import { _ } from "../kit/words.js";
import { bulletin } from "./bulletins.js";

/** @import { Room } from "./room.js" */

/** @param {Room} room */
const newsOf = (room) => Boolean(room.seating.rematch) && room.shared && _("A rematch has begun. Join in!");

/**
 * The news stays in the game view, and on the ending that may cover it.
 * @param {Room} room
 */
export function tellOfRematch(room) {
  const post = bulletin("rematch");
  const join = button(_("Join"), () => attempt(() => playAgain(room)), {
    kind: "primary",
    name: "follow-on",
  });
  let known = room.seating.rematch;
  room.socket.on("table", () => {
    post(newsOf(room), join);
    if (known !== (known = room.seating.rematch) && room.shared)
      document.querySelector("dialog.ending .again")?.replaceWith(rematchOffer(room));
  });
}

/**
 * The ending's way to the next game.
 * @param {Room} room
 */
export function rematchOffer(room) {
  const { held, host, rematch, seats } = room.seating;
  const news = newsOf(room);
  const label = news ? _("Join the rematch") : seats.length > 1 ? _("Rematch") : _("Play again");
  const look = { kind: "primary", symbol: "again", name: "rematch" };
  return h(
    "div",
    { class: "again", hidden: !(held.length || host || rematch) },
    news && h("p", { class: "bulletin" }, news),
    button(label, () => attempt(() => playAgain(room)), look),
  );
}

/** @param {Room} room */
async function playAgain({ id, seating, socket }) {
  if (seating.manual) return leaveFor("/box"); // A real table has to be laid out first.
  const label = seating.label.includes(" ") || seating.label === BORROWED ? "" : seating.label; // Only a level's.
  const plays = seating.held.length || seating.host;
  const next = plays ? (await socket.insist("rematch", { label })).room : seating.rematch;
  keepTokens({ [next]: tokensOf(id) });
  await leaveFor(`/g/${next}`);
}
