/** The handle by which a piece or a template is turned. */

import { byId, svg } from "./dom.js";
import { ahead, distance } from "./geometry.js";
import { pinned } from "./marks.js";

/** @import { Table } from "./table.js" */
/** @import { Pivot, Point } from "./types.js" */

const LENGTHS_IN_PIXELS = [36, 58, 80, 102, 124];
const ROOM_PIXELS = 24;

/**
 * It grows until its knob is clear of the pieces.
 * @param {Table} table
 * @param {Pivot | undefined} pivot
 */
export function showHandle(table, pivot) {
  if (!pivot) return byId("handle").replaceChildren();
  const edge = ahead(pivot.at, pivot.angle, pivot.radius);
  const isClear = (/** @type {number} */ pixels) =>
    !table.pieceAt(ahead(edge, pivot.angle, pixels / table.camera.scale), ROOM_PIXELS);
  const length = LENGTHS_IN_PIXELS.find(isClear) ?? LENGTHS_IN_PIXELS[0];
  const knob = svg(
    "g",
    { transform: `rotate(${pivot.angle}) translate(0 ${-length})` },
    svg("line", { y2: length - 8 }),
    svg("circle", { r: 9 }),
    svg("path", { d: "M-5 2Q0-4 5 2M-5-2v4h4M5-2v4h-4" }),
  );
  byId("handle").replaceChildren(pinned("handle", edge, knob));
}

/** @param {Point} pixel A point of the page. @param {number} within In pixels. */
export function isOnHandle(pixel, within) {
  const knob = byId("handle").querySelector("circle")?.getBoundingClientRect();
  return knob !== undefined && distance(pixel, [knob.x + knob.width / 2, knob.y + knob.height / 2]) <= within;
}
