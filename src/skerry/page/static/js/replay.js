/** The page that looks back at a game: a slider over its moves, and the coach's review. */

import { button, embedded, fill, h, need } from "./kit/dom.js";
import { leaveFor } from "./kit/gestures.js";
import { recoverSeats } from "./kit/recovery.js";
import { ask, BORROWED, exportGame, fetchRecord, openRoom } from "./kit/server.js";
import { attempt, onPress, startShell } from "./kit/shell.js";
import { _ } from "./kit/words.js";
import { ReplayPlayer } from "./replay/replay-player.js";
import { Comparison } from "./review/comparison.js";
import { bookmark, bookmarked, reviewOf, setBookmark } from "./review/kept-review.js";
import { showCursor, showSummary } from "./review/summary.js";

/** @import { Outline } from "./replay/replay-player.js" */
/** @import { Remark } from "./review/kept-review.js" */

/** @type {{id: string, game: string, review: boolean}} */
const setting = embedded("setting");
const room = setting.id;
const root = need(".game-view");
const report = need(".review");

/** @type {ReplayPlayer} */
let player;
/** @type {Comparison} */
let comparison;
/** @type {Remark[]} */
let remarks = [];

/** @param {"replay" | "summary" | "comparison"} part What the page is about. review.css lays each out. */
function turnTo(part) {
  root.dataset.part = part;
  need("[data-do=review]").hidden = part !== "replay";
  need(".dock").scrollTo(0, 0);
  if (part === "comparison" || !comparison?.remark) return;
  comparison.close();
  player.jump(player.at);
}

async function review() {
  const seat = player.seat ?? 0;
  turnTo("summary");
  forgetReview(h("p", { class: "thinking" }, _("The coach is going through the game…")));
  try {
    const reviewed = await reviewOf(room, player.outline.revision, seat);
    if (seat !== (player.seat ?? 0)) return;
    remarks = reviewed.remarks;
    showSummary(report, reviewed, player, (remark) => attempt(() => compare(remark)));
    need("[data-do=retry-all]").hidden = remarks.every(({ good }) => good);
    setBookmark(seat);
  } catch (error) {
    forgetReview();
    turnTo("replay");
    throw error;
  }
}

/** @param {HTMLElement[]} instead */
function forgetReview(...instead) {
  remarks = [];
  fill(report, ...instead);
  need("[data-do=retry-all]").hidden = true;
}

/** @param {Remark} remark */
async function compare(remark) {
  turnTo("comparison");
  setBookmark(player.seat ?? 0, remark.at);
  need(".remark").textContent = remark.title;
  need("[data-do=retry]").hidden = remark.good;
  need("[data-do=next-remark]").hidden = remarks.length < 2;
  const resume = button(_("Play on from here"), () => attempt(() => playOn(player)), { name: "resume" });
  await comparison.open(remark, resume).catch((error) => {
    backToSummary();
    throw error;
  });
}

function backToSummary() {
  const at = comparison.remark?.at;
  turnTo("summary");
  setBookmark(player.seat ?? 0);
  /** @type {HTMLElement | null} */ (report.querySelector(`[data-remark="${at}"]`))?.focus();
}

function compareNext() {
  const index = remarks.findIndex((remark) => remark === comparison.remark);
  return compare(remarks[(index + 1) % remarks.length]);
}

const retry = () => leaveFor(bookmarked(`/g/${room}/retry`, player.seat ?? 0, comparison.remark?.at));

/**
 * Starts a new game from the moment on the board. A bot stands in for each rival who is not at this screen.
 * @param {ReplayPlayer} player
 */
async function playOn({ at, seat, outline }) {
  const record = await (await fetchRecord(room)).json();
  const seats = outline.seats.map(({ kind }, number) => {
    if (number === seat || outline.held.includes(number)) return "human";
    return kind === "human" || kind === "open" ? "strong" : kind;
  });
  await leaveFor(
    `/g/${await openRoom({ record: { ...record, manual: false }, at, seats, label: BORROWED })}`,
  );
}

/** A review shows a seat's hand, and between people at one screen there is no knowing who asks. */
function withholdReview() {
  turnTo("replay");
  need("[data-do=review]").hidden = true;
  fill(
    report,
    h("p", { class: "muted" }, _("A review shows the players’ hands, so it waits until the game is over.")),
  );
}

/** @param {number} [wanted] */
function offerSeats(wanted) {
  const { seats, held, over } = player.outline;
  const list = /** @type {HTMLSelectElement} */ (need("[name=seat]"));
  const eyes = over ? [...seats.keys()] : held;
  player.seat = eyes.find((seat) => seat === wanted) ?? player.seat;
  fill(
    list,
    ...eyes.map((seat) => h("option", { value: seat, selected: seat === player.seat }, seats[seat].called)),
  );
  list.hidden = eyes.length < 2;
  list.addEventListener("change", () => {
    player.lookThrough(Number(list.value));
    if (root.dataset.part === "summary") attempt(review);
    else forgetReview();
  });
}

startShell();
turnTo(setting.review ? "summary" : "replay");
onPress("export", () => exportGame(setting));
attempt(async () => {
  const wanted = bookmark();
  await recoverSeats(room);
  player = new ReplayPlayer(room, /** @type {Outline} */ (await ask(`/_/page/replays/${room}`, { room })));
  comparison = new Comparison(room, player);
  root.addEventListener("settled", () => {
    showCursor(report, player);
    need("[data-do=play-on]").hidden = Boolean(player.gameView.frame?.ending);
  });
  if (player.keepsSecrets) withholdReview();
  else offerSeats(wanted.seat);
  onPress("review", review);
  onPress("play-on", () => playOn(player));
  onPress("replay", () => turnTo("replay"));
  onPress("summary", backToSummary);
  onPress("next-remark", compareNext);
  onPress("retry", retry);
  onPress("retry-all", retry);
  const shown = player.jump(setting.review || !player.outline.over ? player.outline.steps : 0);
  if (!player.keepsSecrets && (setting.review || wanted.at !== undefined)) await review();
  await shown;
  const remark = remarks.find(({ at }) => at === wanted.at);
  if (remark) await compare(remark);
});
