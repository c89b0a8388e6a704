/** The page of a puzzle. */

import { button, embedded, fill, glyph, h, need } from "./kit/dom.js";
import { leaveFor } from "./kit/gestures.js";
import { announce } from "./kit/sheets.js";
import { attempt, onPress, startShell } from "./kit/shell.js";
import { _ } from "./kit/words.js";
import { markSolved, nextUnsolved } from "./puzzles/solved.js";
import { Attempt } from "./game-view/attempt.js";
import { followAdvice, hideAdvice, showAdvice } from "./game-view/hint.js";
import { throwConfetti } from "./game-view/outcome.js";
import { sound } from "./game-view/sound.js";

/** @import { Rect, Frame, Sprite } from "./game-view/types.js" */
/**
 * @typedef {object} Progress
 * @property {string[]} moves With those that were forced.
 * @property {number} gained
 * @property {"" | "solved" | "short"} outcome
 * @property {Sprite[]} plan The rest of the solution, while the moves follow it.
 * @property {Frame} frame
 */

/**
 * @type {{name: string, names: string[], target: number, nudge: string, answer: string, solution: string[],
 *   price: string, warning: string, focus: Rect | null}}
 */
const { name, names, target, nudge, answer, solution, price, warning, focus } = embedded("setting");
const root = need(".game-view");

/** @type {Attempt<Progress>} */
const trial = new Attempt(root, `/_/page/puzzles/${name}`);
const { gameView } = trial;
/** Whether the solution is drawn on the board. */
let guiding = false;

/** The page plays the solution as one choice, which no tap does. That earns no tick. */
const watched = () => trial.chosen === solution;
const restart = () => trial.restart();
const undo = () => trial.undo();

function showProgress() {
  const { progress, earlier } = trial;
  if (!progress) return;
  const { gained, outcome, plan } = progress;
  const won = outcome === "solved" && !watched();
  root.dataset.outcome = outcome;
  need(".goal b").textContent = _("{number} of {all}", { number: gained, all: target });
  need(".goal progress").setAttribute("value", String(gained));
  for (const tool of ["undo", "restart"])
    need(`[data-do=${tool}]`).classList.toggle("faint", !earlier.length);
  need("[data-do=retry]").hidden = !outcome || won;
  need("[data-do=next]").hidden = !won;
  need(".upshot").hidden = !outcome;
  if (guiding) gameView.board.mark("plan", plan);
  if (won) celebrate();
  else if (outcome === "solved") conclude("hint", _("That is how it goes"), answer);
  else if (outcome) conclude("again", _("Not this time"), _("The turn ended short of the goal."));
}

/**
 * @param {string} symbol
 * @param {string} title
 * @param {string} text
 */
function conclude(symbol, title, text) {
  fill(need(".upshot"), h("h2", {}, glyph(symbol), title), h("p", {}, text));
  need(".dock").scrollTo(0, 0);
  announce(`${title} ${text}`);
  if (matchMedia("(hover: hover)").matches) need(".tools > .primary:not([hidden])").focus();
}

function celebrate() {
  const onward = nextUnsolved(names, name) ? _("Next puzzle") : _("All the puzzles");
  fill(need("[data-do=next]"), onward, glyph("next"));
  conclude("star", _("Solved!"), answer);
  sound("won");
  throwConfetti(need(".board"));
}

function leave() {
  const next = nextUnsolved(names, name);
  return leaveFor(next ? `/puzzles/${next}` : "/puzzles");
}

function putAway() {
  guiding = false;
  hideAdvice(gameView);
}

/**
 * @param {string} reason
 * @param {string} cost
 * @param {HTMLElement} further
 */
function advise(reason, cost, further) {
  const marks = (guiding && trial.progress?.plan) || [];
  gameView.promptView.cancel();
  showAdvice(
    gameView,
    { reason, price: cost, estimate: "", marks },
    further,
    button(_("Put it away"), putAway, { name: "dismiss" }),
  );
}

function offerNudge() {
  advise(
    nudge,
    "",
    button(_("Show the solution"), () => attempt(reveal), { name: "reveal" }),
  );
}

/** The solution begins at the beginning. */
async function reveal() {
  if (!trial.atRest) return;
  const settled = new Promise((resolve) => root.addEventListener("settled", resolve, { once: true }));
  await restart();
  await settled;
  guiding = true;
  advise(
    answer,
    price,
    button(_("Play it"), () => followAdvice(gameView, { moves: solution, warning }), { name: "follow" }),
  );
}

startShell();
trial.addEventListener(
  "reached",
  () => trial.progress?.outcome === "solved" && !watched() && markSolved(name),
);
root.addEventListener("settled", showProgress);
root.addEventListener("settled", () => focus && gameView.board.viewport.closeIn(focus), { once: true });
for (const [tool, action] of Object.entries({ undo, restart, retry: restart, hint: offerNudge, next: leave }))
  onPress(tool, () => trial.atRest && action());
attempt(restart);
