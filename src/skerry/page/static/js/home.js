/** The home page. */

import { offerDeck } from "./home/deck.js";
import { offerPlayerData } from "./home/player-data.js";
import { showMyGames } from "./home/my-games.js";
import { offerImport, offerLevels, offerSetup } from "./home/starting.js";
import { showFinished } from "./home/tutorials.js";
import { backend } from "./kit/backend.js";
import { all } from "./kit/dom.js";
import { attempt, startShell } from "./kit/shell.js";

const sheets = /** @type {HTMLDialogElement[]} */ (all("dialog.start"));

/** @param {string | undefined} game */
function offer(game) {
  sheets.find((sheet) => sheet.id === `start-${game}`)?.showModal();
}

startShell();
offerLevels();
offerImport();
offerPlayerData();
sheets.forEach(offerSetup);
all("[data-deck]").forEach(offerDeck);
for (const opener of all("[data-start]")) opener.addEventListener("click", () => offer(opener.dataset.start));
offer(location.hash.slice(1));
history.replaceState(null, "", backend.destination("/"));

showFinished();
attempt(showMyGames);
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  for (const sheet of sheets) sheet.close();
  showFinished();
  attempt(showMyGames);
});
