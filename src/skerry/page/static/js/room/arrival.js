/** Coming to a room: by an invitation, by a link that moves a seat, or as its host. */

import { backend } from "../kit/backend.js";
import { button, fill, h, need } from "../kit/dom.js";
import { tokensOf } from "../kit/server.js";
import { notify, openSheet } from "../kit/sheets.js";
import { attempt, onSubmit } from "../kit/shell.js";
import { recall } from "../kit/storage.js";
import { _ } from "../kit/words.js";
import { invite, LONGEST_NAME } from "./players.js";
import { invitationTo, isMoving, isSitting, keepLink, moveHere, passesTo, sitDown } from "./seat-requests.js";

/** @import { Room } from "./room.js" */

/** @param {Room} room */
export function handleArrival(room) {
  const link = new URLSearchParams(location.hash.slice(1));
  keepLink(room, link);
  history.replaceState(null, "", backend.destination(backend.path)); // What is shared from here on holds no secret.
  room.socket.passes = passesTo(room);
  addEventListener("hashchange", () => location.reload());
  room.socket.addEventListener("table", () => attempt(() => greet(room, link)), { once: true });
  room.socket.on("table", () => isSeated(room) && joinSheet()?.close());
  room.watch(() => showCall(room));
  followOtherTabs(room);
}

/** @returns {HTMLDialogElement | null} */
const joinSheet = () => document.querySelector("dialog.join");

/** @param {Room} room */
const isSeated = ({ seating }) => seating.held.length + seating.lent.length > 0;

/** @param {Room} room */
const hasFreeSeat = (room) => room.seating.seats.some((seat) => seat.kind === "open");

/**
 * @param {Room} room
 * @param {URLSearchParams} link
 */
async function greet(room, link) {
  if (isMoving(room)) await moveHere(room);
  else if (isSitting(room)) await sitDown(room);
  else if (room.seating.host && link.has("guests")) await invite(room);
  else if (!link.has("invite")) return;
  else if (isSeated(room)) notify(_("You already have a seat at this table."));
  else if (hasFreeSeat(room)) askName(room);
  else notify(_("Every seat is taken, but you can watch."));
}

/** @param {Room} room */
function askName(room) {
  const name = h("input", {
    name: "name",
    maxlength: LONGEST_NAME,
    value: recall("name", ""),
    required: true,
  });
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
  onSubmit(form, () => sitDown(room, name.value));
  const sheet = openSheet("join", _("You are invited to play"), form);
  name.focus();
}

/**
 * A line over the question, when there is something to say about the seats.
 * @param {Room} room
 */
function showCall(room) {
  const { held, lent, host, may_host: mayHost, stalled } = room.seating;
  const running = !room.gameView.frame?.ending;
  const free = hasFreeSeat(room) && running;
  /** @type {(text: string, action?: HTMLElement | false) => void} */
  const say = (text, action) => {
    const call = need(".call");
    call.hidden = !text;
    fill(call, h("span", {}, text), action);
  };
  if (stalled) return say(stalled);
  if (lent.length && running) {
    const takeBack = () => attempt(() => room.socket.insist("take_back"));
    const text = _("Your seat was handed over while you were away.");
    return say(text, button(_("Take it back"), takeBack, { name: "take-back" }));
  }
  if (!held.length && !host) {
    const mayJoin = free && Boolean(invitationTo(room));
    return say(
      _("You are watching."),
      mayJoin && button(_("Sit down"), () => askName(room), { name: "join" }),
    );
  }
  if (free && mayHost) {
    return say(
      _("A seat is still free."),
      button(_("Invite"), () => invite(room), { name: "invite" }),
    );
  }
  const mover = room.seating.seats[room.gameView.frame?.to_move ?? -1];
  if (mayHost && !host && mover && !mover.present) {
    const standIn = button(_("Players"), () => need(".whose-turn").click(), { name: "stand-in" });
    return say(_("The host is away. You can hand over an absent player’s seat."), standIn);
  }
  say("");
}

/**
 * A seat that is taken in one tab is this tab's too.
 * @param {Room} room
 */
function followOtherTabs(room) {
  // A token is stored before it opens anything, so the answer to its request counts as a change too.
  const holdings = () => String([tokensOf(room.id), isSitting(room), isMoving(room)]);
  let known = holdings();
  addEventListener("storage", () => {
    if (known !== (known = holdings())) room.socket.connect();
  });
}
