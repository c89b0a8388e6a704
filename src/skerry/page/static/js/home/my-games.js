/** The player's own games: those to carry on, and the results. */

import { all, fill, h, inject, need } from "../kit/dom.js";
import { syncTokens } from "../kit/recovery.js";
import { ask, dropTokens, everyToken, keepTallied, tokensOf } from "../kit/server.js";
import { confirmed } from "../kit/sheets.js";
import { onPress } from "../kit/shell.js";
import { _, sentence } from "../kit/words.js";
import { today } from "./starting.js";

/** @typedef {{id: string, game: string, label: string, score: string, removal: string}} Listed */

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SECONDS_IN = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {number} seconds Since 1970. */
function ago(seconds) {
  const age = Date.now() / 1000 - seconds;
  const [unit, length] = SECONDS_IN.find(([, length]) => age >= length) ?? ["second", Infinity];
  const words = new Intl.RelativeTimeFormat(document.documentElement.lang, { numeric: "auto" });
  return words.format(-Math.floor(age / length), unit);
}

/** @returns {Promise<{html: string, games: Listed[]}>} */
const askMyGames = () => ask("/_/page/shelf", { body: { tokens: everyToken() } });

export async function showMyGames() {
  await syncTokens(); // It also brings those of a rematch that is new to us.
  const { html, games } = await askMyGames();
  const lists = inject(h("div"), html);
  for (const time of all("time", lists)) time.textContent = ago(Number(time.dataset.seconds));
  onPress("forget", forget, lists);
  for (const section of all("[data-for]", lists)) fill(need(`#${section.dataset.for}`), section);
  for (const tile of all("[data-daily]")) markDaily(tile, games);
}

/** @param {HTMLElement} button */
async function forget(button) {
  const room = button.closest("li")?.dataset.room ?? "";
  const game = (await askMyGames()).games.find(({ id }) => id === room); // Others may have left it since.
  if (game) {
    if (!(await confirmed(game.removal, _("Remove")))) return;
    await ask(`/_/rooms/${room}`, { method: "DELETE", room });
    if (game.score) keepTallied(tokensOf(room));
    dropTokens(room);
  }
  await showMyGames();
}

/**
 * Today's game is played once: its tile leads back to it.
 * @param {HTMLElement} tile
 * @param {Listed[]} games
 */
function markDaily(tile, games) {
  const begun = games.find(({ game, label }) => game === tile.dataset.daily && label.endsWith(today()));
  const note = need("small", tile);
  note.dataset.blurb ??= note.textContent ?? "";
  note.textContent = begun ? sentence(begun.score || _("Carry on")) : note.dataset.blurb;
  need(".tile-mark use", tile).setAttribute("href", begun?.score ? "#glyph-tick" : "#glyph-sun");
  if (begun) tile.dataset.resume = `/g/${begun.id}`;
  else delete tile.dataset.resume;
}
