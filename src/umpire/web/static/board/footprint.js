/** The ground that a piece covers: a circle, or a block's turned rectangle. */

import { ahead, bearing, distance } from "./geometry.js";

/** @import { Block, Point } from "./types.js" */
/** @typedef {{radius: number, facing: number | null, block: Block | null}} Shape */

/**
 * Is a point on it? However small it is, it reaches `least` from its middle.
 * @param {Shape & {at: Point}} piece
 * @param {Point} point
 * @param {number} least
 */
export function isOn({ at, radius, facing, block }, point, least = 0) {
  if (!block) return distance(at, point) <= Math.max(radius, least);
  const [across, down] = ahead([0, 0], bearing(at, point) - (facing ?? 0), distance(at, point)).map(Math.abs);
  return across <= Math.max(block.width / 2, least) && down <= Math.max(block.depth / 2, least);
}

/** How far it is from its middle to its edge, along a bearing. @param {Shape} piece @param {number} angle */
export function reachToward({ radius, facing, block }, angle) {
  if (!block) return radius;
  const [across, down] = ahead([0, 0], angle - (facing ?? 0), 1).map(Math.abs);
  return Math.min(block.width / 2 / across, block.depth / 2 / down);
}

/** How far it spreads from west to east, and from north to south. @param {Shape} piece @returns {Point} */
export function spread({ radius, facing, block }) {
  if (!block) return [2 * radius, 2 * radius];
  const [sin, cos] = ahead([0, 0], facing ?? 0, 1).map(Math.abs);
  return [block.width * cos + block.depth * sin, block.width * sin + block.depth * cos];
}

/**
 * The attributes of a `rect` around a block, and `gap` clear of it.
 * @param {Block} block
 * @param {Point} at
 * @param {number} facing
 * @param {number} gap
 */
export function outline({ width, depth }, [x, y], facing, gap) {
  const size = { width: width + 2 * gap, height: depth + 2 * gap, rx: gap };
  return { ...size, x: -size.width / 2, y: -size.height / 2, transform: `translate(${x} ${y}) rotate(${facing})` };
}
