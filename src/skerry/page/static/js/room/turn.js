/** Says whose turn it is: in the bar, in the tab's title, and with a curtain where hands are secret. */

import { button, fill, glyph, h, need } from "../kit/dom.js";
import { announce, hush } from "../kit/sheets.js";
import { attempt } from "../kit/shell.js";
import { _ } from "../kit/words.js";
import { sound } from "../game-view/sound.js";
import { isPerson } from "./room.js";

/** @import { Room } from "./room.js" */

/** @param {Room} room */
export function showTurns(room) {
  const title = document.title;
  let wasMine = true;
  room.watch(() => {
    const { frame, animator } = room.gameView;
    showPresence(room);
    if (!frame || animator.playing) return;
    const mine = room.plays(frame.to_move);
    showMover(room, frame.to_move);
    document.title = mine && room.seating.seats.length > 1 ? `● ${_("Your turn")} · ${title}` : title;
    if (mine && !wasMine) sound("turn");
    wasMine = mine;
  });
  room.gameView.root.addEventListener("beat", (event) => {
    const { actor } = /** @type {CustomEvent} */ (event).detail;
    if (actor >= 0) showMover(room, actor);
    else if (need(".whose-turn").matches(".mine")) showMover(room, null);
  });
  room.gameView.root.addEventListener("settled", () => drawCurtain(room));
}

/**
 * @param {Room} room
 * @param {number | null} seat
 */
function showMover(room, seat) {
  need(".turn").textContent = moverText(room, seat);
  need(".whose-turn").classList.toggle("mine", room.plays(seat));
}

/**
 * @param {Room} room
 * @param {number | null} seat
 */
function moverText(room, seat) {
  const { held, host, manual, seats } = room.seating;
  if (seat === null && room.gameView.frame?.ending) return _("Game over");
  if (seat === null && manual) return host ? _("Over to you") : _("Waiting for the real table");
  if (seat === null) return _("Chance plays");
  if (seats[seat].kind === "open") return _("Waiting for a guest");
  if (room.plays(seat) && held.length === 1) return _("Your turn");
  return _("{name}’s turn", { name: room.nameOf(seat) });
}

/** @param {Room} room */
function showPresence(room) {
  const people = room.shared ? room.seating.seats.filter(isPerson) : [];
  const here = people.filter((seat) => seat.present).length;
  fill(
    need(".presence"),
    ...people.map(({ present }) => h("span", { class: present ? "dot here" : "dot" })),
    people.length > 0 &&
      h("span", { class: "sr-only" }, _("{here} of {all} here", { here, all: people.length })),
  );
}

/**
 * Between two people at one screen, the server is asked for a spectator's view, so no hand is in the page.
 * @param {Room} room
 */
function drawCurtain(room) {
  const { gameView, seating, socket } = room;
  const { seat, to_move: mover } = gameView.frame ?? {};
  const curtain = need(".curtain");
  const passing = seating.secrets && seating.held.length > 1 && seat !== mover && room.plays(mover);
  /** @param {number | null} eyes */
  const look = (eyes) => attempt(() => socket.ask("look", { seat: eyes }));
  curtain.hidden = !passing;
  if (!passing) fill(curtain); // Its button would keep the focus, and take a key, until the next paint.
  if (seat === null && seating.held.length === 1) look(seating.held[0]); // The other seats were handed over.
  if (!passing || typeof mover !== "number") return;
  gameView.state = seat === null ? "curtain" : "busy";
  if (seat !== null) {
    hush();
    gameView.animator.clear();
    fill(curtain); // Its last button would show the wrong hand.
    return void look(null);
  }
  const text = _("Pass the screen to {name}.", { name: room.nameOf(mover) });
  const lift = button(_("Show my hand"), () => look(mover), { kind: "primary", name: "lift" });
  fill(curtain, glyph("hide"), h("p", {}, text), lift);
  announce(text);
  lift.focus();
}
