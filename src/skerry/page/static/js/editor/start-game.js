/** Where an editor's position goes: to a game on the screen, to the companion, or back to its own room. */

import { glyph, h } from "../kit/dom.js";
import { leaveFor } from "../kit/gestures.js";
import { BORROWED, openRoom } from "../kit/server.js";
import { openSheet } from "../kit/sheets.js";
import { onSubmit } from "../kit/shell.js";
import { _ } from "../kit/words.js";
import { Socket } from "../room/socket.js";

/** @import { EditorSession } from "./session.js" */

/** @param {object} opening */
async function sitDown(opening) {
  await leaveFor(`/g/${await openRoom(opening)}`);
}

/** @param {EditorSession} session */
export async function startCompanion(session) {
  const room = await openRoom({ ...(await session.ask("position")), manual: true });
  session.savedDraft.forget();
  await leaveFor(`/g/${room}`);
}

/**
 * @param {EditorSession} session
 * @param {Record<string, string>} kinds Who can take a seat.
 */
export async function play(session, kinds) {
  const opening = { ...(await session.ask("position")), label: BORROWED };
  const players = session.page?.players ?? 1;
  if (players === 1) return sitDown(opening);
  const lists = Array.from({ length: players }, (_none, seat) =>
    h(
      "select",
      { name: "kind" },
      ...Object.entries(kinds).map(([value, label]) =>
        h("option", { value, selected: value === (seat ? "strong" : "human") }, label),
      ),
    ),
  );
  const seats = lists.map((list, seat) =>
    h("label", { class: "field" }, h("span", {}, _("Player {number}", { number: seat + 1 })), list),
  );
  const start = h("button", { class: "button primary", "data-do": "start" }, glyph("play"), _("Start"));
  const form = h("form", { class: "stack" }, ...seats, start);
  onSubmit(form, () => sitDown({ ...opening, seats: lists.map((list) => list.value) }));
  openSheet("seats", _("Who plays"), form);
}

/**
 * @param {EditorSession} session
 * @param {string} room
 * @param {number} revision
 */
export async function putRight(session, room, revision) {
  const { position } = await session.ask("position");
  const socket = new Socket(room);
  await new Promise((settle) => ["game", "offline", "error"].forEach((type) => socket.on(type, settle)));
  await socket.ask("put_right", { position, revision });
  session.savedDraft.forget();
  await leaveFor(`/g/${room}`, { replace: true });
}
