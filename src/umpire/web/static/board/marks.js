/** All that the browser draws itself: rings, labels, handles and the cursor. They keep their size on screen. */

import { byId, svg } from "./dom.js";

/** @import { Table } from "./table.js" */
/** @import { Notes, Point } from "./types.js" */

const RING_TO_BASE = 1.3;
const LETTER_PIXELS = 6.2;

/** @param {Table} table @param {Record<"ready" | "target" | "selected" | "picked", string[]>} kinds */
export function showRings(table, kinds) {
  const rings = Object.entries(kinds).flatMap(([kind, ids]) =>
    table.find(ids).map(({ id, at: [cx, cy], radius }) => {
      const circle = () => svg("circle", { cx, cy, r: radius * RING_TO_BASE });
      return svg("g", { class: `ring ${kind}`, "data-ring": id }, circle(), circle());
    }),
  );
  byId("rings").replaceChildren(...rings);
}

/** @param {Table} table @param {Notes} notes */
export function showNotes(table, notes) {
  const labels = table.find(Object.keys(notes)).map(({ id, at: [x, y], radius }) => {
    const width = notes[id].length * LETTER_PIXELS + 10;
    const plate = svg("rect", { x: -width / 2, y: -19, width, height: 17, rx: 4 });
    const label = pinned("note", [x, y - radius * RING_TO_BASE], plate, svg("text", { y: -6.5 }, notes[id]));
    label.dataset.note = id;
    return label;
  });
  byId("notes").replaceChildren(...labels);
}

/** @param {Point[]} points */
export function showWaypoints(points) {
  byId("waypoints").replaceChildren(...points.map((at) => pinned("waypoint", at, svg("circle", { r: 4 }))));
}

/** How far, in pixels, a turning handle stands from the edge of what it turns. */
export const HANDLE_PIXELS = 34;

/** @param {{pivot: Point, edge: Point, angle: number} | null} handle */
export function showHandle(handle) {
  if (!handle) return byId("handle").replaceChildren();
  const knob = svg(
    "g",
    { transform: `rotate(${handle.angle}) translate(0 ${-HANDLE_PIXELS})` },
    svg("line", { y2: HANDLE_PIXELS }),
    svg("circle", { r: 9 }),
    svg("path", { d: "M-5 2Q0-4 5 2M-5-2v4h4M5-2v4h-4" }),
  );
  byId("handle").replaceChildren(pinned("handle", handle.edge, knob));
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

/** Shapes measured in pixels, at a point of the table. @param {string} kind @param {Point} at @param {...Node} shapes */
function pinned(kind, [x, y], ...shapes) {
  return svg(
    "g",
    { class: kind, transform: `translate(${x} ${y})` },
    svg("g", { class: "pinned" }, ...shapes),
  );
}
