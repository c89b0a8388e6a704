/** The page that looks back at a game: a slider over its moves, and the coach's review. */

import { all, button, embedded, fill, h, inject, need } from "./kit/dom.js";
import { leaveFor } from "./kit/gestures.js";
import { recoverSeats } from "./kit/recovery.js";
import { ask, BORROWED, exportGame, fetchRecord, openRoom } from "./kit/server.js";
import { attempt, onPress, startShell } from "./kit/shell.js";
import { _ } from "./kit/words.js";
import { showAdvice } from "./game-view/hint.js";
import { ReplayPlayer } from "./replay/replay-player.js";

/** @import { Hint } from "./game-view/types.js" */
/** @import { Outline } from "./replay/replay-player.js" */

/** @type {{id: string, game: string, review: boolean}} */
const setting = embedded("setting");
const room = setting.id;
const report = need(".review");

/** @param {ReplayPlayer} player */
async function review(player) {
  const { seat } = player;
  if (player.keepsSecrets) return;
  need("[data-do=review]").hidden = true;
  fill(report, h("p", { class: "thinking" }, _("The coach is going through the game…")));
  try {
    const reviewed = await ask(`/_/page/replays/${room}/review`, {
      room,
      method: "POST",
      query: { seat: seat ?? 0 },
    });
    if (seat === player.seat) showReview(player, reviewed);
  } catch (error) {
    forgetReview();
    throw error;
  }
}

function forgetReview() {
  fill(report);
  need("[data-do=review]").hidden = false;
}

/**
 * @param {ReplayPlayer} player
 * @param {{html: string, plans: Record<number, Hint>}} reviewed
 */
function showReview(player, { html, plans }) {
  const graph = need(".graph", inject(report, html));
  /** @param {PointerEvent} event */
  const scrub = (event) => {
    const { x, width } = graph.getBoundingClientRect();
    if (event.buttons) player.jump(Math.round(((event.clientX - x) / width) * player.outline.steps));
  };
  graph.addEventListener("pointerdown", scrub);
  graph.addEventListener("pointermove", scrub);
  for (const mistake of all("[data-mistake]", report)) {
    const at = Number(mistake.dataset.mistake);
    mistake.addEventListener("click", async () => {
      await player.jump(at);
      const resume = button(_("Play on from here"), () => attempt(() => playOn(player)), {
        kind: "primary",
        name: "resume",
      });
      if (player.at === at) showAdvice(player.gameView, plans[at], resume);
    });
  }
  showCursor(player);
  report.scrollIntoView({ block: "nearest" });
}

/** @param {ReplayPlayer} player */
function showCursor({ at, outline }) {
  const graph = report.querySelector("svg");
  const x = ((graph?.viewBox.baseVal.width ?? 0) * at) / (outline.steps || 1);
  graph?.querySelector(".graph-cursor")?.setAttribute("transform", `translate(${x})`);
}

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
  need("[data-do=review]").hidden = true;
  fill(
    report,
    h("p", { class: "muted" }, _("A review shows the players’ hands, so it waits until the game is over.")),
  );
}

/** @param {ReplayPlayer} player */
function offerSeats(player) {
  const { seats, held, over } = player.outline;
  const list = /** @type {HTMLSelectElement} */ (need("[name=seat]"));
  const eyes = over ? [...seats.keys()] : held;
  fill(
    list,
    ...eyes.map((seat) => h("option", { value: seat, selected: seat === player.seat }, seats[seat].called)),
  );
  list.hidden = eyes.length < 2;
  list.addEventListener("change", () => {
    forgetReview();
    player.lookThrough(Number(list.value));
  });
}

startShell();
onPress("export", () => exportGame(setting));
attempt(async () => {
  await recoverSeats(room);
  const player = new ReplayPlayer(
    room,
    /** @type {Outline} */ (await ask(`/_/page/replays/${room}`, { room })),
  );
  player.gameView.root.addEventListener("settled", () => {
    showCursor(player);
    need("[data-do=play-on]").hidden = Boolean(player.gameView.frame?.ending);
  });
  if (player.keepsSecrets) withholdReview();
  else offerSeats(player);
  onPress("review", () => review(player));
  onPress("play-on", () => playOn(player));
  await player.jump(setting.review || !player.outline.over ? player.outline.steps : 0);
  if (setting.review) await review(player);
});
