/** Merges what a file has into what this browser keeps. Nothing is replaced unless its owner says so. */

import { _ } from "../kit/words.js";

/** @typedef {Record<string, any>} Data What is stored, by key. */

const SETTINGS = /^(name|language|theme|sound|pace|deck\.\w+\.on)$/;
/** These say where this device is just now, so its own always stand. */
const PASSING = ["invitation", "chores"];
/** Requests that were under way. No other device, and no later day, should finish them. */
const UNDER_WAY = ["sitting", "moving"];

/** @type {(mine: string[], theirs: string[]) => string[]} */
const united = (mine, theirs) => [...new Set([...mine, ...theirs])];

/** @type {[RegExp, (mine: any, theirs: any) => unknown][]} The keys that can hold both. */
const JOINED = [
  [/^(puzzles|tutorials|tallied|notices-read)$/, united],
  [/^rooms$/, uniteRooms],
  [/\.others$/, uniteDrafts],
];

/**
 * @param {{id: string}[]} mine
 * @param {{id: string}[]} theirs
 */
function uniteDrafts(mine, theirs) {
  return [...mine, ...theirs.filter((draft) => !mine.some(({ id }) => id === draft.id))];
}

/**
 * @param {Data} mine
 * @param {Data} theirs
 */
function uniteRooms(mine, theirs) {
  const both = Object.entries(theirs).map(([room, tokens]) => [room, united(mine[room] ?? [], tokens)]);
  return { ...mine, ...Object.fromEntries(both) };
}

/** @param {string} key */
function nameOf(key) {
  const [kind, name = "", sheet] = key.split(".");
  const game = name.charAt(0).toUpperCase() + name.slice(1);
  if (SETTINGS.test(key)) return _("Your name and settings");
  if (kind === "deck") return _("Your deck for {game}", { game });
  if (kind !== "worksheet") return key;
  return sheet === "editor"
    ? _("Your position in the editor for {game}", { game })
    : _("Your table of {game}, beside the real box", { game });
}

/**
 * @param {Data} mine
 * @param {Data} theirs
 * @param {string[]} replaced The clashes that the file wins.
 * @returns {{changes: Data, clashes: string[]}} What to store; and the names of what differs and cannot be joined.
 */
export function merge(mine, theirs, replaced) {
  const [changes, clashes] = [new Map(), new Set()];
  for (const [key, value] of Object.entries(theirs)) {
    if (UNDER_WAY.includes(key)) continue;
    const held = Object.hasOwn(mine, key);
    const join = JOINED.find(([keys]) => keys.test(key))?.[1];
    const wanted = held && join ? join(mine[key], value) : value;
    if (held && (PASSING.includes(key) || JSON.stringify(wanted) === JSON.stringify(mine[key]))) continue;
    if (held && !join) clashes.add(nameOf(key));
    if (!held || join || replaced.includes(nameOf(key))) changes.set(key, wanted);
  }
  return { changes: Object.fromEntries(changes), clashes: [...clashes] };
}
