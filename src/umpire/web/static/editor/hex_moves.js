/** Moving things on a hex map by whole hexes, and keeping them on it when its size changes. */

import { clamp, shifted } from "../board/geometry.js";
import {
  blockBetween,
  blocksOf,
  centerOf,
  columnAndRow,
  endsOf,
  hexAt,
  hexesIn,
  hexUnder,
  isOnTheMap,
} from "./hexes.js";
import { listAt, setAt } from "./paths.js";
import { isWay } from "./things.js";

/** @import { Part, Point, Thing } from "./types.js" */

/** A thing's data, moved as from one hex to another. Nothing, if some of it would leave the map. @param {Thing} thing @param {string} from @param {string} to @returns {Part | undefined} */
export function carried(thing, from, to) {
  const spots = hexesOf(thing).map((hex) => shifted(centerOf(hex), centerOf(from), centerOf(to)));
  if (!spots.length || !spots.every(isOnTheMap)) return undefined;
  if (from === to) return thing.part;
  const hexes = spots.map(hexUnder);
  return { ...thing.part, ...(thing.at ? { at: hexes[0] } : { hexes: thing.hexes ? blocksOf(hexes) : hexes }) };
}

/** By a column or a row. @param {Thing} thing @param {Point} by */
export function stepped(thing, by) {
  const [from = "0101"] = hexesOf(thing);
  const [column, row] = columnAndRow(from).map((n, axis) => n + Math.sign(by[axis]));
  return (row < 100 && carried(thing, from, hexAt(column, row))) || thing.part;
}

/** A zone along an edge moves with that edge, or stretches if it spans the map. Whatever else is cut off is lost. @param {Part} data @param {Point} size */
export function refitHexes(data, size) {
  if (!data.map?.size || !size.every((count) => Number.isInteger(count) && count > 1 && count < 100)) return;
  for (const zone of listAt(data, ["zones"])) zone.hexes &&= followingEdges(zone.hexes, data.map.size, size);
  for (const path of [["map", "terrain"], ["objectives"]]) {
    const kept = listAt(data, path).flatMap((part) => trimmed(part, size));
    setAt(data, path, kept.length ? kept : undefined);
  }
}

/** @param {Thing} thing */
function hexesOf({ hexes, part }) {
  return hexes ?? endsOf(part.hexes ?? [part.at]);
}

/** @param {unknown[]} blocks @param {Point} was @param {Point} now */
function followingEdges(blocks, was, now) {
  const ends = endsOf(blocks).map(columnAndRow);
  /** @param {number} n @param {number} axis */
  const follow = (n, axis) => {
    const reaches = (/** @type {number} */ edge) => ends.some((end) => end[axis] === edge);
    const moves = reaches(was[axis]) && (!reaches(1) || n === was[axis]);
    return clamp(moves ? n + now[axis] - was[axis] : n, 1, now[axis]);
  };
  return blocks.map((block) => {
    const [first, last = first] = endsOf([block]).map((hex) => changed(hex, follow));
    return first ? blockBetween(first, last) : block;
  });
}

/** @param {Part} part @param {Point} size @returns {Part[]} */
function trimmed(part, size) {
  const onto = (/** @type {string} */ hex) => changed(hex, (n, axis) => Math.min(n, size[axis]));
  const fits = (/** @type {string} */ hex) => onto(hex) === hex;
  const ends = endsOf(part.hexes ?? []);
  if (ends.every(fits)) return [part];
  const hexes = isWay(part) ? ends.map(onto) : blocksOf(hexesIn(part.hexes).filter(fits));
  return hexes.length ? [{ ...part, hexes }] : [];
}

/** @param {string} hex @param {(n: number, axis: number) => number} change For its column, and then its row. */
function changed(hex, change) {
  const [column, row] = columnAndRow(hex).map(change);
  return hexAt(column, row);
}
