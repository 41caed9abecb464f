/** Just enough geometry to point and to animate. Whatever a rule measures, the server measures. */

/** @import { Point } from "./types.js" */

/** @param {Point} a @param {Point} b */
export function distance(a, b) {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}

/** @param {Point} a @param {Point} b @param {number} share @returns {Point} */
export function between(a, b, share) {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

/**
 * A point, moved as far as from one place to another.
 * @param {Point} at
 * @param {Point} from
 * @param {Point} to
 * @returns {Point}
 */
export function shifted(at, from, to) {
  return [at[0] + to[0] - from[0], at[1] + to[1] - from[1]];
}

/** @param {number} angle */
export function wholeDegrees(angle) {
  return ((Math.round(angle) % 360) + 360) % 360;
}

/** The shorter way round, clockwise. @param {number} from @param {number} to */
export function turnBetween(from, to) {
  return wholeDegrees(to - from + 180) - 180;
}

/** @param {Point} from @param {Point} to */
export function bearing(from, to) {
  return wholeDegrees((Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI);
}

/** @param {Point} from @param {number} angle @param {number} length @returns {Point} */
export function ahead(from, angle, length) {
  const radians = (angle * Math.PI) / 180;
  return [from[0] + Math.sin(radians) * length, from[1] - Math.cos(radians) * length];
}

/**
 * The north-west and south-east corners around some points.
 * @param {Point[]} points
 * @returns {[Point, Point]}
 */
export function corners(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [
    [Math.min(...xs), Math.min(...ys)],
    [Math.max(...xs), Math.max(...ys)],
  ];
}

/** @param {Point} at @param {[Point, Point]} box */
export function isWithin([x, y], [[west, north], [east, south]]) {
  return x >= west && x <= east && y >= north && y <= south;
}

/**
 * The point a share of the way along a path.
 * @param {Point[]} path
 * @param {number} share
 * @returns {Point}
 */
export function along(path, share) {
  const legs = path.slice(1).map((to, n) => distance(path[n], to));
  let left = share * legs.reduce((sum, leg) => sum + leg, 0);
  for (const [n, leg] of legs.entries()) {
    if (left < leg) return between(path[n], path[n + 1], left / leg);
    left -= leg;
  }
  return path[path.length - 1];
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}
