/** A room as this browser knows it: the line to it, who sits where, and the game view that shows its game. */

import { fill, h, need } from "../kit/dom.js";
import { announce, notify, openSheet } from "../kit/sheets.js";
import { _, sentence } from "../kit/words.js";
import { GameView } from "../game-view/game-view.js";
import { Socket } from "./socket.js";

/** @import { Frame, Source } from "../game-view/types.js" */

/**
 * @typedef {{kind: string, name: string, present: boolean}} Seat
 *
 * @typedef {object} Seating The `table` message of docs/protocol.md.
 * @property {string} label
 * @property {boolean} manual
 * @property {boolean} secrets
 * @property {boolean} hints
 * @property {boolean} asking
 * @property {Seat[]} seats
 * @property {number} watchers
 * @property {number[]} held
 * @property {number[]} lent
 * @property {boolean} host
 * @property {boolean} may_host
 * @property {{key: string, text: string}[]} notices
 * @property {import("./tile-requests.js").Ask | null} ask
 * @property {number[]} resigned
 * @property {boolean} over
 * @property {number[]} winners
 * @property {"" | "drawn" | "chosen" | "rotated"} first
 * @property {string} stalled
 * @property {string | null} rematch
 */

/** @type {Seating} */
const UNKNOWN = {
  ...{ label: "", manual: false, secrets: false, hints: false, asking: false, seats: [], watchers: 0 },
  ...{ lent: [], may_host: false, notices: [], winners: [] },
  ...{ held: [], host: false, ask: null, stalled: "", rematch: null, resigned: [], over: false, first: "" },
};

export class Room {
  seating = UNKNOWN;

  /** @param {{id: string, game: string, kinds: Record<string, string>}} setting */
  constructor({ id, game, kinds }) {
    this.id = id;
    this.game = game;
    this.kinds = kinds;
    this.socket = new Socket(id);
    /** @type {Source} */
    const source = {
      explain: async (tap) => (await this.socket.ask("explain", { tap })).text,
      prompt: async (taps) => (await this.socket.ask("prompt", { taps })).prompt,
      play: (moves) => this.socket.insist("play", { moves, revision: this.gameView.frame?.revision }),
    };
    this.gameView = new GameView(need(".game-view"), source);
    this.socket.on("table", (seating) => (this.seating = seating));
    this.socket.on("game", ({ frames, revision, can_undo }) => this.show({ ...frames, revision, can_undo }));
    this.#reportTrouble();
  }

  /** @param {Frame} frame */
  show(frame) {
    this.gameView.show(frame);
  }

  /** Whether the player has something to do at a real table before the game goes on. */
  get hasTask() {
    return false;
  }

  async undo() {
    await this.socket.insist("undo", { revision: this.gameView.frame?.revision });
    announce(_("The move was taken back."));
  }

  /** Says so when the line is down, or the room is closed. */
  #reportTrouble() {
    this.socket.on("health", () => {
      const { health, unanswered } = this.socket;
      const trouble = health === "slow" ? _("Waiting for the server…") : _("Reconnecting…");
      const comfort = unanswered && h("small", {}, _("What you just did will be sent by itself."));
      fill(need(".connection"), trouble, comfort).hidden = health === "sound";
      if (health !== "sound" && document.querySelector("dialog[open]")) notify(trouble); // A sheet may hide it.
    });
    this.socket.on("error", ({ message, fatal }) => {
      if (!fatal) return notify(message, "refusal");
      const home = h("a", { class: "button primary", href: "/" }, _("Home"));
      openSheet("closed", _("This table is closed"), h("p", {}, sentence(message)), home);
    });
  }

  /** @param {() => void} listener Called when the seating changes, and when the game view comes to rest. */
  watch(listener) {
    this.socket.on("table", listener);
    this.gameView.root.addEventListener("settled", listener);
  }

  /** @param {number} seat */
  nameOf(seat) {
    return this.seating.seats[seat]?.name || _("Player {number}", { number: seat + 1 });
  }

  /** @param {number | null | undefined} seat */
  holds(seat) {
    return typeof seat === "number" && this.seating.held.includes(seat);
  }

  /** @param {number | null | undefined} seat Whether it is held here, by somebody who has not given up. */
  plays(seat) {
    return this.holds(seat) && !this.seating.resigned.includes(Number(seat));
  }

  /** Whether anybody plays, or is to play, from another device. */
  get shared() {
    return this.seating.seats.some((seat, number) => isPerson(seat) && !this.holds(number));
  }
}

/** @param {Seat} seat */
export const isPerson = ({ kind }) => kind === "human" || kind === "open";
