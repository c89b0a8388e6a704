/** Starting a game: from a level, from the day's seed, from the form of seats and options, or from a file. */

import { backend } from "../kit/backend.js";
import { deckOptions } from "../kit/deck.js";
import { all, h, need } from "../kit/dom.js";
import { busyWhile, leaveFor } from "../kit/gestures.js";
import { ask, BORROWED, openRoom } from "../kit/server.js";
import { openSheet } from "../kit/sheets.js";
import { attempt, onPress, Refusal } from "../kit/shell.js";
import { recall, remember } from "../kit/storage.js";
import { _ } from "../kit/words.js";
import { listStarters, starterOf } from "./first.js";

/** @typedef {{game: string, options: object, seats: string[], names?: string[], label?: string, seed?: string}} Opening */

export const LARGEST_FILE_BYTES = 5_000_000;

/** The date where the player is, such as 2026-03-09. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} kind */
const isBot = (kind) => kind !== "human" && kind !== "open";

/**
 * Opens a room and goes to it. A second tap while that is under way does nothing.
 * @param {HTMLElement} pressed
 * @param {() => Promise<string>} open Gives the address to go to.
 */
function setOut(pressed, open) {
  if (document.querySelector("[aria-busy]")) return;
  attempt(() => busyWhile(pressed, async () => leaveFor(await open())));
}

/** @param {Opening} opening */
async function begin(opening) {
  const { seats, names = [] } = opening;
  const bots = seats.filter(isBot).length;
  const called = seats.map((kind, number) => {
    if (isBot(kind)) return bots > 1 ? _("Bot {number}", { number: number + 1 }) : _("Bot");
    return names[number] ?? (number === seats.indexOf("human") ? recall("name", "").trim() : "");
  });
  const room = await openRoom({ first: "drawn", ...opening, names: called });
  return seats.includes("open") ? `/g/${room}#guests` : `/g/${room}`;
}

/**
 * @param {Opening} opening
 * @param {import("../kit/deck.js").Use} use
 */
async function beginWithDeck(opening, use) {
  return begin({ ...opening, options: { ...opening.options, ...(await deckOptions(opening.game, use)) } });
}

function sayFriendsNeedAServer() {
  const text = _(
    "Playing from several devices needs a Skerry server: install Skerry on a computer on your network, as its README says, and start it like this:",
  );
  openSheet(
    "friends",
    _("Play with friends"),
    h("p", { class: "well" }, text, h("code", {}, "skerry serve --host 0.0.0.0")),
    h("p", { class: "muted" }, _("Here you can all play at this screen: see Seats and options.")),
  );
}

export function offerLevels() {
  for (const tile of all("[data-request]")) {
    const opening = JSON.parse(tile.dataset.request ?? "");
    const daily = () => ({ seed: today().replaceAll("-", ""), label: `${opening.label} ${today()}` });
    const start = async () => {
      if (tile.dataset.level) return beginWithDeck(opening, tile.dataset.level);
      return tile.dataset.resume ?? begin({ ...opening, ...(tile.dataset.daily && daily()) });
    };
    tile.addEventListener("click", () => setOut(tile, start));
  }
}

/** @param {HTMLElement} sheet One game's. */
export function offerSetup(sheet) {
  const form = /** @type {HTMLFormElement} */ (need("form", sheet));
  /** @type {<T extends HTMLElement = HTMLInputElement>(name: string) => T[]} */
  const fields = (name) => all(`[name="${name}"]`, form);
  const [[players], kinds, names] = [fields("option:players"), fields("kind"), fields("name")];
  const seats = () => kinds.slice(0, Number(players.value)).map((kind) => kind.value);

  const arrange = () => {
    for (const [number, row] of all(".seat", form).entries()) {
      row.hidden = number >= seats().length;
      names[number].hidden = kinds[number].value !== "human";
    }
    form.classList.toggle("guests", seats().includes("open"));
    listStarters(form);
  };
  const opening = () => {
    const guests = seats().includes("open");
    return {
      game: form.dataset.game ?? "",
      options: readOptions(form),
      seats: seats(),
      first: starterOf(form),
      names: seats().map((kind, number) => (kind === "human" ? names[number].value : "")),
      seed: (!guests && fields("seed")[0].value.trim()) || undefined,
      hints: (guests && fields("hints")[0].checked) || undefined,
    };
  };

  names[0].value = recall("name", "");
  form.addEventListener("change", arrange);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    setOut(need(":scope > button", form), async () => {
      const address = await beginWithDeck(opening(), seats().length);
      if (seats()[0] === "human") remember("name", names[0].value); // The server has accepted it.
      return address;
    });
  });
  const withFriends = () => {
    players.value = String(Math.max(2, seats().length));
    for (const kind of kinds.slice(1)) kind.value = "open";
    arrange();
    need("details", sheet).setAttribute("open", "");
    form.scrollIntoView({ block: "nearest" });
    players.focus({ preventScroll: true });
  };
  onPress("friends", backend.standalone ? sayFriendsNeedAServer : withFriends, sheet);
  arrange();
}

/** @param {HTMLFormElement} form */
function readOptions(form) {
  const inputs = /** @type {HTMLInputElement[]} */ (all("[name^='option:']", form));
  const value = (/** @type {HTMLInputElement} */ input) =>
    input.type === "checkbox" ? input.checked : JSON.parse(input.value);
  return Object.fromEntries(inputs.map((input) => [input.name.split(":")[1], value(input)]));
}

export function offerImport() {
  const input = /** @type {HTMLInputElement} */ (need("[name=record]"));
  onPress("import", () => input.click());
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    if (file) setOut(need("[data-do=import]"), () => importGame(file).finally(() => (input.value = "")));
  });
}

/** @param {File} file Sent as it is, because the server reads every encoding. */
async function importGame(file) {
  if (file.size > LARGEST_FILE_BYTES) throw new Refusal(_("That file is too large to be a saved game."));
  const { record, playable } = await ask("/_/page/records", { body: file });
  const room = await openRoom({ record, label: BORROWED });
  return playable ? `/g/${room}` : `/g/${room}/replay`;
}
