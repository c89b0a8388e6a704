/** The shell's end of the worker that stands in for the server. It starts that again whenever it fails. */

import { call } from "./calls.js";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

/**
 * @typedef {{method: string, url: string, body: Uint8Array, tokens: string, language: string}} Request
 * @typedef {{content: Uint8Array<ArrayBuffer>, type: string, status: number}} Reply
 */

/** Sends each piece of the worker's news as an event, and "crashed" if it fails once it was ready. */
export class Backend extends EventTarget {
  ready = false;
  /** Of the downloads of this attempt. */
  bytes = 0;
  #failures = 0;
  /** @type {Promise<Worker>} */
  #worker;
  /** @type {(worker: Worker) => void} */
  #onReady = () => {};

  constructor() {
    super();
    this.#worker = this.#nextWorker();
  }

  start() {
    const worker = new Worker(new URL("backend-worker.js", import.meta.url), { type: "module" });
    this.bytes = 0;
    worker.onerror = (event) => this.#fail(worker, event.message);
    worker.onmessage = ({ data: { news, bytes = 0, cause } }) => {
      this.bytes += bytes;
      if (news === "failed") return this.#fail(worker, cause);
      if (news === "ready") {
        this.ready = true;
        this.#onReady(worker);
      }
      this.dispatchEvent(new Event(news));
    };
  }

  /**
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  async request(request) {
    return call(await this.#worker, request);
  }

  /**
   * @param {string} room
   * @returns {MessagePort} It carries the socket's messages.
   */
  connect(room) {
    const { port1, port2 } = new MessageChannel();
    this.#worker.then((worker) => worker.postMessage({ room }, [port2]));
    return port1;
  }

  /** @returns {Promise<Worker>} */
  #nextWorker() {
    return new Promise((resolve) => (this.#onReady = resolve));
  }

  /**
   * @param {Worker} worker
   * @param {string} cause
   */
  #fail(worker, cause) {
    console.warn("Skerry's worker failed:", cause);
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    const crashed = this.ready;
    this.ready = false;
    if (crashed) this.#worker = this.#nextWorker();
    this.dispatchEvent(new Event(crashed ? "crashed" : "failed"));
    setTimeout(() => this.start(), Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS));
  }
}
