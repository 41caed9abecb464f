/** Which part of the table is on the screen. */

import { between, clamp, corners, distance, isWithin } from "./geometry.js";
import { animate } from "./motion.js";

/** @import { Point } from "./types.js" */

const MARGIN_PIXELS = 12;
const FRAME_PIXELS = 56;
const CLOSEST = 1.2; // pixels to a hundredth
const TRAVEL_MILLISECONDS = 260;

export class Camera {
  /** Pixels to a hundredth. */
  scale = 1;
  /** @type {Point} */
  center = [0, 0];
  #window;
  #extent;

  /** @param {HTMLElement} window Holds the layers. @param {Point} extent */
  constructor(window, extent) {
    this.#window = window;
    this.#extent = extent;
    this.showAll();
    new ResizeObserver(() => this.#look(this.center, this.scale)).observe(window);
  }

  /** The point of the table under a point of the page. @param {Point} pixel @returns {Point} */
  toTable([x, y]) {
    const box = this.#window.getBoundingClientRect();
    return [
      this.center[0] + (x - box.left - box.width / 2) / this.scale,
      this.center[1] + (y - box.top - box.height / 2) / this.scale,
    ];
  }

  /** The nearest whole point on the table. @param {Point} at @returns {Point} */
  onTable([x, y]) {
    return [clamp(Math.round(x), 0, this.#extent[0]), clamp(Math.round(y), 0, this.#extent[1])];
  }

  /** Is a point of the page over the map? @param {Point} pixel */
  shows(pixel) {
    return isWithin(this.toTable(pixel), this.#seen(0));
  }

  showAll() {
    this.#look(between([0, 0], this.#extent, 0.5), 0);
  }

  /** @param {Point} from @param {Point} to Points of the page. */
  pan(from, to) {
    const [x, y] = this.center;
    this.#look([x - (to[0] - from[0]) / this.scale, y - (to[1] - from[1]) / this.scale], this.scale);
  }

  /** @param {number} factor @param {Point} about The point of the table that stays put. */
  zoom(factor, about = this.center) {
    const scale = this.#allowed(this.scale * factor);
    this.#look(between(about, this.center, this.scale / scale), scale);
  }

  /** Look at some points, from a scale between the two given. @param {Point[]} points @param {[number, number]} scales */
  frame(points, scales) {
    const box = corners(points);
    this.#look(between(...box, 0.5), clamp(this.#scaleToFit(box, FRAME_PIXELS), ...scales));
  }

  /** Bring points into view, if any is out of it. @param {Point[]} points */
  async follow(points) {
    const seen = this.#seen(MARGIN_PIXELS);
    if (points.every((at) => isWithin(at, seen)) || this.scale <= this.#allowed(0)) return;
    const box = corners(points);
    await this.travel(between(...box, 0.5), Math.min(this.scale, this.#scaleToFit(box, FRAME_PIXELS)));
  }

  /** @param {Point} center @param {number} scale */
  async travel(center, scale) {
    const [from, fromScale] = [this.center, this.scale];
    if (distance(from, center) < 1 && fromScale === scale) return;
    await animate(TRAVEL_MILLISECONDS, (share) =>
      this.#look(between(from, center, share), fromScale + (scale - fromScale) * share),
    );
  }

  /** @param {Point} center @param {number} scale */
  #look(center, scale) {
    this.scale = this.#allowed(scale);
    const half = this.#halfSize(0);
    /** @param {0 | 1} axis Half of the window may hang over an edge that does not fit, to clear the controls. */
    const held = (axis) => {
      const middle = this.#extent[axis] / 2;
      const spare = middle - half[axis] + (this.scale > this.#allowed(0) ? half[axis] / 2 : 0);
      return clamp(center[axis], middle - Math.max(spare, 0), middle + Math.max(spare, 0));
    };
    this.center = [held(0), held(1)];
    const viewBox = [...this.#seen(0)[0], half[0] * 2, half[1] * 2].join(" ");
    for (const layer of this.#window.children) layer.setAttribute("viewBox", viewBox);
    this.#window.style.setProperty("--pixel", String(1 / this.scale));
  }

  /** @param {number} scale */
  #allowed(scale) {
    return Math.max(Math.min(scale, CLOSEST), this.#scaleToFit([[0, 0], this.#extent], MARGIN_PIXELS));
  }

  /** @param {[Point, Point]} box @param {number} margin In pixels. */
  #scaleToFit([[west, north], [east, south]], margin) {
    const { clientWidth, clientHeight } = this.#window;
    return Math.min(
      Math.max(clientWidth - 2 * margin, 1) / (east - west),
      Math.max(clientHeight - 2 * margin, 1) / (south - north),
    );
  }

  /** @param {number} margin In pixels. @returns {Point} */
  #halfSize(margin) {
    const { width, height } = this.#window.getBoundingClientRect();
    return [(width / 2 - margin) / this.scale, (height / 2 - margin) / this.scale];
  }

  /** @param {number} margin In pixels. @returns {[Point, Point]} */
  #seen(margin) {
    const [[x, y], [across, down]] = [this.center, this.#halfSize(margin)];
    return [
      [x - across, y - down],
      [x + across, y + down],
    ];
  }
}
