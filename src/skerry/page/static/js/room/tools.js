/** The row of tools under the game view: undo, the hint, and the pace. */

import { button, need } from "../kit/dom.js";
import { attempt, changeSetting, onPress } from "../kit/shell.js";
import { recall } from "../kit/storage.js";
import { _ } from "../kit/words.js";
import { followAdvice, hideAdvice, showAdvice } from "../game-view/hint.js";

/** @import { Room } from "./room.js" */

/** @param {Room} room */
export function offerTools(room) {
  const { gameView } = room;
  const [undo, hint] = [need("[data-do=undo]"), need("[data-do=hint]")];

  // They stay pressable when they cannot be used, so that the server can say why.
  room.watch(() => {
    undo.hidden = !room.seating.held.length;
    hint.hidden = undo.hidden || !room.seating.hints;
    undo.classList.toggle("faint", !gameView.frame?.can_undo);
    hint.classList.toggle("faint", !gameView.frame?.prompt);
  });
  let undoing = Promise.resolve(); // Each waits for the one before, so that quick fingers lose none.
  onPress("undo", () => void (undoing = undoing.then(() => attempt(() => takeBack(room)))));
  onPress("hint", () => advise(room));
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

/** @param {Room} room */
async function advise({ gameView, socket }) {
  const { frame } = gameView;
  const { hint } = await socket.ask("hint");
  if (gameView.frame !== frame || gameView.animator.playing || !frame?.prompt) return;
  const follow = button(_("Play it"), () => followAdvice(gameView, hint), {
    kind: "primary",
    name: "follow",
  });
  gameView.promptView.cancel();
  showAdvice(
    gameView,
    hint,
    follow,
    button(_("Put it away"), () => hideAdvice(gameView), { name: "dismiss" }),
  );
  follow.focus({ preventScroll: true });
}

export function offerPace() {
  const quick = () => recall("pace", "steady") !== "steady";
  const show = () => need("[data-do=pace]").setAttribute("aria-pressed", String(quick()));
  onPress("pace", () => changeSetting("pace", quick() ? "steady" : "quick"));
  addEventListener("settings", show);
  show();
}
