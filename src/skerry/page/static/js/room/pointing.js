/** Playing on the same side from different devices: pointing at the board. */

import { need } from "../kit/dom.js";
import { notify } from "../kit/sheets.js";
import { attempt, onPress } from "../kit/shell.js";
import { _ } from "../kit/words.js";
import { pointAt } from "../game-view/pointing.js";
import { sound } from "../game-view/sound.js";

/** @import { Room } from "./room.js" */

const POINTING_MS = 4000;

/** @param {Room} room */
export function offerPointing(room) {
  const { gameView, socket } = room;
  const tool = need("[data-do=point]");
  let timer = 0;

  /** @param {string} tap */
  const show = (tap) => {
    pointAt(gameView, [tap]);
    clearTimeout(timer);
    timer = setTimeout(() => pointAt(gameView, []), POINTING_MS);
  };
  /** @param {boolean} armed */
  const arm = (armed) => {
    tool.setAttribute("aria-pressed", String(armed));
    gameView.root.classList.toggle("pointing", armed);
  };

  room.watch(() => (tool.hidden = !room.shared || room.seating.secrets || !room.seating.held.length));
  onPress("point", () => {
    arm(!gameView.root.matches(".pointing"));
    if (gameView.root.matches(".pointing")) notify(_("Tap the place that you want the others to see."));
  });
  gameView.source.intercept = (tap) => {
    if (!gameView.root.matches(".pointing")) return false;
    arm(false);
    show(tap);
    attempt(() => socket.ask("point", { tap }));
    return true;
  };
  socket.on("point", ({ seat, tap }) => {
    const [name, place] = [room.nameOf(seat), gameView.targets.figure(tap)?.dataset.label];
    show(tap);
    sound("step");
    notify(place ? _("{name} points here: {place}", { name, place }) : _("{name} is pointing.", { name }));
  });
}
