/** Draws the eye to some things in the game view, for a tutorial or for a partner. */

/** @import { GameView } from "./game-view.js" */
/** @import { Sprite } from "./types.js" */

const SMALLEST_RING_PIXELS = 14;
const RING_SHARE = 0.44;
const ARROW_PIXELS = 40;
const MOST_ARROWS = 2;

/**
 * @param {GameView} gameView
 * @param {string[]} taps None puts the pointers away.
 */
export function pointAt({ board, targets }, taps) {
  const things = taps.flatMap((tap) => targets.named(tap).slice(0, 1));
  const onBoard = things.filter((thing) => board.canvas.contains(thing));
  targets.flag("pointed", taps);
  things.find((thing) => !onBoard.includes(thing))?.scrollIntoView({ block: "nearest" });
  if (onBoard.length) board.viewport.reveal(onBoard[0]);
  const least = SMALLEST_RING_PIXELS / (board.canvas.getScreenCTM()?.a ?? 1);
  const rings = onBoard.map((thing) =>
    ring(/** @type {SVGGElement} */ (thing), least, onBoard.length <= MOST_ARROWS),
  );
  board.mark("pointers", rings);
}

/**
 * @param {SVGGElement} sprite
 * @param {number} least The smallest radius that will be noticed.
 * @param {boolean} withArrow
 * @returns {Sprite}
 */
function ring(sprite, least, withArrow) {
  const { x, y, width, height } = sprite.getBBox();
  const headroom =
    sprite.getBoundingClientRect().top - (sprite.ownerSVGElement?.getBoundingClientRect().top ?? 0);
  const { e: left, f: top } = sprite.transform.baseVal[0].matrix;
  const radius = Math.max(RING_SHARE * Math.min(width, height), least);
  const arrow = `<g transform="rotate(${headroom < ARROW_PIXELS ? 180 : 0}) translate(0 ${-radius}) scale(${Math.max(least / 10, Math.min(radius / 20, least / 6))})">
    <path class="pointer-arrow" d="M0-2l-8-9h4.5v-8h7v8H8z"/></g>`;
  const circles = ["casing", "ring", "wave"]
    .map((part) => `<circle class="pointer-${part}" r="${radius}"/>`)
    .join("");
  return ["", left + x + width / 2, top + y + height / 2, circles + (withArrow ? arrow : ""), "", ""];
}
