/**
 * The worker that stands in for the server. It is sent requests and sockets, each with a port of its own, and
 * tells the shell its news: `progress`, `ready`, `failed`, `unkept` and `taken-over`.
 */

import { call } from "./calls.js";
import { takeOver, write } from "./database.js";
import { startPython, taken, textOf } from "./python.js";
import { forgetSnapshot } from "./snapshot.js";

/** Only these take the games over from another tab. */
const NEEDS_THE_GAMES = /^\/(g\/|_\/(rooms|games|device|page\/(shelf|replays|stored-games)))/;

const tabs = new BroadcastChannel("skerry-games");
/** @type {Promise<void> | undefined} */
let owning;
let keepsGames = true;
/** @type {Worker | undefined} */
let thinker;

function startThinker() {
  return (thinker ??= new Worker(new URL("jobs-worker.js", import.meta.url), { type: "module" }));
}

/** @param {any} job Python's bytes. */
async function think(job) {
  const worker = startThinker();
  const died = new Promise((resolve) => (worker.onerror = () => resolve(null)));
  const reply = await Promise.race([call(worker, job.toJs()), died]);
  if (!reply) {
    worker.terminate();
    thinker = undefined;
  }
  return reply ?? new Uint8Array();
}

/** @param {any} changed Python's bytes. */
async function store(changed) {
  try {
    if (keepsGames) await write(JSON.parse(textOf(changed)));
    return "";
  } catch (error) {
    const { name } = /** @type {Error} */ (error);
    if (name === "TakenOver") giveWay();
    if (name === "QuotaExceededError") await forgetSnapshot(); // Games need the room more.
    return name;
  }
}

const ready = startPython((bytes) => postMessage({ news: "progress", bytes })).then((pyodide) =>
  pyodide.pyimport("skerry.browser.app").App(store, think),
);
ready.then(() => postMessage({ news: "ready" }), fail);

/** @param {unknown} error */
async function fail(error) {
  await forgetSnapshot(); // It may be the cause.
  postMessage({ news: "failed", cause: String(error) });
}

async function openGames() {
  const documents = await takeOver().catch(() => {
    keepsGames = false;
    postMessage({ news: "unkept" });
    return "{}";
  });
  if (keepsGames) tabs.postMessage("taken over");
  await (await ready).open(documents);
}

async function giveWay() {
  if (!owning || !keepsGames) return;
  owning = undefined;
  postMessage({ news: "taken-over" });
  await (await ready).close();
}
tabs.onmessage = giveWay;

/**
 * @param {import("./backend.js").Request} request
 * @param {MessagePort} port
 */
async function answer({ method, url, body, tokens, language }, port) {
  const app = await ready;
  if (NEEDS_THE_GAMES.test(url)) await (owning ??= openGames());
  const reply = await app.request(method, url, body, tokens, language);
  port.postMessage({ content: taken(reply.content), type: reply.media_type, status: reply.status });
  reply.destroy();
}

/**
 * An empty message closes the line, either way.
 * @param {string} room
 * @param {MessagePort} port
 */
async function serve(room, port) {
  const messages = new ReadableStream({
    start: (queue) => (port.onmessage = ({ data }) => queue.enqueue(data)),
  });
  const reader = messages.getReader();
  await (owning ??= openGames());
  startThinker();
  const receive = async () => (await reader.read()).value;
  const send = (/** @type {any} */ message) => port.postMessage(textOf(message));
  await (await ready).serve(room, { receive, send });
  port.postMessage("");
  port.close();
}

onmessage = ({ data, ports: [port] }) => {
  const work = data.room ? serve(data.room, port) : answer(data, port);
  work.catch(fail);
};
