/** The page of a puzzle. */

import { button, embedded, fill, glyph, h, need } from "./kit/dom.js";
import { leaveFor } from "./kit/gestures.js";
import { announce } from "./kit/sheets.js";
import { attempt, onPress, startShell } from "./kit/shell.js";
import { _ } from "./kit/words.js";
import { markSolved, nextUnsolved } from "./puzzles/solved.js";
import { Attempt } from "./game-view/attempt.js";
import { hideAdvice, nudgeCard, showCard } from "./game-view/hint.js";
import { throwConfetti } from "./game-view/outcome.js";
import { sound } from "./game-view/sound.js";
import { Walk } from "./game-view/walk.js";

/** @import { Rect, Frame, Hint } from "./game-view/types.js" */
/**
 * @typedef {object} Progress
 * @property {string[]} moves With those that were forced.
 * @property {number} gained
 * @property {"" | "solved" | "short"} outcome
 * @property {Frame} frame
 */

/**
 * @type {{name: string, names: string[], target: number, nudge: string, solution: Hint, focus: Rect | null}}
 */
const { name, names, target, nudge, solution, focus } = embedded("setting");
const root = need(".game-view");

/** @type {Attempt<Progress>} */
const trial = new Attempt(root, `/_/page/puzzles/${name}`);
const { gameView } = trial;
/** @type {string[] | undefined} The last moves that the coach was asked to make. */
let offered;
/** Whether it has made any since the turn's start. That earns no tick. */
let watched = false;

const restart = () => trial.restart();
const undo = () => trial.undo();
const walk = new Walk(gameView, {
  guide: (plan) => trial.guide(plan),
  undo,
  helps: (moves) => (offered = moves),
});

function noteProgress() {
  watched = trial.earlier.length > 0 && (watched || trial.chosen === offered);
  if (trial.progress?.outcome === "solved" && !watched) markSolved(name);
}

function showProgress() {
  const { progress, earlier } = trial;
  if (!progress) return;
  const { gained, outcome } = progress;
  const won = outcome === "solved" && !watched;
  root.dataset.outcome = outcome;
  need(".goal b").textContent = _("{number} of {all}", { number: gained, all: target });
  need(".goal progress").setAttribute("value", String(gained));
  for (const tool of ["undo", "restart"])
    need(`[data-do=${tool}]`).classList.toggle("faint", !earlier.length);
  need("[data-do=retry]").hidden = !outcome || won;
  need("[data-do=next]").hidden = !won;
  need(".upshot").hidden = !outcome;
  if (won) celebrate();
  else if (outcome === "solved") conclude("hint", _("That is how it goes"), solution.reason);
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
  conclude("star", _("Solved!"), solution.reason);
  sound("won");
  throwConfetti(need(".board"));
}

function leave() {
  const next = nextUnsolved(names, name);
  return leaveFor(next ? `/puzzles/${next}` : "/puzzles");
}

function offerNudge() {
  const buttons = [
    button(_("Show the solution"), () => attempt(reveal), { kind: "primary", name: "reveal" }),
  ];
  walk.putAway();
  gameView.promptView.cancel();
  showCard(gameView, "nudge", {
    ...nudgeCard({ text: nudge, marks: [] }),
    buttons,
    dismiss: () => hideAdvice(gameView),
  });
}

/** The solution begins at the beginning. */
async function reveal() {
  if (!trial.atRest) return;
  const settled = new Promise((resolve) => root.addEventListener("settled", resolve, { once: true }));
  await restart();
  await settled;
  await walk.begin(solution);
}

startShell();
trial.addEventListener("reached", noteProgress);
root.addEventListener("settled", showProgress);
root.addEventListener("settled", () => focus && gameView.board.viewport.closeIn(focus), { once: true });
for (const [tool, action] of Object.entries({ undo, restart, retry: restart, hint: offerNudge, next: leave }))
  onPress(tool, () => trial.atRest && action());
attempt(restart);
