/** The end of a game: how it came out, and what to do next. */

import { button, glyph, h, need } from "../kit/dom.js";
import { leaveFor } from "../kit/gestures.js";
import { BORROWED, exportGame, keepTokens, tokensOf } from "../kit/server.js";
import { shareAddress } from "../kit/sharing.js";
import { notify } from "../kit/sheets.js";
import { attempt, onPress } from "../kit/shell.js";
import { _ } from "../kit/words.js";
import { showOutcome } from "../table/outcome.js";
import { sound } from "../table/sound.js";

/** @import { Room } from "./room.js" */
/** @import { Ending } from "../table/types.js" */

/** @param {Room} room */
export function offerEnding(room) {
  const { table, socket } = room;
  let wasOver = false;
  /** @type {string | null | undefined} */
  let rematch;

  table.root.addEventListener("settled", () => {
    const { ending, beats } = table.frame ?? {};
    if (ending && !wasOver) showEnding(room, ending);
    if (ending && beats?.length) sound(ending.won ? "won" : "lost");
    if (!ending) document.querySelector("dialog.ending")?.remove();
    wasOver = Boolean(ending);
  });
  socket.on("table", () => {
    if (rematch === null && room.seating.rematch && room.shared) notify(_("A rematch has begun. Join in!"));
    rematch = room.seating.rematch;
  });
  onPress("result", () => table.frame?.ending && showEnding(room, table.frame.ending));
}

/**
 * @param {Room} room
 * @param {Ending} ending
 */
function showEnding(room, ending) {
  const { held, host, rematch } = room.seating;
  const again = room.seating.seats.length > 1 ? _("Rematch") : _("Play again");
  const heading = `${need("h1").textContent}: ${ending.score}`;
  const share = () => shareAddress(`/g/${room.id}/replay`, { heading });
  showOutcome(ending, held.length > 1).append(
    h(
      "footer",
      {},
      Boolean(held.length || host || rematch) &&
        button(again, () => attempt(() => playAgain(room)), {
          kind: "primary",
          symbol: "again",
          name: "rematch",
        }),
      h(
        "a",
        { class: "button", href: `/g/${room.id}/review`, "data-do": "review" },
        glyph("graph"),
        _("Review"),
      ),
      button(_("Share"), () => attempt(share), { symbol: "share", name: "share" }),
      button(_("Export"), () => attempt(() => exportGame(room)), { symbol: "save", name: "export" }),
    ),
  );
}

/** @param {Room} room */
async function playAgain({ id, seating, socket }) {
  if (seating.manual) return leaveFor("/box"); // A real table has to be laid out first.
  const label = seating.label.includes(" ") || seating.label === BORROWED ? "" : seating.label; // Only a level's.
  const plays = seating.held.length || seating.host;
  const next = plays ? (await socket.ask("rematch", { label })).room : seating.rematch;
  keepTokens({ [next]: tokensOf(id) });
  await leaveFor(`/g/${next}`);
}
