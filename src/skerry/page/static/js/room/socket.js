/** The line to a room. It mends itself after a sleep, a lost network or a restarted server. */

import { backend } from "../kit/backend.js";
import { tokensOf } from "../kit/server.js";
import { Refusal } from "../kit/shell.js";
import { _ } from "../kit/words.js";

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 5000;
const PING_EVERY_MS = 20_000;
const PING_PATIENCE_MS = 8000;
const REPLY_PATIENCE_MS = 400;
const DOUBT_AFTER_MS = 800;

/**
 * @typedef {object} Command One that awaits its reply.
 * @property {object} message
 * @property {boolean} insistent Whether it outlives a lost line.
 * @property {number} sent How many times.
 * @property {(reply: any) => void} resolve
 * @property {(error: Error) => void} reject
 */

/** Sends each message as an event named by its type, and "health" when `health` or `unanswered` may have changed. */
export class Socket extends EventTarget {
  /** @type {"sound" | "slow" | "offline"} */
  health = "sound";
  /** How many times the line has been lost. */
  drops = 0;
  /** @type {string[]} The secrets of the link that led here, which let its reader into a crowded room. */
  passes = [];
  /** @type {WebSocket | undefined} */
  #line;
  /** @type {Map<number, Command>} */
  #awaited = new Map();
  #lastId = 0;
  #failures = 0;
  #retryTimer = 0;
  #silenceTimer = 0;
  #doubtTimer = 0;
  /** @type {number | null | "auto"} Whose eyes were last asked for, so that a new line shows the same. */
  #looking = "auto";
  #ended = false;
  #room;

  /** @param {string} room */
  constructor(room) {
    super();
    this.#room = room;
    this.connect();
    setInterval(() => this.#probe(), PING_EVERY_MS);
    addEventListener("online", () => this.#probe());
    addEventListener("offline", () => this.#probe());
    addEventListener("pageshow", (event) => event.persisted && this.connect());
    addEventListener("pagehide", () => this.#hangUp());
    document.addEventListener("visibilitychange", () => document.hidden || this.#probe());
  }

  /**
   * @param {string} type
   * @param {(message: any) => void} listener
   */
  on(type, listener) {
    this.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /**
   * @param {string} type
   * @param {Record<string, any>} [keys]
   * @returns {Promise<any>} The reply.
   */
  ask(type, keys = {}) {
    if (type === "look") this.#looking = keys.seat;
    return this.#open ? this.#issue({ ...keys, type }, false) : Promise.reject(cutOff());
  }

  /**
   * Like `ask`, for a command that is safe to repeat: it is sent on each new line until it is answered.
   * @param {string} type
   * @param {object} [keys]
   * @returns {Promise<any>} The reply.
   */
  insist(type, keys = {}) {
    return this.#ended ? Promise.reject(cutOff()) : this.#issue({ ...keys, type }, true);
  }

  /** Whether something that the player did has yet to reach the server, as far as we know. */
  get unanswered() {
    return [...this.#awaited.values()].some((command) => command.insistent);
  }

  /** Starts afresh, with the tokens that the browser holds now. */
  connect() {
    this.#hangUp();
    const line = (this.#line = backend.connect(this.#room));
    line.onopen = () => {
      const who = { tokens: tokensOf(this.#room), passes: this.passes, seat: this.#looking };
      line.send(JSON.stringify({ type: "hello", ...who, language: document.documentElement.lang }));
      for (const id of this.#awaited.keys()) this.#send(id);
    };
    line.onmessage = (event) => this.#handleArrival(JSON.parse(event.data));
    line.onclose = () => this.#lose();
    this.#expectAnswer();
  }

  get #open() {
    return this.#line?.readyState === WebSocket.OPEN;
  }

  /**
   * @param {object} message
   * @param {boolean} insistent
   */
  #issue(message, insistent) {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#awaited.set(id, { message, insistent, sent: 0, resolve, reject });
      if (this.#open) this.#send(id);
      this.#report(this.health);
      this.#watch(id);
    });
  }

  /**
   * A late reply may only be a slow one, such as a hint: a ping tells which.
   * @param {number} id
   */
  #watch(id) {
    setTimeout(() => {
      if (!this.#awaited.has(id)) return;
      if (this.#open) this.#probe();
      this.#watch(id);
    }, REPLY_PATIENCE_MS);
  }

  /** @param {number} id */
  #send(id) {
    const command = /** @type {Command} */ (this.#awaited.get(id));
    command.sent++;
    this.#line?.send(JSON.stringify({ ...command.message, id }));
  }

  /** @param {{type: string, id?: number, error?: string, message?: string, fatal?: boolean}} message */
  #handleArrival(message) {
    const awaited = this.#awaited.get(message.id ?? 0);
    this.#awaited.delete(message.id ?? 0);
    this.#stopWaiting();
    this.#ended ||= Boolean(message.fatal);
    if (message.type === "game") this.#failures = 0;
    if (message.type === "game" || this.health === "slow") this.#report("sound");
    const alreadyPlayed = message.error === "stale_revision" && (awaited?.sent ?? 0) > 1;
    if (!awaited) this.dispatchEvent(new CustomEvent(message.type, { detail: message }));
    else if (message.type === "error" && !alreadyPlayed) awaited.reject(new Refusal(message.message));
    else awaited.resolve(message);
  }

  /** A phone that has slept may hold a line that looks open and is dead. */
  #probe() {
    if (this.#ended || this.#line?.readyState === WebSocket.CONNECTING) return;
    if (!this.#line) return this.connect();
    if (this.#silenceTimer) return;
    this.#expectAnswer();
    this.#doubtTimer = setTimeout(() => this.health === "sound" && this.#report("slow"), DOUBT_AFTER_MS);
    this.ask("ping").catch(() => {});
  }

  #expectAnswer() {
    this.#silenceTimer = setTimeout(() => this.#lose(), PING_PATIENCE_MS);
  }

  #stopWaiting() {
    clearTimeout(this.#silenceTimer);
    clearTimeout(this.#doubtTimer);
    this.#silenceTimer = 0;
  }

  /** @param {Socket["health"]} health */
  #report(health) {
    this.health = health;
    this.dispatchEvent(new CustomEvent("health"));
  }

  #lose() {
    this.#hangUp();
    if (this.#ended) return;
    this.drops++;
    this.#report("offline");
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#retryTimer = setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
  }

  #hangUp() {
    clearTimeout(this.#retryTimer);
    this.#stopWaiting();
    if (this.#line) Object.assign(this.#line, { onopen: null, onmessage: null, onclose: null }).close();
    this.#line = undefined;
    for (const [id, { insistent, reject }] of this.#awaited) {
      if (insistent && !this.#ended) continue;
      this.#awaited.delete(id);
      reject(cutOff());
    }
  }
}

function cutOff() {
  return new Refusal(_("The connection is down. Try again in a moment."));
}
