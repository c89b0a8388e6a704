/** Rectangles in the board's own units. */

/** @import { Rect } from "./types.js" */

/**
 * The least rectangle that holds them all, if there are any.
 * @param {Rect[]} rects
 * @returns {Rect | undefined}
 */
export function around(rects) {
  if (!rects.length) return undefined;
  const [left, top] = [0, 1].map((axis) => Math.min(...rects.map((rect) => rect[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...rects.map((rect) => rect[axis] + rect[axis + 2])));
  return [left, top, right - left, bottom - top];
}

/** @type {(outer: Rect, inner: Rect) => boolean} */
export const holds = (outer, inner) =>
  [0, 1].every(
    (axis) => outer[axis] <= inner[axis] && inner[axis] + inner[axis + 2] <= outer[axis] + outer[axis + 2],
  );

/**
 * Where a sprite lies, or will once it has stopped sliding.
 * @param {SVGGElement} sprite
 * @returns {Rect}
 */
export function rectOf(sprite) {
  const { x, y, width, height } = sprite.getBBox();
  const { e: left, f: top } = sprite.transform.baseVal[0].matrix;
  return [left + x, top + y, width, height];
}
