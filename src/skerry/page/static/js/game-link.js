/** The page of a link that carries a finished game. It leads on to that game's replay. */

import { need } from "./kit/dom.js";
import { leaveFor } from "./kit/gestures.js";
import { syncTokens } from "./kit/recovery.js";
import { ask, everyToken, keepTokens } from "./kit/server.js";
import { Refusal, startShell } from "./kit/shell.js";
import { sentence } from "./kit/words.js";

async function openGame() {
  await syncTokens(); // Or a game that is here already could be listed twice.
  const body = { code: location.hash.slice(1), tokens: everyToken() };
  const { id, tokens } = await ask("/_/page/game-link", { body });
  keepTokens({ [id]: tokens });
  await leaveFor(`/g/${id}/replay`, { replace: true });
}

startShell();
addEventListener("hashchange", () => location.reload());
openGame().catch((error) => {
  if (!(error instanceof Refusal)) throw error;
  need(".lede").textContent = sentence(error.message);
});
