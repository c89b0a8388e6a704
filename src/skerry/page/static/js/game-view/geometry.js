/** Where things lie on the screen, and which is nearest. */

/** @import { Point, Target } from "./types.js" */

/** @param {Element} element */
export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} cost Infinity rules an item out.
 * @returns {T | undefined}
 */
export function cheapest(items, cost) {
  const costs = items.map(cost);
  const least = Math.min(...costs);
  return least < Infinity ? items[costs.indexOf(least)] : undefined;
}

/** @param {Target[]} targets */
export function inReadingOrder(targets) {
  const places = targets.map((target) => ({ target, ...centreOf(target), row: 0 })).sort((a, b) => a.y - b.y);
  let rowEnd = -Infinity;
  for (const place of places) {
    if (place.y > rowEnd) rowEnd = place.y + place.target.getBoundingClientRect().height / 2;
    place.row = rowEnd;
  }
  return places.sort((a, b) => a.row - b.row || a.x - b.x).map((place) => place.target);
}

/**
 * The nearest target in some direction, favouring those straight ahead.
 * @param {Target[]} targets
 * @param {Element} from
 * @param {Point} way
 */
export function towards(targets, from, way) {
  const [here, { width, height }] = [centreOf(from), from.getBoundingClientRect()];
  return cheapest(targets, (target) => {
    const there = centreOf(target);
    const [dx, dy] = [there.x - here.x, there.y - here.y];
    const [ahead, aside] = [dx * way.x + dy * way.y, Math.abs(dx * way.y + dy * way.x)];
    return ahead > Math.min(width, height) / 4 ? ahead + 2 * aside : Infinity;
  });
}
