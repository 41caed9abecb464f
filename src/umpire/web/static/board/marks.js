/** Marks that the browser draws itself: rings, waypoints, the cursor and the selection box. */

import { byId, svg } from "./dom.js";

/** @import { Table } from "./table.js" */
/** @import { Point } from "./types.js" */

const WIDEST_GAP_PIXELS = 8;

/** @param {Table} table @param {Record<"ready" | "target" | "selected" | "picked", string[]>} kinds */
export function showRings(table, kinds) {
  const rings = Object.entries(kinds).flatMap(([kind, ids]) =>
    table.find(ids).map(({ id, at: [cx, cy], radius }) => {
      const r = radius + Math.min(radius / 2, WIDEST_GAP_PIXELS / table.camera.scale);
      const circle = () => svg("circle", { cx, cy, r });
      return svg("g", { class: `ring ${kind}`, "data-ring": id }, circle(), circle());
    }),
  );
  byId("rings").replaceChildren(...rings);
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
