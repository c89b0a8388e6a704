/** The games and results in the file of a player's data. page/stored_games.py writes and checks them. */

import { syncTokens } from "../kit/recovery.js";
import { ask, everyToken, keepTallied, keepTokens } from "../kit/server.js";
import { Refusal } from "../kit/shell.js";
import { _, sentence } from "../kit/words.js";

/**
 * @typedef {object} Stored
 * @property {{id: string, tokens: string[], code: string}[]} games
 * @property {{token: string}[]} results
 */

/** As in page/stored_games.py. */
const RESULTS_AT_ONCE = 100;

/** @returns {Promise<{stored: Stored, notice: string}>} */
export async function exportGames() {
  const { stored, without_space } = await ask("/_/page/stored-games", { body: { tokens: everyToken() } });
  const notice = _("The file is full, so it has only the results of your oldest games.");
  return { stored, notice: without_space ? notice : "" };
}

/**
 * One at a time, so that a game that is refused costs no other. It is safe to repeat.
 * @param {Stored | undefined} stored
 * @param {string[]} rooms Those of which the file has only the tokens.
 * @returns {Promise<{changed: boolean, notices: string[]}>}
 */
export async function restoreGames({ games, results } = { games: [], results: [] }, rooms) {
  const reasons = new Set();
  let [changed, restored] = [false, 0];
  /** @type {(route: string, body: object) => Promise<{id: string} | void>} */
  const send = async (route, body) => {
    try {
      const reply = await ask(`/_/page/stored-games/${route}`, { body });
      changed ||= reply.changed;
      return reply;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      reasons.add(sentence(error.message));
    }
  };
  for (let at = 0; at < results.length; at += RESULTS_AT_ONCE) {
    const some = results.slice(at, at + RESULTS_AT_ONCE);
    if (await send("results", { results: some })) keepTallied(some.map(({ token }) => token));
  }
  for (const game of games) {
    const here = await send("game", game);
    if (!here) continue;
    restored++;
    keepTokens({ [here.id]: game.tokens });
  }
  const open = await syncTokens();
  const notices = [];
  if (reasons.size) {
    const count = _("Games restored: {restored} of {all}.", { restored, all: games.length });
    notices.push([count, ...[...reasons].slice(0, 3)].join(" "));
  }
  if (open && rooms.some((room) => !open[room]))
    notices.push(
      _("Games with friends, and running games with secret hands, stay on the server where they were begun."),
    );
  return { changed, notices };
}
