/** Asking to play a partner's tile. Their yes plays nothing: the page that asked does, unless it has withdrawn. */

import { button, fill, h } from "../kit/dom.js";
import { notify, openSheet } from "../kit/sheets.js";
import { attempt } from "../kit/shell.js";
import { _ } from "../kit/words.js";
import { sound } from "../game-view/sound.js";

/** @import { Room } from "./room.js" */
/** @import { Sprite } from "../game-view/types.js" */

/** @typedef {{id: string, seat: number, lender: number, moves: string[], answer: boolean | null}} Ask */

/** @param {Room} room */
export function relayTileRequests(room) {
  const { gameView, socket } = room;
  /** @type {Request | undefined} */
  let request;
  /** @type {string[] | undefined} The moves that this page has sent, and still wants played. */
  let wanted;

  const { play } = gameView.source;
  gameView.source.play = async (moves) => {
    wanted = moves;
    return play?.(moves).finally(() => wanted === moves && (wanted = undefined));
  };
  socket.on("table", (/** @type {{ask: Ask | null}} */ { ask }) => {
    if (request && request.id !== ask?.id) {
      request.lapse();
      request = undefined;
    }
    if (ask && (room.holds(ask.seat) || room.holds(ask.lender))) {
      request ??= new Request(room, ask, wanted);
      request.follow(ask);
    }
  });
  gameView.root.addEventListener("settled", () => request?.draw());
}

/** One request, as its asker or the tile's holder sees it. */
class Request {
  #sheet;
  #quote = h("p", { class: "well", hidden: true });
  #standing = h("p", { role: "status" });
  #answers = h("div", { class: "answers" });
  /** @type {Sprite[]} */
  #marks = [];
  #done = false;
  #room;
  #ask;
  #drops;
  #moves;

  /**
   * @param {Room} room
   * @param {Ask} ask
   * @param {string[] | undefined} moves If it was this page that asked.
   */
  constructor(room, ask, moves) {
    this.id = ask.id;
    this.#room = room;
    this.#ask = ask;
    this.#moves = moves;
    this.#drops = room.socket.drops;
    const title = this.#lends
      ? _("{name} asks to play your tile", { name: room.nameOf(ask.seat) })
      : _("Asking {name}…", { name: room.nameOf(ask.lender) });
    const refuse = button(this.#lends ? _("Keep it") : _("Never mind"), () => this.#refuse(), { name: "no" });
    const allow = button(_("Allow it"), () => this.#send("answer", true), { kind: "primary", name: "yes" });
    fill(this.#answers, refuse, this.#lends && allow);
    this.#sheet = openSheet("request", title, this.#quote, this.#standing, this.#answers);
    // The board lies behind it in plain sight, so a tap there is no answer.
    this.#sheet.addEventListener(
      "click",
      (event) => event.target === this.#sheet && event.stopPropagation(),
      true,
    );
    this.#sheet.addEventListener("close", () => this.#refuse());
    if (ask.answer === null) this.#describe();
  }

  /** @param {Ask} ask As it now stands. */
  follow(ask) {
    const room = this.#room;
    const name = room.nameOf(ask.lender);
    if (this.#done) return;
    if (this.#lends) {
      this.#standing.hidden = true;
      if (ask.answer !== null) this.#finish();
    } else if (ask.answer === null) {
      this.#standing.textContent = room.seating.seats[ask.lender].present
        ? _("That tile is not yours, so its holder has to agree.")
        : _("{name} is away, and will be asked on coming back.", { name });
    } else if (!ask.answer) {
      this.#send("withdraw");
      notify(_("{name} would rather keep that tile.", { name }));
    } else if (this.#moves) {
      this.#play(this.#moves);
    } else if (!this.#answers.querySelector(".primary")) {
      this.#standing.textContent = _("{name} allows it.", { name });
      this.#answers.append(
        button(_("Play it"), () => this.#play(ask.moves), { kind: "primary", name: "yes" }),
      );
    }
  }

  /** The server has no such request any more. */
  lapse() {
    const room = this.#room;
    if (this.#done) return;
    this.#finish();
    this.#askAgain();
    if (this.#lends) notify(_("{name} is no longer asking.", { name: room.nameOf(this.#ask.seat) }));
    else if (room.socket.drops === this.#drops) notify(_("The request no longer stands."));
    else notify(_("The request was lost, perhaps because the server restarted. You can ask again."));
  }

  draw() {
    if (!this.#done) this.#room.gameView.board.mark("plan", this.#marks);
  }

  get #lends() {
    return this.#room.holds(this.#ask.lender);
  }

  async #describe() {
    sound("turn");
    const { text, marks } = await this.#room.socket.insist("foretell");
    fill(this.#quote, text).hidden = !text;
    this.#marks = marks;
    this.draw();
  }

  #refuse() {
    if (this.#lends) this.#send("answer", false);
    else this.#send("withdraw");
  }

  /**
   * @param {"answer" | "withdraw"} command
   * @param {boolean} [yes]
   */
  #send(command, yes) {
    if (this.#done) return;
    this.#finish();
    this.#askAgain();
    attempt(() => this.#room.socket.insist(command, { ask: this.id, yes }));
  }

  /** @param {string[]} moves */
  #play(moves) {
    this.#finish();
    this.#askAgain(); // To come back to, should the moves be refused.
    this.#room.gameView.promptView.play(moves);
  }

  #askAgain() {
    const { promptView, frame, animator } = this.#room.gameView;
    if (frame?.prompt && !animator.playing) promptView.open(frame.prompt);
  }

  #finish() {
    if (!this.#done) this.#room.gameView.board.mark("plan", []);
    this.#done = true;
    this.#sheet.close();
  }
}
