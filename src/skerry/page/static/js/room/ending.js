/** The end of a game: how it came out, and what to do next. */

import { backend } from "../kit/backend.js";
import { button, glyph, h, need } from "../kit/dom.js";
import { ask, exportGame } from "../kit/server.js";
import { shareAddress } from "../kit/sharing.js";
import { attempt, onPress } from "../kit/shell.js";
import { _ } from "../kit/words.js";
import { showOutcome } from "../game-view/outcome.js";
import { sound } from "../game-view/sound.js";
import { rematchOffer } from "./rematch.js";

/** @import { Room } from "./room.js" */
/** @import { Ending } from "../game-view/types.js" */

/** @param {Room} room */
export function offerEnding(room) {
  const { gameView } = room;
  let wasOver = false;

  gameView.root.addEventListener("settled", () => {
    const { ending, beats } = gameView.frame ?? {};
    if (ending && !wasOver) showEnding(room, ending);
    if (ending && beats?.length) sound(wonHere(room, ending) ? "won" : "lost");
    if (!ending) document.querySelector("dialog.ending")?.remove();
    wasOver = Boolean(ending);
  });
  onPress("result", () => gameView.frame?.ending && showEnding(room, gameView.frame.ending));
}

/**
 * Whether anybody at this screen won. The ending speaks only for the seat that is shown.
 * @param {Room} room
 * @param {Ending} ending
 */
function wonHere({ seating: { held, winners, resigned } }, ending) {
  return held.length > 1
    ? held.some((seat) => winners.includes(seat) && !resigned.includes(seat))
    : ending.won;
}

/**
 * With no server to keep the game for others, the link has to carry it.
 * @param {Room} room
 */
async function addressToShare({ id }) {
  return backend.standalone ? (await ask(`/_/page/replays/${id}/link`)).address : `/g/${id}/replay`;
}

/**
 * @param {Room} room
 * @param {Ending} ending
 */
function showEnding(room, ending) {
  const heading = `${need("h1").textContent}: ${ending.score}`;
  const share = async () => shareAddress(await addressToShare(room), { heading });
  showOutcome({ ...ending, won: wonHere(room, ending) }, room.seating.held.length > 1).append(
    h(
      "footer",
      {},
      rematchOffer(room),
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
