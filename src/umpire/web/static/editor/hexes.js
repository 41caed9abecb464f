/** Hexes by name, such as `0712`: lists of them, and where they lie on the map in view, in table units. */

import { between, clamp, distance, wholeDegrees } from "../board/geometry.js";
import { draft } from "./draft.js";

/** @import { Grid, Point } from "./types.js" */

/** The grid of the map in view, if it is one of hexes. */
export function grid() {
  return draft.ground?.grid ?? undefined;
}

/** @param {number} column @param {number} row */
export function hexAt(column, row) {
  return [column, row].map((n) => String(n).padStart(2, "0")).join("");
}

/** @param {string} hex @returns {Point} */
export function columnAndRow(hex) {
  return [Math.floor(Number(hex) / 100), Number(hex) % 100];
}

/** The hexes that are typed in a list, less whatever is none. A block gives its two ends. @param {unknown[]} blocks */
export function endsOf(blocks) {
  const typed = blocks.flatMap((block) => String(block).split(/[-–]/, 2)).map((word) => word.trim());
  return typed.filter((word) => /^\d{3,4}$/.test(word)).map((word) => word.padStart(4, "0"));
}

/** Every hex of some blocks, such as `0101-0304`. @param {unknown[]} blocks */
export function hexesIn(blocks) {
  const all = blocks.flatMap((block) => {
    const [columns, rows] = columnsAndRows(block);
    return columns.flatMap((column) => rows.map((row) => hexAt(column, row)));
  });
  return [...new Set(all)];
}

/** How many they name, counting overlaps. @param {unknown[]} blocks */
export function countIn(blocks) {
  return blocks.map(columnsAndRows).reduce((sum, [columns, rows]) => sum + columns.length * rows.length, 0);
}

/** @param {unknown} block */
function columnsAndRows(block) {
  const ends = endsOf([block]).map(columnAndRow);
  return [0, 1].map((axis) => span(ends.map((end) => end[axis])));
}

/** As few blocks as come easily: each is as tall as it can be, and then as wide. @param {Iterable<string>} hexes */
export function blocksOf(hexes) {
  const [left, blocks] = [new Set(hexes), /** @type {string[]} */ ([])];
  for (const first of [...left].sort()) {
    if (!left.has(first)) continue;
    const [west, north] = columnAndRow(first);
    let [east, south] = [west, north];
    while (left.has(hexAt(west, south + 1))) south++;
    while (span([north, south]).every((row) => left.has(hexAt(east + 1, row)))) east++;
    const block = blockBetween(first, hexAt(east, south));
    for (const hex of hexesIn([block])) left.delete(hex);
    blocks.push(block);
  }
  return blocks;
}

/** @param {string} first @param {string} last */
export function blockBetween(first, last) {
  return first === last ? first : `${first}-${last}`;
}

/** Where a unit's `at` is, on either kind of map. @param {any} place @returns {Point | undefined} */
export function spotOf(place) {
  if (Array.isArray(place)) return /** @type {Point} */ (place);
  return grid() && endsOf([place]).map(centerOf)[0];
}

/** A point as a scenario has it, on either kind of map. @param {Point} at */
export function placeOf(at) {
  return grid() ? hexUnder(at) : at;
}

/** @param {string} hex @returns {Point} */
export function centerOf(hex) {
  const { center, pitch, rank } = laid();
  const [along, across] = byGrain(columnAndRow(hex));
  const [x, y] = byGrain([(along - 1 + ((across + 1) % 2) / 2) * pitch, (across - 1) * rank]);
  return [(center[0] + x) / 100, (center[1] + y) / 100];
}

/** The nearest hex of the map. @param {Point} at */
export function hexUnder(at) {
  const { center, pitch, rank, size } = laid();
  const [[along, across], [length, breadth]] = [
    byGrain([at[0] * 100 - center[0], at[1] * 100 - center[1]]),
    byGrain(size),
  ];
  const near = [Math.floor, Math.ceil].map((round) => {
    const line = clamp(round(across / rank), 0, breadth - 1);
    return hexAt(...byGrain([clamp(Math.round(along / pitch - (line % 2) / 2), 0, length - 1) + 1, line + 1]));
  });
  return near.sort((a, b) => distance(centerOf(a), at) - distance(centerOf(b), at))[0];
}

/** Is it in a hex, and not beyond the map's edge? @param {Point} at */
export function isOnTheMap(at) {
  return distance(centerOf(hexUnder(at)), at) * 100 <= distance(laid().center, laid().corners[0]) + 1;
}

/** Those that a straight stroke passes over. @param {Point} from @param {Point} to */
export function hexesAlong(from, to) {
  const steps = Math.ceil((400 * distance(from, to)) / laid().pitch) || 1;
  const spots = span([0, steps]).map((n) => between(from, to, n / steps));
  return spots.filter(isOnTheMap).map(hexUnder);
}

/** The angle of the nearest corner. @param {number} angle */
export function cornerAt(angle) {
  const first = laid().angle;
  return wholeDegrees(first + 60 * Math.round((angle - first) / 60));
}

/** Path data, in hundredths, for rings around some hexes. @param {Iterable<string>} hexes */
export function outlineOf(hexes) {
  const sides = new Set();
  for (const hex of hexes) {
    for (const [from, to] of sidesOf(hex)) if (!sides.delete(`${to},${from}`)) sides.add(`${from},${to}`);
  }
  const onward = new Map([...sides].map((side) => side.split(",")));
  return [...onward.keys()].map((start) => ringFrom(start, onward)).join("");
}

/** Follow the hexsides round, using them up. @param {string} start @param {Map<string, string>} onward */
function ringFrom(start, onward) {
  const ring = [];
  for (let at = start, next = onward.get(at); next; at = next, next = onward.get(at)) {
    ring.push(at);
    onward.delete(at);
  }
  return ring.length ? `M${ring.join(" ")}Z` : "";
}

/** @param {string} hex */
function sidesOf(hex) {
  const [{ center, corners }, [x, y]] = [laid(), centerOf(hex).map((length) => Math.round(length * 100))];
  const own = corners.map((corner) => `${x + corner[0] - center[0]} ${y + corner[1] - center[1]}`);
  return own.map((corner, n) => [corner, own[(n + 1) % own.length]]);
}

/** From the least to the most. @param {number[]} numbers */
function span(numbers) {
  const least = Math.min(...numbers);
  return Array.from({ length: Math.max(...numbers) - least + 1 }, (_, n) => least + n);
}

/** East and south, as along the grain and across it; or back again. @param {Point} pair @returns {Point} */
function byGrain([first, second]) {
  return laid().grain === "rows" ? [first, second] : [second, first];
}

function laid() {
  return /** @type {Grid} */ (grid());
}
