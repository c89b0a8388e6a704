/** The line to a room. It mends itself after a sleep, a lost network or a restarted server. */

import { tokensOf } from "../kit/server.js";
import { Refusal } from "../kit/shell.js";
import { _ } from "../kit/words.js";

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 5000;
const PING_EVERY_MS = 20_000;
const PING_PATIENCE_MS = 8000;

/** Sends each message as an event named by its type, and "offline" when the line drops. */
export class Socket extends EventTarget {
  /** @type {WebSocket | undefined} */
  #line;
  /** @type {Map<number, {resolve: (reply: any) => void, reject: (error: Error) => void}>} */
  #awaited = new Map();
  #lastId = 0;
  #failures = 0;
  #retryTimer = 0;
  #silenceTimer = 0;
  #ended = false;
  #room;

  /** @param {string} room */
  constructor(room) {
    super();
    this.#room = room;
    this.connect();
    setInterval(() => this.#probe(), PING_EVERY_MS);
    addEventListener("online", () => this.#probe());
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
   * @param {object} [keys]
   * @returns {Promise<any>} The reply.
   */
  ask(type, keys = {}) {
    return new Promise((resolve, reject) => {
      if (this.#line?.readyState !== WebSocket.OPEN) return reject(cutOff());
      this.#awaited.set(++this.#lastId, { resolve, reject });
      this.#line.send(JSON.stringify({ ...keys, type, id: this.#lastId }));
    });
  }

  /** Starts afresh, with the tokens that the browser holds now. */
  connect() {
    this.#hangUp();
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const line = (this.#line = new WebSocket(`${scheme}://${location.host}/_/rooms/${this.#room}/socket`));
    const hello = { type: "hello", tokens: tokensOf(this.#room), language: document.documentElement.lang };
    line.onopen = () => line.send(JSON.stringify(hello));
    line.onmessage = (event) => this.#receive(JSON.parse(event.data));
    line.onclose = () => this.#lose();
    this.#expectAnswer();
  }

  /** @param {{type: string, id?: number, message?: string, fatal?: boolean}} message */
  #receive(message) {
    const awaited = this.#awaited.get(message.id ?? 0);
    this.#awaited.delete(message.id ?? 0);
    clearTimeout(this.#silenceTimer);
    this.#ended ||= Boolean(message.fatal);
    if (message.type === "game") this.#failures = 0;
    if (!awaited) this.dispatchEvent(new CustomEvent(message.type, { detail: message }));
    else if (message.type === "error") awaited.reject(new Refusal(message.message));
    else awaited.resolve(message);
  }

  /** A phone that has slept may hold a line that looks open and is dead. */
  #probe() {
    if (this.#ended || this.#line?.readyState === WebSocket.CONNECTING) return;
    if (!this.#line) return this.connect();
    this.#expectAnswer();
    this.ask("ping").catch(() => {});
  }

  #expectAnswer() {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = setTimeout(() => this.#lose(), PING_PATIENCE_MS);
  }

  #lose() {
    this.#hangUp();
    if (this.#ended) return;
    this.dispatchEvent(new CustomEvent("offline"));
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#retryTimer = setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
  }

  #hangUp() {
    clearTimeout(this.#retryTimer);
    clearTimeout(this.#silenceTimer);
    if (this.#line) Object.assign(this.#line, { onopen: null, onmessage: null, onclose: null }).close();
    this.#line = undefined;
    for (const { reject } of this.#awaited.values()) reject(cutOff());
    this.#awaited.clear();
  }
}

function cutOff() {
  return new Refusal(_("The connection is down. Try again in a moment."));
}
