/** The page of a puzzle. It keeps the moves of the attempt, and the server says what they come to. */

import { button, embedded, fill, glyph, h, need } from "./kit/dom.js";
import { leaveFor } from "./kit/gestures.js";
import { ask } from "./kit/server.js";
import { announce } from "./kit/sheets.js";
import { attempt, onPress, startShell } from "./kit/shell.js";
import { _ } from "./kit/words.js";
import { markSolved, nextUnsolved } from "./puzzles/solved.js";
import { followAdvice, hideAdvice, showAdvice } from "./game-view/hint.js";
import { throwConfetti } from "./game-view/outcome.js";
import { sound } from "./game-view/sound.js";
import { GameView } from "./game-view/game-view.js";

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
const address = `/_/page/puzzles/${name}`;
const root = need(".game-view");

/** @type {Progress | undefined} */
let progress;
/** @type {string[][]} The moves as they were before each choice. */
let earlier = [];
/** Whether the solution is drawn on the board. */
let guiding = false;

const moves = () => progress?.moves ?? [];
const atRest = () => !["busy", "staging"].includes(root.dataset.state ?? "");
/** The page plays the solution as one choice, which no tap does. That earns no tick. */
let watched = false;

const gameView = new GameView(root, {
  explain: async (tap) => (await ask(`${address}/explanation`, { body: { moves: moves(), tap } })).text,
  prompt: (taps) => ask(`${address}/prompt`, { body: { moves: moves(), taps } }),
  play(more) {
    watched = more === solution;
    return goTo([...moves(), ...more], [...earlier, moves()], moves().length);
  },
});

/**
 * @param {string[]} wanted
 * @param {string[][]} history
 * @param {number} [since] The steps that are shown already, if the rest are to be animated.
 */
async function goTo(wanted, history, since) {
  const before = root.dataset.state;
  root.dataset.state = "busy";
  try {
    const reached = /** @type {Progress} */ (await ask(address, { body: { moves: wanted, since } }));
    [progress, earlier] = [reached, history];
    if (reached.outcome === "solved" && !watched) markSolved(name);
    gameView.show(reached.frame);
  } catch (error) {
    root.dataset.state = before;
    throw error;
  }
}

const restart = () => goTo([], []);

function undo() {
  if (earlier.length) return goTo(earlier[earlier.length - 1], earlier.slice(0, -1));
}

function showProgress() {
  if (!progress) return;
  const { gained, outcome, plan } = progress;
  const won = outcome === "solved" && !watched;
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
  const marks = (guiding && progress?.plan) || [];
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
  if (!atRest()) return;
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
root.addEventListener("settled", showProgress);
root.addEventListener("settled", () => focus && gameView.board.viewport.closeIn(focus), { once: true });
for (const [tool, action] of Object.entries({ undo, restart, retry: restart, hint: offerNudge, next: leave }))
  onPress(tool, () => atRest() && action());
attempt(restart);
