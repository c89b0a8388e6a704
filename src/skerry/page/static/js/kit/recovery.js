/** The server keeps this browser's tokens under a cookie, and gives them back if its storage is wiped. */

import { backend } from "./backend.js";
import { ask, everyToken, keepTallied, keepTokens, tokensOf } from "./server.js";
import { Refusal } from "./shell.js";

/** @import { Room } from "../room/room.js" */

const PATIENCE_MS = 5000;

/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/** @returns {Promise<Record<string, string[]> | null>} */
async function exchange() {
  try {
    const { rooms, tallied } = await ask("/_/device", { body: { tokens: everyToken() } });
    keepTallied(tallied);
    keepTokens(rooms);
    return rooms;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/**
 * Hands over the tokens that are here, and takes those that are not. One at a time, so as to get one cookie.
 * @returns {Promise<Record<string, string[]> | null>} Those that open each room. A page works without them,
 *   so a failure or a long wait gives null, and is not shown.
 */
export function syncTokens() {
  const tooLong = () => new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  // With no server, a long wait is only for Python to start, and whatever comes next would wait as long.
  const next = latest.then(() => (backend.standalone ? exchange() : Promise.race([exchange(), tooLong()])));
  latest = next;
  return next;
}

/**
 * Before a room's page asks anything, so that a player is not taken for a stranger.
 * @param {string} room
 */
export async function recoverSeats(room) {
  if (!tokensOf(room).length) await syncTokens();
}

/**
 * Syncs whenever what this browser holds in a room changes, and again after a failure.
 * @param {Room} room
 */
export function backUpSeats(room) {
  let synced = "";
  let cameEmptyHanded = !tokensOf(room.id).length;
  const watches = () => !room.seating.held.length && !room.seating.host;
  const sync = async () => {
    const holding = JSON.stringify([tokensOf(room.id), room.seating.held, room.seating.host]);
    if (synced === holding) return;
    synced = holding;
    const rooms = await syncTokens();
    if (!rooms) synced = "";
    if (!rooms?.[room.id] || !cameEmptyHanded) return;
    cameEmptyHanded = false;
    if (watches()) room.socket.connect(); // The seats came back only after the room had opened.
  };
  room.socket.addEventListener("table", () => addEventListener("tokens", sync), { once: true });
  room.socket.on("table", sync);
}
