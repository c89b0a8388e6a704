/** The page that looks back at a game: a slider over its moves, and the coach's review. */

import { all, button, embedded, fill, h, inject, need } from "./kit/dom.js";
import { leaveFor } from "./kit/gestures.js";
import { recoverSeats } from "./kit/recovery.js";
import { ask, BORROWED, exportGame, fetchRecord, openRoom } from "./kit/server.js";
import { attempt, onPress, startShell } from "./kit/shell.js";
import { _ } from "./kit/words.js";
import { showAdvice } from "./game-view/hint.js";
import { Reel } from "./replay/replay-player.js";

/** @import { Hint } from "./game-view/types.js" */
/** @import { Outline } from "./replay/replay-player.js" */

/** @type {{id: string, game: string, review: boolean}} */
const setting = embedded("setting");
const room = setting.id;
const report = need(".review");

/** @param {Reel} reel */
async function review(reel) {
  const { seat } = reel;
  if (reel.keepsSecrets) return;
  need("[data-do=review]").hidden = true;
  fill(report, h("p", { class: "thinking" }, _("The coach is going through the game…")));
  try {
    const reviewed = await ask(`/_/page/replays/${room}/review`, {
      room,
      method: "POST",
      query: { seat: seat ?? 0 },
    });
    if (seat === reel.seat) showReview(reel, reviewed);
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
 * @param {Reel} reel
 * @param {{html: string, plans: Record<number, Hint>}} reviewed
 */
function showReview(reel, { html, plans }) {
  const graph = need(".graph", inject(report, html));
  /** @param {PointerEvent} event */
  const scrub = (event) => {
    const { x, width } = graph.getBoundingClientRect();
    if (event.buttons) reel.jump(Math.round(((event.clientX - x) / width) * reel.outline.steps));
  };
  graph.addEventListener("pointerdown", scrub);
  graph.addEventListener("pointermove", scrub);
  for (const mistake of all("[data-mistake]", report)) {
    const at = Number(mistake.dataset.mistake);
    mistake.addEventListener("click", async () => {
      await reel.jump(at);
      const resume = button(_("Play on from here"), () => attempt(() => playOn(reel)), {
        kind: "primary",
        name: "resume",
      });
      if (reel.at === at) showAdvice(reel.table, plans[at], resume);
    });
  }
  showCursor(reel);
  report.scrollIntoView({ block: "nearest" });
}

/** @param {Reel} reel */
function showCursor({ at, outline }) {
  const graph = report.querySelector("svg");
  const x = ((graph?.viewBox.baseVal.width ?? 0) * at) / (outline.steps || 1);
  graph?.querySelector(".graph-cursor")?.setAttribute("transform", `translate(${x})`);
}

/**
 * Starts a new game from the moment on the board. A bot stands in for each rival who is not at this screen.
 * @param {Reel} reel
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

/** @param {Reel} reel */
function offerSeats(reel) {
  const { seats, held, over } = reel.outline;
  const list = /** @type {HTMLSelectElement} */ (need("[name=seat]"));
  const eyes = over ? [...seats.keys()] : held;
  fill(
    list,
    ...eyes.map((seat) => h("option", { value: seat, selected: seat === reel.seat }, seats[seat].called)),
  );
  list.hidden = eyes.length < 2;
  list.addEventListener("change", () => {
    forgetReview();
    reel.lookThrough(Number(list.value));
  });
}

startShell();
onPress("export", () => exportGame(setting));
attempt(async () => {
  await recoverSeats(room);
  const reel = new Reel(room, /** @type {Outline} */ (await ask(`/_/page/replays/${room}`, { room })));
  reel.table.root.addEventListener("settled", () => {
    showCursor(reel);
    need("[data-do=play-on]").hidden = Boolean(reel.table.frame?.ending);
  });
  if (reel.keepsSecrets) withholdReview();
  else offerSeats(reel);
  onPress("review", () => review(reel));
  onPress("play-on", () => playOn(reel));
  await reel.jump(setting.review || !reel.outline.over ? reel.outline.steps : 0);
  if (setting.review) await review(reel);
});
