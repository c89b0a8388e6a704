/** Rectangles in the board's own units. */

/** @import { Box } from "./types.js" */

/**
 * The least box that holds them all, if there are any.
 * @param {Box[]} boxes
 * @returns {Box | undefined}
 */
export function around(boxes) {
  if (!boxes.length) return undefined;
  const [left, top] = [0, 1].map((axis) => Math.min(...boxes.map((box) => box[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...boxes.map((box) => box[axis] + box[axis + 2])));
  return [left, top, right - left, bottom - top];
}

/** @type {(outer: Box, inner: Box) => boolean} */
export const holds = (outer, inner) =>
  [0, 1].every(
    (axis) => outer[axis] <= inner[axis] && inner[axis] + inner[axis + 2] <= outer[axis] + outer[axis + 2],
  );

/**
 * Where a sprite lies, or will once it has stopped sliding.
 * @param {SVGGElement} sprite
 * @returns {Box}
 */
export function boxOf(sprite) {
  const { x, y, width, height } = sprite.getBBox();
  const { e: left, f: top } = sprite.transform.baseVal[0].matrix;
  return [left + x, top + y, width, height];
}
