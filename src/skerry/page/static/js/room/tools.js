/** The row of tools under the game view: undo, the hint, and the pace. */

import { need } from "../kit/dom.js";
import { attempt, changeSetting, onPress } from "../kit/shell.js";
import { recall } from "../kit/storage.js";
import { offerHints } from "./hints.js";

/** @import { Room } from "./room.js" */

/** @param {Room} room */
export function offerTools(room) {
  const { gameView } = room;
  const tool = need("[data-do=undo]");

  // It stays pressable when it cannot be used, so that the server can say why.
  room.watch(() => {
    tool.hidden = !room.seating.held.length;
    tool.classList.toggle("faint", !gameView.frame?.can_undo);
  });
  let undoing = Promise.resolve(); // Each waits for the one before, so that quick fingers lose none.
  const undo = () => (undoing = undoing.then(() => attempt(() => takeBack(room))));
  onPress("undo", () => void undo());
  offerHints(room, undo);
}

/**
 * Lets go of the selection, or else undoes a move and waits until the game view shows that.
 * @param {Room} room
 */
async function takeBack(room) {
  const { promptView, frame, root, animator } = room.gameView;
  if (promptView.cancel() || animator.playing) return;
  await room.undo();
  if (room.gameView.frame === frame)
    await new Promise((resolve) => root.addEventListener("settled", resolve, { once: true }));
}

export function offerPace() {
  const quick = () => recall("pace", "steady") !== "steady";
  const show = () => need("[data-do=pace]").setAttribute("aria-pressed", String(quick()));
  onPress("pace", () => changeSetting("pace", quick() ? "steady" : "quick"));
  addEventListener("settings", show);
  show();
}
