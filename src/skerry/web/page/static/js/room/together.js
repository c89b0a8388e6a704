/** Playing on the same side from different devices: pointing at the board, and asking for a tile. */

import { button, h, need } from "../kit/dom.js";
import { notify, openSheet } from "../kit/sheets.js";
import { attempt, onPress } from "../kit/shell.js";
import { _ } from "../kit/words.js";
import { pointAt } from "../table/pointing.js";
import { sound } from "../table/sound.js";

/** @import { Room } from "./room.js" */

const POINTING_MS = 4000;

/** @param {Room} room */
export function offerPointing(room) {
  const { table, socket } = room;
  const tool = need("[data-do=point]");
  let timer = 0;

  /** @param {string} tap */
  const show = (tap) => {
    pointAt(table, [tap]);
    clearTimeout(timer);
    timer = setTimeout(() => pointAt(table, []), POINTING_MS);
  };
  /** @param {boolean} armed */
  const arm = (armed) => {
    tool.setAttribute("aria-pressed", String(armed));
    table.root.classList.toggle("pointing", armed);
  };

  room.watch(() => (tool.hidden = !room.shared || room.seating.secrets || !room.seating.held.length));
  onPress("point", () => {
    arm(!table.root.matches(".pointing"));
    if (table.root.matches(".pointing")) notify(_("Tap the place that you want the others to see."));
  });
  table.source.intercept = (tap) => {
    if (!table.root.matches(".pointing")) return false;
    arm(false);
    show(tap);
    attempt(() => socket.ask("point", { tap }));
    return true;
  };
  socket.on("point", ({ seat, tap }) => {
    const [name, place] = [room.nameOf(seat), table.targets.figure(tap)?.dataset.label];
    show(tap);
    sound("step");
    notify(place ? _("{name} points here: {place}", { name, place }) : _("{name} is pointing.", { name }));
  });
}

/** @param {Room} room */
export function relayAsking(room) {
  const { table, socket } = room;
  /** @type {HTMLDialogElement | undefined} */
  let sheet;
  let shown = "null";

  socket.on("table", () => {
    const { ask } = room.seating;
    if (shown === (shown = JSON.stringify(ask))) return;
    sheet?.close("settled");
    sheet = ask ? sheetFor(room, ask) : undefined;
    if (!ask && !table.stage.playing) table.asker.open(table.frame?.prompt ?? null);
  });
  socket.on("answered", ({ seat, lender, yes }) => {
    if (!yes && room.holds(seat))
      notify(_("{name} would rather keep that tile.", { name: room.nameOf(lender) }));
  });
}

/**
 * @param {Room} room
 * @param {{seat: number, lender: number, move: string}} ask
 */
function sheetFor(room, { seat, lender, move }) {
  if (!room.holds(seat) && !room.holds(lender)) return undefined;
  const answer = (/** @type {string} */ word) => () => sheet.close(word);
  const quote = h("p", { class: "well", hidden: true });
  /** @type {HTMLDialogElement} */
  const sheet = room.holds(lender)
    ? openSheet(
        "request",
        _("{name} asks to play your tile", { name: room.nameOf(seat) }),
        quote,
        h(
          "div",
          { class: "answers" },
          button(_("Keep it"), answer("no"), { name: "no" }),
          button(_("Allow it"), answer("yes"), { kind: "primary", name: "yes" }),
        ),
      )
    : openSheet(
        "request",
        _("Asking {name}…", { name: room.nameOf(lender) }),
        h("p", {}, _("That tile is not yours, so its holder has to agree.")),
        button(_("Never mind"), answer("no"), { name: "no" }),
      );
  sheet.addEventListener("close", () => {
    if (sheet.returnValue !== "settled")
      attempt(() => room.socket.ask("answer", { yes: sheet.returnValue === "yes" }));
  });
  attempt(async () => {
    quote.textContent = (await room.socket.ask("foretell", { move })).text;
    quote.hidden = !quote.textContent;
  });
  sound("turn");
  return sheet;
}
