/** Straightening a photo that was taken at a slant: finding the table's corners in it, and pulling them square. */

import { showDialog } from "../board/dialogs.js";
import { byId, onPress } from "../board/dom.js";
import { clamp } from "../board/geometry.js";
import { legs } from "./shapes.js";

/** @import { Point } from "./types.js" */

const LONGEST_PIXELS = 1800;
/** @type {Record<string, Point>} */
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const markers = /** @type {HTMLElement[]} */ ([...byId("snapshot").querySelectorAll(".corner")]);
/** @type {Point[]} */
let corners = [];

for (const [number, marker] of markers.entries()) {
  marker.onpointerdown = ({ pointerId }) => marker.setPointerCapture(pointerId);
  marker.onpointermove = ({ pointerId, clientX, clientY }) => {
    const { left, top, width, height } = byId("snapshot").getBoundingClientRect();
    if (marker.hasPointerCapture(pointerId)) put(number, [(clientX - left) / width, (clientY - top) / height]);
  };
  marker.onkeydown = (event) => {
    if (!(event.key in NUDGES)) return;
    const [[x, y], [across, down]] = [corners[number], NUDGES[event.key]];
    event.preventDefault();
    put(number, [x + across / 200, y + down / 200]);
  };
}
onPress("turn-photo", () => show([...corners.slice(1), corners[0]]));

/** @param {ImageBitmap} image @param {Point[]} start @returns {Promise<Point[] | undefined>} */
export async function askForCorners(image, start) {
  paint(/** @type {HTMLCanvasElement} */ (byId("snapshot-canvas")), image);
  show(start);
  return (await showDialog("straightening")) === "yes" ? corners : undefined;
}

/** Fill a canvas with the table as it looks from above. @param {HTMLCanvasElement} canvas @param {ImageBitmap} image @param {Point[]} table */
export function straighten(canvas, image, table) {
  const pen = paint(canvas, image);
  const { width, height } = canvas;
  const [from, to] = [pen.getImageData(0, 0, width, height), new ImageData(width, height)];
  const [source, target] = [from, to].map(({ data }) => new Uint32Array(data.buffer));
  const [a, b, c, d, e, f, g, h] = perspective(table);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const u = (column + 0.5) / width;
      const v = (row + 0.5) / height;
      const depth = g * u + h * v + 1;
      const x = Math.floor(((a * u + b * v + c) / depth) * width);
      target[row * width + column] = source[Math.floor(((d * u + e * v + f) / depth) * height) * width + x];
    }
  }
  pen.putImageData(to, 0, 0);
}

/** The projection that takes a unit square to four corners. @param {Point[]} corners */
function perspective([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [sumX, sumY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (sumX * (y3 - y2) - (x3 - x2) * sumY) / area;
  const h = ((x1 - x2) * sumY - sumX * (y1 - y2)) / area;
  return [x1 - x0 + g * x1, x3 - x0 + h * x3, x0, y1 - y0 + g * y1, y3 - y0 + h * y3, y0, g, h];
}

/** @param {HTMLCanvasElement} canvas @param {ImageBitmap} image */
function paint(canvas, image) {
  const scale = Math.min(1, LONGEST_PIXELS / Math.max(image.width, image.height));
  [canvas.width, canvas.height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return pen;
}

/** A corner stops where the four would no longer be a table's. @param {number} number @param {Point} at */
function put(number, [x, y]) {
  const moved = corners.with(number, [clamp(x, 0, 1), clamp(y, 0, 1)]);
  const isConvex = legs(moved, true).every(([a, b], n) => {
    const c = moved[(n + 2) % 4];
    return (b[0] - a[0]) * (c[1] - b[1]) > (b[1] - a[1]) * (c[0] - b[0]);
  });
  if (isConvex) show(moved);
}

/** @param {Point[]} places */
function show(places) {
  corners = places;
  for (const [n, [x, y]] of places.entries())
    Object.assign(markers[n].style, { left: `${x * 100}%`, top: `${y * 100}%` });
  byId("snapshot-frame").setAttribute("points", places.join(" "));
}
