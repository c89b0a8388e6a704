/** Giving up: who does, what it will mean, and the news of it while the others play on. */

import { button, h, need } from "../kit/dom.js";
import { confirmed, openSheet } from "../kit/sheets.js";
import { onPress } from "../kit/shell.js";
import { _ } from "../kit/words.js";
import { bulletin } from "./bulletins.js";

/** @import { Room } from "./room.js" */

/** @param {Room} room */
export function offerGivingUp(room) {
  const post = bulletin("resigned");
  const playing = () => room.seating.held.filter((seat) => room.plays(seat));
  room.watch(() => {
    const { over, resigned } = room.seating;
    need("[data-do=give-up]").hidden = over || !playing().length;
    post(!over && resigned.map((seat) => news(room, seat)).join(" "));
  });
  onPress("give-up", async () => {
    const seats = playing().length > 1 && !room.seating.manual ? await choose(room, playing()) : playing();
    if (seats.length && (await confirmed(warning(room, seats), _("Give up"))))
      await room.socket.insist("give_up", { seats });
  });
}

/**
 * @param {Room} room
 * @param {number} seat
 */
function news(room, seat) {
  return room.holds(seat) && room.seating.held.length === 1
    ? _("You gave up, and a bot plays in your place.")
    : _("{name} gave up, and a bot plays in that seat.", { name: room.nameOf(seat) });
}

/**
 * @param {Room} room
 * @param {number[]} seats Those that are played at this screen.
 * @returns {Promise<number[]>}
 */
function choose(room, seats) {
  /** @type {number[]} */
  let chosen = [];
  /** @type {(label: string, name: string, some: number[]) => HTMLElement} */
  const choice = (label, name, some) => {
    const pick = () => {
      chosen = some;
      sheet.close();
    };
    return button(label, pick, { name });
  };
  const sheet = openSheet(
    "who-gives-up",
    _("Who gives up?"),
    h(
      "div",
      { class: "stack" },
      ...seats.map((seat) => choice(room.nameOf(seat), `seat-${seat}`, [seat])),
      choice(_("Everybody at this screen"), "everybody", seats),
    ),
  );
  return new Promise((resolve) => sheet.addEventListener("close", () => resolve(chosen)));
}

/**
 * @param {Room} room
 * @param {number[]} leaving
 */
function warning(room, leaving) {
  const { seats, resigned, secrets, held } = room.seating;
  const left = seats.filter((_seat, number) => ![...resigned, ...leaving].includes(number));
  const ends = !left.some(({ kind }) => kind === "human") || (secrets && left.length === 1);
  const cost =
    leaving.length === 1 && held.length > 1
      ? _("{name} will lose this game.", { name: room.nameOf(leaving[0]) })
      : leaving.length > 1
        ? _("You will all lose this game.")
        : _("You will lose this game.");
  const sequel = ends
    ? _("It will end here, for good.")
    : _("A bot will take over, so that the others can finish.");
  return `${cost} ${sequel}`;
}
