/** Requests to the server, and the tokens that this browser holds. A token never goes in an address. */

import { backend } from "./backend.js";
import { download } from "./device.js";
import { Refusal } from "./shell.js";
import { recall, remember } from "./storage.js";
import { _ } from "./words.js";

/** The label of a game that began from a record, as in rooms/tally.py. */
export const BORROWED = "borrowed";

/** @returns {Record<string, string[]>} */
const tokensByRoom = () => recall("rooms", {});

/** @param {string} room */
export const tokensOf = (room) => tokensByRoom()[room] ?? [];

/** @returns {string[]} The tokens of removed games, which still show the server whose results those are. */
const talliedTokens = () => recall("tallied", []);

export const everyToken = () => [...new Set([...Object.values(tokensByRoom()).flat(), ...talliedTokens()])];

/** @param {string[]} tokens */
export function keepTallied(tokens) {
  if (tokens.length) remember("tallied", [...new Set([...talliedTokens(), ...tokens])]);
}

/** @param {Record<string, string[]>} gained Tokens by room, to add to those that are held. */
export function keepTokens(gained) {
  const rooms = tokensByRoom();
  for (const [room, tokens] of Object.entries(gained))
    rooms[room] = [...new Set([...(rooms[room] ?? []), ...tokens])];
  remember("rooms", rooms);
  dispatchEvent(new Event("tokens"));
}

/** @param {string} room */
export function dropTokens(room) {
  remember("rooms", { ...tokensByRoom(), [room]: undefined });
}

/**
 * @typedef {object} Request
 * @property {string} [method]
 * @property {string} [room] Whose tokens to send.
 * @property {unknown} [body]
 * @property {Record<string, string | number | null | undefined>} [query]
 */

/**
 * @param {string} path
 * @param {Request} request
 */
async function send(path, { body, method = body ? "POST" : "GET", room, query = {} }) {
  const given = Object.entries(query).flatMap(([name, value]) =>
    value == null ? [] : [[name, String(value)]],
  );
  const tokens = room ? tokensOf(room) : [];
  const reply = await backend
    .fetch(given.length ? `${path}?${new URLSearchParams(given)}` : path, {
      method,
      headers: tokens.length ? { Authorization: `Bearer ${tokens.join(",")}` } : {},
      body: body instanceof Blob ? body : JSON.stringify(body),
    })
    .catch(() => undefined);
  if (reply?.ok) return reply;
  const refusal = await reply?.json().catch(() => undefined);
  throw new Refusal(refusal?.message ?? _("Skerry’s server is not answering."));
}

/**
 * @param {string} path
 * @param {Request} [request]
 */
export async function ask(path, request = {}) {
  return (await send(path, request)).json();
}

/**
 * Makes a room and keeps its tokens.
 * @param {object} body As docs/protocol.md describes.
 * @returns {Promise<string>} Its id.
 */
export async function openRoom(body) {
  const { id, tokens, host } = await ask("/_/rooms", { body });
  keepTokens({ [id]: [host, ...tokens.filter(Boolean)] });
  // Where localStorage is forbidden, the next page can get them only from the back end.
  if (backend.standalone) await ask("/_/device", { body: { tokens: tokensOf(id) } });
  return id;
}

/** @param {string} room */
export function fetchRecord(room) {
  return send(`/_/page/replays/${room}/record`, { room });
}

/** @param {{id: string, game: string}} room */
export async function exportGame({ id, game }) {
  download(`${game}-${new Date().toISOString().slice(0, 10)}.json`, await (await fetchRecord(id)).blob());
}
