/**
 * A second tap never acts on something that the player has not seen.
 *
 * Presses that follow each other quickly, on one spot or of one key, are one gesture. A control that appears
 * or changes its meaning during a gesture ignores the rest of it. A control stays the same while it is the
 * same element with the same words and `data-meaning`; one that the server draws afresh, while it has the
 * same `data-key` or `data-tap`. The board is one control here, and game-view/prompt.js judges the taps on it.
 */

import { backend } from "./backend.js";

/** From one press's release to the next press, by the events' own clock, which a busy page cannot stretch. */
const GESTURE_MS = 450;
/** How far a second tap strays, in pixels. Things on a board lie closer together than buttons do. */
const REACH = 30;
const BOARD_REACH = 14;
const BOARD = "[role=application]";
const CONTROLS = "a, button, input, select, textarea, label, summary, dialog, [data-key], [data-tap]";
const HANDED_OVER = "skerry.gesture";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{identity: Element | string, words: string}} Meaning
 *
 * @typedef {object} Press
 * @property {number} time Of its release, or of its start while it is held.
 * @property {Point | null} point Null for a key.
 * @property {number} reach
 * @property {(Meaning & {rect?: DOMRect})[]} seen The control that was pressed, and those around it.
 */

/** @type {Press | undefined} */
let latest;
/** @type {Press | undefined} The one before the latest, if they are one gesture. */
let earlier;
/** Whether the latest press has yet to make its click. */
let awaitingClick = false;

/** @param {Event} event */
const timeOf = (event) => performance.timeOrigin + event.timeStamp;

/** @param {EventTarget | null} target */
const controlOf = (target) =>
  target instanceof Element ? (target.closest(BOARD) ?? target.closest(CONTROLS)) : null;

/**
 * @param {Element} control
 * @returns {Meaning}
 */
function meaningOf(control) {
  if (control.matches(BOARD)) return { identity: control, words: "" };
  const key =
    control.getAttribute("data-key") ?? (!control.matches("button") && control.getAttribute("data-tap"));
  if (key) return { identity: key, words: control.getAttribute("data-meaning") ?? "" };
  const marks = ["data-meaning", "aria-label", "aria-pressed"].map((name) => control.getAttribute(name));
  return { identity: control, words: [control.textContent, ...marks].join() };
}

/**
 * The controls in sight within reach of a point, and where each is.
 * @param {Point} point
 */
function controlsAround({ x, y }) {
  const steps = [-REACH, 0, REACH];
  const found = steps.flatMap((across) =>
    steps.flatMap((down) => controlOf(document.elementFromPoint(x + across, y + down)) ?? []),
  );
  return [...new Set(found)].map((control) => ({
    ...meaningOf(control),
    rect: control.getBoundingClientRect(),
  }));
}

/**
 * @param {Press} first
 * @param {Press} second
 */
function oneGesture(first, second) {
  if (Math.abs(second.time - first.time) > GESTURE_MS) return false;
  if (!first.point || !second.point) return first.point === second.point;
  const gap = Math.hypot(first.point.x - second.point.x, first.point.y - second.point.y);
  return gap <= Math.max(first.reach, second.reach);
}

/**
 * @param {Event} event
 * @param {Point | null} point
 * @param {boolean} [held] A key that repeats is one gesture, however slowly it does.
 */
function begin(event, point, held = false) {
  const control = controlOf(event.target);
  const seen = [...(control ? [meaningOf(control)] : []), ...(point ? controlsAround(point) : [])];
  const press = { time: timeOf(event), point, reach: control?.matches(BOARD) ? BOARD_REACH : REACH, seen };
  earlier = latest && (held || oneGesture(latest, press)) ? latest : undefined;
  latest = press;
}

/**
 * Whether an event goes to a control that was not there, as it is, at the gesture's earlier press.
 * @param {Event} event
 */
function comesTooSoon({ target }) {
  const control = controlOf(target);
  if (!control || !earlier || !latest) return false;
  const [{ identity, words }, { point }] = [meaningOf(control), latest];
  /** @param {DOMRect | undefined} rect */
  const inPlace = (rect) =>
    !rect ||
    !point ||
    (rect.left <= point.x && point.x <= rect.right && rect.top <= point.y && point.y <= rect.bottom);
  return !earlier.seen.some(
    (seen) => seen.identity === identity && seen.words === words && inPlace(seen.rect),
  );
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * What an ignored press met is still unseen at the next.
 * @param {Event} event
 */
function ignore(event) {
  if (latest && earlier) latest.seen = earlier.seen;
  swallow(event);
}

/** @param {MouseEvent} event */
function clicked(event) {
  const pressed = awaitingClick && event.detail > 0; // A screen reader's click has no press.
  awaitingClick = false;
  if (!pressed) earlier = undefined;
  if (comesTooSoon(event)) ignore(event);
  else if (controlOf(event.target)?.matches("[aria-busy]")) swallow(event);
}

/** @param {KeyboardEvent} event */
function presses({ key, target }) {
  const typing =
    target instanceof Element && target.matches("textarea, input:not([type=checkbox], [type=radio])");
  return key === "Enter" || (key === " " && !typing);
}

/** @param {KeyboardEvent} event */
function keyWentDown(event) {
  if (!presses(event)) return void (latest = earlier = undefined);
  begin(event, null, event.repeat);
  if (comesTooSoon(event)) ignore(event);
}

/** @param {Event} event */
function released(event) {
  if (latest) latest.time = timeOf(event);
}

/** A gesture that opens a page goes on in that page, where everything is new. */
function takeOver() {
  try {
    latest = JSON.parse(sessionStorage.getItem(HANDED_OVER) ?? "null") ?? undefined;
  } catch {
    latest = undefined; // This browser stores nothing.
  }
}

function handOver() {
  try {
    sessionStorage.setItem(HANDED_OVER, JSON.stringify(latest ? { ...latest, seen: [] } : null));
  } catch {
    // This browser stores nothing.
  }
}

export function guardGestures() {
  const first = { capture: true };
  addEventListener(
    "pointerdown",
    (event) => {
      begin(event, { x: event.clientX, y: event.clientY });
      awaitingClick = true;
    },
    first,
  );
  addEventListener("mousedown", (event) => comesTooSoon(event) && event.preventDefault(), first); // Keeps the focus.
  addEventListener("pointerup", released, first);
  addEventListener("click", clicked, first);
  addEventListener("keydown", keyWentDown, first);
  addEventListener("keyup", released, first);
  addEventListener("pagehide", handOver);
  addEventListener("pageshow", (event) => event.persisted && takeOver());
  takeOver();
}

/** Whether the press that is being handled follows another in one gesture. */
export const isRepeat = () => Boolean(earlier);

/**
 * Does what a control is for. If that takes time, the control shows it, and takes no press until it is over.
 * @param {Element} control
 * @param {() => unknown} action
 */
export async function busyWhile(control, action) {
  const work = action();
  if (!(work instanceof Promise)) return;
  control.setAttribute("aria-busy", "true");
  await work.finally(() => control.removeAttribute("aria-busy"));
}

/**
 * Goes to another page. It takes until this one is gone, so whatever waits for it stays busy.
 * @param {string} address
 * @param {{replace?: boolean}} [how] `replace` leaves this page out of the history.
 */
export function leaveFor(address, { replace = false } = {}) {
  location[replace ? "replace" : "assign"](backend.destination(address));
  return new Promise((resolve) => addEventListener("pagehide", resolve, { once: true }));
}
