/**
 * Asking for a seat, so that no drop or reload loses it. The browser chooses the seat's token and stores it,
 * with the request, before it asks. The request is then made again until the server has answered it.
 */

import { keepTokens, tokensOf } from "../kit/server.js";
import { notify } from "../kit/sheets.js";
import { recall, remember } from "../kit/storage.js";
import { _ } from "../kit/words.js";

/** @import { Room } from "./room.js" */

const TOKEN_BYTES = 16;

/** A seat that was asked for with an invitation. Tabs that ask at once share its token, and so the seat. */
const sitting = () => recall("sitting", { room: "", token: "", name: "" });

/** The last link that moved a seat here. It is kept after the answer, so that opening it again is no error. */
const moving = () => recall("moving", { room: "", link: "", fresh: [""], answered: true });

function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {Room} room */
export function invitationTo(room) {
  const kept = recall("invitation", { room: "", secret: "" });
  return kept.room === room.id ? kept.secret : "";
}

/**
 * Stores what a link gives, which its address then need not hold.
 * @param {Room} room
 * @param {URLSearchParams} fragment
 */
export function keepLink(room, fragment) {
  if (fragment.has("invite")) remember("invitation", { room: room.id, secret: fragment.get("invite") });
  const link = fragment.get("seat");
  if (!link) return;
  const fresh = moving().link === link ? moving().fresh : link.split(",").map(newToken);
  remember("moving", { room: room.id, link, fresh, answered: false });
}

/** @param {Room} room */
export const isMoving = (room) => moving().room === room.id && !moving().answered;

/** @param {Room} room */
export const isSitting = (room) => sitting().room === room.id;

/**
 * The secrets that show the server that this browser has come to play.
 * @param {Room} room
 */
export const passesTo = (room) => [invitationTo(room), ...(isMoving(room) ? moving().link.split(",") : [])];

/**
 * @param {Room} room
 * @param {string} name By default, the one that was given before a reload.
 */
export async function sitDown(room, name = sitting().name) {
  const token = isSitting(room) ? sitting().token : newToken();
  remember("sitting", { room: room.id, token, name });
  keepTokens({ [room.id]: [token] });
  try {
    await room.socket.insist("sit", {
      invitation: invitationTo(room),
      name,
      token,
      tokens: tokensOf(room.id),
    });
  } finally {
    remember("sitting", null);
  }
  keepTokens({ [room.id]: [token] });
  remember("name", name);
}

/** @param {Room} room */
export async function moveHere(room) {
  const move = moving();
  keepTokens({ [room.id]: move.fresh });
  try {
    keepTokens(
      (await room.socket.insist("claim", { tokens: move.link.split(","), fresh: move.fresh })).rooms,
    );
  } finally {
    remember("moving", { ...move, answered: true });
  }
  notify(_("Your seat is now on this device."));
}
