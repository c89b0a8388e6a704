/** Coming to a table: by an invitation, by a link that moves a seat, or as its host. */

import { button, fill, h, need } from "../kit/dom.js";
import { keepTokens, tokensOf } from "../kit/server.js";
import { notify, openSheet } from "../kit/sheets.js";
import { attempt, onSubmit } from "../kit/shell.js";
import { recall, remember } from "../kit/storage.js";
import { _ } from "../kit/words.js";
import { invite, LONGEST_NAME } from "./players.js";

/** @import { Room } from "./room.js" */

/** @param {Room} room */
export function receive(room) {
  const link = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname); // What is shared from here on holds no secret.
  if (link.has("invite")) remember("invitation", { room: room.id, secret: link.get("invite") });
  addEventListener("hashchange", () => location.reload());
  room.socket.addEventListener("table", () => attempt(() => greet(room, link)), { once: true });
  room.watch(() => showCall(room));
  followOtherTabs(room);
}

/** @param {Room} room */
function invitationTo(room) {
  const kept = recall("invitation", { room: "", secret: "" });
  return kept.room === room.id ? kept.secret : "";
}

/** @param {Room} room */
const hasFreeSeat = (room) => room.seating.seats.some((seat) => seat.kind === "open");

/**
 * @param {Room} room
 * @param {URLSearchParams} link
 */
async function greet(room, link) {
  const { held, host } = room.seating;
  if (link.has("seat")) {
    const { tokens } = await room.socket.ask("claim", { tokens: link.get("seat")?.split(",") });
    keepTokens({ [room.id]: tokens });
    notify(_("Your seat is now on this device."));
  } else if (host && link.has("guests")) {
    await invite(room);
  } else if (link.has("invite") && !held.length) {
    if (hasFreeSeat(room)) askName(room);
    else notify(_("Every seat is taken, but you can watch."));
  }
}

/** @param {Room} room */
function askName(room) {
  const name = h("input", {
    name: "name",
    maxlength: LONGEST_NAME,
    value: recall("name", ""),
    required: true,
  });
  const sit = async () => {
    const { token } = await room.socket.ask("sit", { invitation: invitationTo(room), name: name.value });
    keepTokens({ [room.id]: [token] });
    remember("name", name.value);
    sheet.close();
  };
  const form = h(
    "form",
    { class: "stack" },
    h("label", { class: "stack" }, _("What should the others call you?"), name),
    h(
      "div",
      { class: "answers" },
      button(_("Just watch"), () => sheet.close(), { name: "watch" }),
      h("button", { class: "button primary", "data-do": "sit" }, _("Sit down")),
    ),
  );
  onSubmit(form, sit);
  const sheet = openSheet("join", _("You are invited to play"), form);
  name.focus();
}

/**
 * A line over the question, when there is something to say about the seats.
 * @param {Room} room
 */
function showCall(room) {
  const { held, host, stalled } = room.seating;
  const call = need(".call");
  const free = hasFreeSeat(room) && !room.table.frame?.ending;
  const watching = !held.length && !host;
  const text =
    stalled || (watching ? _("You are watching.") : free && host ? _("A seat is still free.") : "");
  const mayJoin = free && watching && invitationTo(room);
  call.hidden = !text;
  fill(
    call,
    h("span", {}, text),
    free && host && button(_("Invite"), () => invite(room), { name: "invite" }),
    mayJoin && button(_("Sit down"), () => askName(room), { name: "join" }),
  );
}

/**
 * A seat that is taken in one tab is this tab's too.
 * @param {Room} room
 */
function followOtherTabs(room) {
  let known = String(tokensOf(room.id));
  addEventListener("storage", () => {
    if (known !== (known = String(tokensOf(room.id)))) room.socket.connect();
  });
}
