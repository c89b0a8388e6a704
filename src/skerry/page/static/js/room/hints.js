/** The hint's button in a room. A plan that is being walked outlasts a reload of its tab. */

import { need } from "../kit/dom.js";
import { onPress } from "../kit/shell.js";
import { Walk } from "../game-view/walk.js";

/** @import { Hint } from "../game-view/types.js" */
/** @import { Room } from "./room.js" */

/**
 * @param {Room} room
 * @param {() => unknown} undo
 */
export function offerHints(room, undo) {
  const { gameView, socket } = room;
  const key = `skerry.walk.${room.id}.${document.documentElement.lang}`;
  const walk = new Walk(
    gameView,
    {
      async hint() {
        const since = gameView.frame?.steps;
        return { ...(await socket.ask("hint")).hint, since };
      },
      async guide({ moves, goal, since }) {
        const { frame } = gameView;
        const { guidance, revision } = await socket.insist("guide", { moves, goal, since });
        return revision === frame?.revision ? guidance : null;
      },
      undo,
      paused: () => room.hasTask,
      keep: (hint) => keep(key, hint),
    },
    kept(key),
  );
  const tool = need("[data-do=hint]");
  // It stays pressable when it cannot be used, so that the server can say why.
  room.watch(() => {
    tool.hidden = !room.seating.held.length || !room.seating.hints;
    tool.classList.toggle("faint", !gameView.frame?.prompt);
    if (tool.hidden) walk.putAway();
  });
  onPress("hint", () => walk.advance());
}

/**
 * @param {string} key
 * @returns {Hint | undefined}
 */
function kept(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined; // This browser stores nothing.
  }
}

/**
 * @param {string} key
 * @param {Hint | undefined} hint
 */
function keep(key, hint) {
  try {
    if (hint) sessionStorage.setItem(key, JSON.stringify(hint));
    else sessionStorage.removeItem(key);
  } catch {
    // This browser stores nothing.
  }
}
