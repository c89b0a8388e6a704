/** The sheet of who sits where, with what its reader may do about it: invite, rename, move, hand over. */

import { backend } from "../kit/backend.js";
import { copy, copyField, share } from "../kit/device.js";
import { button, fill, h, inject } from "../kit/dom.js";
import { shareAddress, unreachableWarning } from "../kit/sharing.js";
import { confirmed, openSheet } from "../kit/sheets.js";
import { attempt, onPress } from "../kit/shell.js";
import { remember } from "../kit/storage.js";
import { _, ngettext } from "../kit/words.js";
import { isPerson } from "./room.js";

/** @import { Room, Seat } from "./room.js" */

export const LONGEST_NAME = 40;

/** @param {Room} room */
export function offerPlayers(room) {
  const content = h("div", { class: "stack players" });
  const typing = () =>
    content.contains(document.activeElement) && document.activeElement?.matches("[name=name]");
  room.socket.on("table", () => content.isConnected && !typing() && fillPlayers(room, content));
  onPress("players", () => openSheet("", _("Players"), fillPlayers(room, content)));
}

/**
 * @param {Room} room
 * @param {HTMLElement} content
 */
function fillPlayers(room, content) {
  const { seats, watchers, host, may_host: mayHost, held, secrets, asking, notices } = room.seating;
  const toggle = h("input", { type: "checkbox", role: "switch", name: "asking", checked: asking });
  toggle.addEventListener("change", () =>
    attempt(() => room.socket.insist("asking", { on: toggle.checked })),
  );
  const askingLabel = h("span", {}, _("Ask before using another player’s tile"));
  const running = !room.gameView.frame?.ending;
  const mayInvite = mayHost && running && seats.some((seat) => seat.kind === "open");
  return fill(
    content,
    h("ul", { class: "stack" }, ...seats.map((seat, number) => seatRow(room, seat, number))),
    mayHost &&
      !host &&
      running &&
      h("p", { class: "muted" }, _("While the host is away, any player can invite and hand over seats.")),
    notices.length > 0 &&
      h("ul", { class: "seat-history muted" }, ...notices.map(({ text }) => h("li", {}, text))),
    watchers > 0 &&
      h("p", { class: "muted" }, ngettext("{n} person is watching.", "{n} people are watching.", watchers)),
    mayHost && room.shared && !secrets && h("label", { class: "field switch" }, askingLabel, toggle),
    mayInvite &&
      button(_("Invite"), () => invite(room), { kind: "primary", symbol: "people", name: "invite" }),
    !backend.standalone &&
      button(_("Copy a link for watchers"), () => attempt(() => shareAddress(backend.path, { by: copy })), {
        symbol: "copy",
      }),
    held.length > 0 &&
      !backend.standalone &&
      button(_("Move to another device"), () => moveSeat(room), { symbol: "phone", name: "move" }),
  );
}

/**
 * @param {Room} room
 * @param {Seat} seat
 * @param {number} number
 */
function seatRow(room, seat, number) {
  const mine = room.holds(number);
  const mayHandOver = room.seating.may_host && !room.seating.manual && !room.gameView.frame?.ending;
  const abandoned = !mine && !(seat.kind === "human" && seat.present);
  return h(
    "li",
    { class: "player", "data-seat": number },
    h("span", { class: seat.present ? "dot here" : "dot" }),
    h(
      "div",
      {},
      mine ? nameField(room, seat, number) : h("b", {}, room.nameOf(number)),
      h("small", {}, mine ? _("At this screen") : seatStatus(room, seat)),
    ),
    mayHandOver && (abandoned || (mine && room.seating.held.length > 1)) && handOver(room, seat, number),
  );
}

/**
 * @param {Room} room
 * @param {Seat} seat
 */
function seatStatus(room, seat) {
  if (!isPerson(seat)) return room.kinds[seat.kind] ?? seat.kind; // It may be offered no longer.
  if (seat.kind === "open") return _("Free seat");
  return seat.present ? _("Connected") : _("Away");
}

/**
 * @param {Room} room
 * @param {Seat} seat
 * @param {number} number
 */
function nameField(room, seat, number) {
  const attributes = { name: "name", value: seat.name, maxlength: LONGEST_NAME, "aria-label": _("Name") };
  const field = h("input", { ...attributes, placeholder: _("Player {number}", { number: number + 1 }) });
  const rename = async (/** @type {string} */ name) => {
    try {
      await room.socket.insist("rename", { seat: number, name });
    } catch (error) {
      field.value = room.seating.seats[number].name;
      throw error;
    }
    if (room.seating.held.length === 1) remember("name", name);
  };
  field.addEventListener("change", () => attempt(() => rename(field.value)));
  return field;
}

/**
 * @param {Room} room
 * @param {Seat} seat
 * @param {number} number
 */
function handOver(room, seat, number) {
  const kinds = Object.entries(room.kinds).filter(([kind]) => kind !== "human" && kind !== seat.kind);
  const list = h(
    "select",
    { name: "reseat", "aria-label": _("Hand over to…") },
    h("option", { value: "" }, _("Hand over to…")),
    ...kinds.map(([value, label]) => h("option", { value }, label)),
  );
  list.addEventListener("change", async () => {
    const kind = list.value;
    const warning = _("{name} will lose this seat.", { name: room.nameOf(number) });
    list.value = "";
    if (seat.kind === "human" && !(await confirmed(warning, _("Go ahead")))) return;
    attempt(async () => {
      await room.socket.ask("reseat", { seat: number, kind });
      if (kind === "open") await invite(room); // Removing a guest ends the earlier invitation.
    });
  });
  return list;
}

/** @param {Room} room */
export function invite(room) {
  const text = _("Guests scan this code or open the link, give a name, and sit down.");
  return attempt(async () => {
    const sheet = showLink(_("Invite"), text, await room.socket.ask("invite"));
    room.socket.on("table", () => room.seating.seats.some((seat) => seat.kind === "open") || sheet.close());
  });
}

/** @param {Room} room */
function moveSeat(room) {
  const text = _("Open this on your other device, and your seat moves there. Keep it to yourself.");
  return attempt(async () => showLink(_("Move to another device"), text, await room.socket.ask("seat_link")));
}

/**
 * @param {string} title
 * @param {string} text
 * @param {{link: string, qr: string, reachable: boolean}} shared
 */
function showLink(title, text, { link, qr, reachable }) {
  return openSheet(
    "link",
    title,
    h("p", {}, text),
    !reachable && unreachableWarning(),
    inject(h("div", { class: "qr", role: "img", "aria-label": _("The link as a QR code") }), qr),
    copyField(_("Link"), link),
    h(
      "div",
      { class: "answers" },
      button(_("Copy"), () => copy(link), { symbol: "copy", name: "copy" }),
      button(_("Share"), () => share(link), { kind: "primary", symbol: "share", name: "share" }),
    ),
  );
}
