/** The page of a tutorial. The server holds its course, and this goes along it one tap at a time. */

import { button, embedded, h, need } from "./kit/dom.js";
import { ask } from "./kit/server.js";
import { announce, notify } from "./kit/sheets.js";
import { attempt, onPress, startShell } from "./kit/shell.js";
import { _ } from "./kit/words.js";
import { markFinished } from "./home/tutorials.js";
import { showOutcome } from "./game-view/outcome.js";
import { pointAt } from "./game-view/pointing.js";
import { sound } from "./game-view/sound.js";
import { GameView } from "./game-view/game-view.js";

/** @import { Frame } from "./game-view/types.js" */
/** @typedef {{lesson: number, text: string, pointed: string[], frame: Frame}} Stop */

/** @type {{game: string, key: string, lessons: number}} */
const { game, key, lessons } = embedded("setting");
const course = `/_/page/tutorials/${game}/${key}`;
const root = need(".game-view");

let number = 0;
/** @type {Stop | undefined} */
let stop;

const gameView = new GameView(root, {
  explain: async (tap) => (await ask(`${course}/${number}/explanation`, { query: { tap } })).text,
  guided: true,
  play: () => goTo(number + 1),
  prompt: async () =>
    /** @type {NonNullable<Frame["prompt"]>} */ ((await fetchStop(number + 1)).frame.prompt),
  intercept(tap) {
    const astray = root.dataset.state === "asking" && !stop?.pointed.includes(tap);
    if (astray) notify(_("For now, tap what is marked in orange."));
    return astray;
  },
});

/** @param {number} wanted */
async function fetchStop(wanted) {
  const since = wanted > number ? stop?.frame.steps : undefined;
  const reached = /** @type {Stop} */ (await ask(`${course}/${wanted}`, { query: { since } }));
  [number, stop] = [wanted, reached];
  history.replaceState(null, "", `#${number}`);
  return reached;
}

/** @param {number} wanted */
async function goTo(wanted) {
  const before = root.dataset.state;
  root.dataset.state = "busy";
  try {
    const { frame } = await fetchStop(wanted);
    pointAt(gameView, []);
    gameView.show(frame);
  } catch (error) {
    root.dataset.state = before;
    throw error;
  }
}

function teach() {
  if (!stop) return;
  const done = stop.lesson === lessons;
  if (done) markFinished(`${game}/${key}`);
  const text = done
    ? _("That is all you need to begin. The rest is in the rules, and every piece explains itself.")
    : stop.text;
  const [lesson, onward] = [need(".lesson"), need(done ? "[data-do=finish]" : "[data-do=continue]")];
  if (lesson.textContent !== text) {
    lesson.textContent = text;
    need(".dock").scrollTo(0, 0);
    announce(text);
  }
  need("progress").setAttribute("value", String(stop.lesson));
  need("[data-do=previous]").hidden = !number;
  need("[data-do=continue]").hidden = done || Boolean(stop.frame.prompt);
  need("[data-do=continue]").dataset.meaning = String(number); // A double tap skips no lesson.
  need("[data-do=finish]").hidden = !done;
  pointAt(gameView, stop.pointed);
  if (!onward.hidden && matchMedia("(hover: hover)").matches) onward.focus();
}

function celebrate() {
  const { ending, beats } = gameView.frame ?? {};
  if (!ending || !beats?.length) return;
  sound(ending.won ? "won" : "lost");
  const sheet = showOutcome(ending);
  sheet.append(
    h(
      "footer",
      {},
      button(_("Continue"), () => sheet.close(), { kind: "primary" }),
    ),
  );
}

const atRest = () => !["busy", "staging"].includes(root.dataset.state ?? "");

startShell();
root.addEventListener("asked", teach);
root.addEventListener("settled", teach);
root.addEventListener("settled", celebrate);
onPress("continue", () => atRest() && goTo(number + 1));
onPress("previous", () => atRest() && goTo(number - 1));
attempt(() => goTo(Number(location.hash.slice(1)) || 0).catch(() => goTo(0)));
