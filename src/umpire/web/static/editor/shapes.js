/** The geometry of drawing and of pointing at a drawing. The server says whether a shape is sound. */

import { between, clamp, distance } from "../board/geometry.js";

/** @import { Point } from "./types.js" */

/** @param {Point[]} points @param {boolean} isClosed @returns {[Point, Point][]} */
export function legs(points, isClosed) {
  return points.slice(0, isClosed ? undefined : -1).map((from, n) => [from, points[(n + 1) % points.length]]);
}

/** @param {Point} at @param {[Point, Point]} leg */
function gapToLeg(at, [a, b]) {
  const along = ((at[0] - a[0]) * (b[0] - a[0]) + (at[1] - a[1]) * (b[1] - a[1])) / (distance(a, b) ** 2 || 1);
  return distance(at, between(a, b, clamp(along, 0, 1)));
}

/** @param {Point} at @param {Point[]} points @param {boolean} isClosed */
export function gapTo(at, points, isClosed) {
  return Math.min(...legs(points, isClosed).map((leg) => gapToLeg(at, leg)));
}

/** @param {Point[]} corners @param {Point} at */
export function encloses(corners, [x, y]) {
  const crossings = legs(corners, true).filter(
    ([a, b]) => a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0]),
  );
  return crossings.length % 2 === 1;
}

/** @param {Point[]} corners */
export function areaOf(corners) {
  return Math.abs(legs(corners, true).reduce((sum, [a, b]) => sum + a[0] * b[1] - b[0] * a[1], 0)) / 2;
}

/** The curve through some points, as the map draws it. @param {Point[]} points @param {boolean} isClosed */
export function curveThrough(points, isClosed) {
  return points.length > 2 ? rounder(rounder(points, isClosed), isClosed) : points;
}

/** @param {Point[]} points @param {boolean} isClosed @returns {Point[]} */
function rounder(points, isClosed) {
  const count = points.length;
  const near = (/** @type {number} */ n) => points[isClosed ? (n + count) % count : clamp(n, 0, count - 1)];
  const halves = legs(points, isClosed).flatMap(([a, b], n) => [
    a,
    between(between(a, b, 0.5), between(near(n - 1), near(n + 2), 0.5), -1 / 8),
  ]);
  return isClosed ? halves : [...halves, points[count - 1]];
}

/** The fewest points that stay within `slack` of a stroke. @param {Point[]} stroke @param {number} slack @returns {Point[]} */
export function thinned(stroke, slack) {
  if (stroke.length < 3) return stroke;
  /** @type {[Point, Point]} */
  const chord = [stroke[0], stroke[stroke.length - 1]];
  const gaps = stroke.map((at) => gapToLeg(at, chord));
  const far = gaps.indexOf(Math.max(...gaps));
  if (gaps[far] <= slack) return chord;
  return [...thinned(stroke.slice(0, far + 1), slack).slice(0, -1), ...thinned(stroke.slice(far), slack)];
}

/**
 * A hand seldom stops where it began. This is the largest loop of a stroke, less the overshoot.
 * @param {Point[]} stroke
 * @returns {Point[]}
 */
export function loopOf(stroke) {
  const sides = legs(stroke, true);
  for (let late = 2; late < sides.length; late++) {
    const early = sides.slice(0, late - 1).findIndex((side) => cross(side, sides[late]));
    if (early < 0) continue;
    const knot = meeting(sides[early], sides[late]);
    const loops = [[knot, ...stroke.slice(early + 1, late + 1)], stroke.toSpliced(early + 1, late - early, knot)];
    return loopOf(areaOf(loops[0]) > areaOf(loops[1]) ? loops[0] : loops[1]);
  }
  return stroke;
}

/** @param {[Point, Point]} first @param {[Point, Point]} second */
function cross([a, b], [c, d]) {
  return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}

/** @param {[Point, Point]} first @param {[Point, Point]} second They cross. */
function meeting([a, b], [c, d]) {
  return between(a, b, turn(c, d, a) / (turn(c, d, a) - turn(c, d, b)));
}

/** Its sign tells which side of a line a point is on. @param {Point} from @param {Point} to @param {Point} at */
function turn(from, to, at) {
  return (to[0] - from[0]) * (at[1] - from[1]) - (to[1] - from[1]) * (at[0] - from[0]);
}

/** @param {Point} a @param {Point} b @returns {Point[]} */
export function boxBetween(a, b) {
  return [a, [b[0], a[1]], b, [a[0], b[1]]];
}

/** @param {Point} at @param {Point} by @returns {Point} */
export function moved(at, by) {
  return [Math.round((at[0] + by[0]) * 100) / 100, Math.round((at[1] + by[1]) * 100) / 100];
}

/** @param {Point} at @param {number} parts In one unit. @returns {Point} */
export function roundedTo(at, parts) {
  return [Math.round(at[0] * parts) / parts, Math.round(at[1] * parts) / parts];
}
