/** The page on which the mistakes of a game are tried again, one by one. The game itself is only read. */

import { button, embedded, fill, glyph, inject, need } from "./kit/dom.js";
import { leaveFor } from "./kit/gestures.js";
import { recoverSeats } from "./kit/recovery.js";
import { ask } from "./kit/server.js";
import { announce } from "./kit/sheets.js";
import { attempt, onPress, startShell } from "./kit/shell.js";
import { _ } from "./kit/words.js";
import { Attempt } from "./game-view/attempt.js";
import { hideAdvice, showAdvice } from "./game-view/hint.js";
import { throwConfetti } from "./game-view/outcome.js";
import { sound } from "./game-view/sound.js";
import { compare } from "./review/comparison.js";
import { bookmark, bookmarked, keep, reviewOf, setBookmark } from "./review/kept-review.js";

/** @import { Frame } from "./game-view/types.js" */
/** @import { Outline } from "./replay/replay-player.js" */
/** @import { Kept, Remark } from "./review/kept-review.js" */

/** @type {{id: string}} */
const { id: room } = embedded("setting");
const address = `/_/page/replays/${room}`;
const root = need(".game-view");
const upshot = need(".upshot");

/** @type {Attempt<{moves: string[], open: boolean, frame: Frame}>} */
const trial = new Attempt(root, `${address}/attempt`);

/** @type {number} */
let seat;
/** @type {Kept} */
let review;
/** @type {Remark} */
let mistake;

const mistakes = () => review.remarks.filter(({ good }) => !good);
/** @param {Remark} remark */
const unsolved = ({ at }) => !review.tries[at]?.solved;
const following = () => mistakes()[mistakes().indexOf(mistake) + 1];

/** @param {number} [at] The turn to compare there, instead of the summary. */
const toReview = (at) => leaveFor(bookmarked(`/g/${room}/review`, seat, at));

/**
 * @param {Remark} next
 * @param {boolean} [resume] Whether to go on from where its last try was left.
 */
async function pose(next, resume = false) {
  const [before, kept] = [trial.request, resume ? review.tries[next.at] : undefined];
  trial.request = { room, query: { seat, at: next.at } };
  const last = mistake;
  mistake = next;
  try {
    await trial.goTo(kept?.moves ?? [], kept?.earlier ?? []);
  } catch (error) {
    [trial.request, mistake] = [before, last];
    throw error;
  }
  setBookmark(seat, next.at);
  need(".which").textContent = ` · ${next.title}`;
  need(".goal p").textContent = next.task;
  need(".goal b").textContent = _("{number} of {all}", {
    number: mistakes().indexOf(next) + 1,
    all: mistakes().length,
  });
}

function keepTry() {
  review.tries[mistake.at] = { moves: trial.moves, earlier: trial.earlier, solved: !unsolved(mistake) };
  keep(review);
  root.dataset.outcome = "";
  upshot.hidden = true;
}

function showTools() {
  const open = Boolean(trial.progress?.open);
  need("[data-do=undo]").classList.toggle("faint", !trial.earlier.length);
  for (const tool of ["undo", "hint"]) need(`[data-do=${tool}]`).hidden = !open;
  for (const tool of ["compare", "retry", "next"]) need(`[data-do=${tool}]`).hidden = open;
  fill(need("[data-do=next]"), following() ? _("Next") : _("Finish"), glyph("next"));
  if (!open) return judge();
}

async function judge() {
  const { progress } = trial;
  const body = { played: mistake.played, other: mistake.other, moves: trial.moves };
  const { html, outcome, solved } = await ask(`${address}/verdict`, { ...trial.request, body });
  if (progress !== trial.progress) return;
  root.dataset.outcome = solved ? "solved" : outcome;
  inject(upshot, html).hidden = false;
  need("[data-do=retry]").classList.toggle("primary", !solved);
  need("[data-do=next]").classList.toggle("primary", solved);
  need(".dock").scrollTo(0, 0);
  announce([...upshot.querySelectorAll("h2, p")].map((part) => part.textContent).join(" "));
  if (matchMedia("(hover: hover)").matches) need(".tools > .primary").focus();
  if (!solved || !unsolved(mistake)) return;
  review.tries[mistake.at].solved = true;
  keep(review);
  sound("won");
  throwConfetti(need(".board"));
}

async function nudge() {
  const { progress, gameView } = trial;
  const { why } = await compare(room, seat, mistake);
  if (progress !== trial.progress) return;
  gameView.promptView.cancel();
  showAdvice(
    gameView,
    { reason: why, price: "", estimate: "", marks: [] },
    button(_("Show the answer"), () => toReview(mistake.at), { name: "reveal" }),
    button(_("Put it away"), () => hideAdvice(gameView), { name: "dismiss" }),
  );
}

const goOn = () => (following() ? pose(following()) : toReview());

startShell();
trial.addEventListener("reached", keepTry);
root.addEventListener("settled", () => attempt(showTools));
const tools = {
  undo: () => trial.undo(),
  restart: () => trial.restart(),
  retry: () => trial.restart(),
  hint: nudge,
  compare: () => toReview(mistake.at),
  next: goOn,
  pass: goOn,
};
for (const [tool, action] of Object.entries(tools)) onPress(tool, () => trial.atRest && action());
attempt(async () => {
  await recoverSeats(room);
  const { revision, held } = /** @type {Outline} */ (await ask(address, { room }));
  const wanted = bookmark();
  seat = wanted.seat ?? held[0] ?? 0;
  need("[data-do=summary]").addEventListener("click", (event) => {
    event.preventDefault();
    toReview();
  });
  review = await reviewOf(room, revision, seat).catch((error) => {
    need(".goal p").textContent = error.message;
    throw error;
  });
  const first = mistakes().find(({ at }) => at === wanted.at) ?? mistakes().find(unsolved) ?? mistakes()[0];
  if (first) await pose(first, true);
  else await leaveFor(bookmarked(`/g/${room}/review`, seat), { replace: true });
});
