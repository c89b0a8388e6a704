/** The row of tools under the table: undo, the hint, and the pace. */

import { button, need } from "../kit/dom.js";
import { attempt, changeSetting, onPress } from "../kit/shell.js";
import { recall } from "../kit/storage.js";
import { _ } from "../kit/words.js";
import { followAdvice, hideAdvice, showAdvice } from "../game-view/hint.js";

/** @import { Room } from "./room.js" */

/** @param {Room} room */
export function offerTools(room) {
  const { table } = room;
  const [undo, hint] = [need("[data-do=undo]"), need("[data-do=hint]")];

  // They stay pressable when they cannot be used, so that the server can say why.
  room.watch(() => {
    undo.hidden = !room.seating.held.length;
    hint.hidden = undo.hidden || !room.seating.hints;
    undo.classList.toggle("faint", !table.frame?.can_undo);
    hint.classList.toggle("faint", !table.frame?.prompt);
  });
  let undoing = Promise.resolve(); // Each waits for the one before, so that quick fingers lose none.
  onPress("undo", () => void (undoing = undoing.then(() => attempt(() => takeBack(room)))));
  onPress("hint", () => advise(room));
}

/**
 * Lets go of the selection, or else undoes a move and waits until the table shows that.
 * @param {Room} room
 */
async function takeBack(room) {
  const { asker, frame, root, stage } = room.table;
  if (asker.cancel() || stage.playing) return;
  await room.undo();
  if (room.table.frame === frame)
    await new Promise((resolve) => root.addEventListener("settled", resolve, { once: true }));
}

/** @param {Room} room */
async function advise({ table, socket }) {
  const { frame } = table;
  const { hint } = await socket.ask("hint");
  if (table.frame !== frame || table.stage.playing || !frame?.prompt) return;
  const follow = button(_("Play it"), () => followAdvice(table, hint), {
    kind: "primary",
    name: "follow",
  });
  table.asker.cancel();
  showAdvice(
    table,
    hint,
    follow,
    button(_("Put it away"), () => hideAdvice(table), { name: "dismiss" }),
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
