/** Marks that the browser draws itself: rings, waypoints, the cursor and the selection box. */

import { byId, svg } from "./dom.js";
import { outline } from "./footprint.js";

/** @import { Table } from "./table.js" */
/** @import { Placed, Point } from "./types.js" */

const WIDEST_GAP_PIXELS = 8;
const BLOCK_GAP_PIXELS = { glow: 5, line: 1.5 };

/**
 * Among blocks, which touch each other and lie under counters, all but the glow go over the pieces.
 * @param {Table} table
 * @param {Record<"ready" | "target" | "selected" | "picked" | "hinted", string[]>} kinds
 */
export function showRings(table, { ready, ...others }) {
  const [glows, ...lines] = Object.entries({ ready, ...others }).map(([kind, ids]) =>
    table.find(ids).map((piece) => {
      const shape = () => ringAround(piece, kind === "ready" ? "glow" : "line", table.camera.scale);
      return svg("g", { class: `ring ${kind}`, "data-ring": piece.id }, shape(), shape());
    }),
  );
  const hasBlocks = table.placed.some((piece) => piece.block);
  byId("rings").replaceChildren(...glows, ...(hasBlocks ? [] : lines.flat()));
  byId("outlines").replaceChildren(...(hasBlocks ? lines.flat() : []));
}

/** @param {Placed} piece @param {"glow" | "line"} look @param {number} scale */
function ringAround({ at, radius, facing, block }, look, scale) {
  if (block?.drill) return svg("rect", { ...outline(block, at, facing ?? 0, 0), rx: radius * 0.8 });
  if (block) return svg("rect", outline(block, at, facing ?? 0, BLOCK_GAP_PIXELS[look] / scale));
  return svg("circle", { cx: at[0], cy: at[1], r: radius + Math.min(radius / 2, WIDEST_GAP_PIXELS / scale) });
}

/** @param {Point[]} points */
export function showWaypoints(points) {
  byId("waypoints").replaceChildren(...points.map((at) => pinned("waypoint", at, svg("circle", { r: 4 }))));
}

/** @param {Point | null} at */
export function showCursor(at) {
  const cross = () => svg("path", { d: "M-14 0h9M5 0h9M0-14v9M0 5v9" });
  byId("cursor").replaceChildren(at ? pinned("cursor", at, cross(), cross()) : "");
}

/** @param {[Point, Point] | null} box */
export function showBox(box) {
  if (!box) return byId("box").replaceChildren();
  const [[x, y], [east, south]] = box;
  byId("box").replaceChildren(svg("rect", { x, y, width: east - x, height: south - y }));
}

/**
 * Shapes measured in pixels, at a point of the table.
 * @param {string} kind
 * @param {Point} at
 * @param {...Node} shapes
 */
export function pinned(kind, [x, y], ...shapes) {
  return svg("g", { class: kind, transform: `translate(${x} ${y})` }, svg("g", { class: "pinned" }, ...shapes));
}
