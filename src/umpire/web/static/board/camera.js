/** Which part of the table is on the screen. */

import { byId } from "./dom.js";
import { between, clamp, corners, distance, isWithin } from "./geometry.js";
import { animate } from "./motion.js";

/** @import { Point } from "./types.js" */

const MARGIN_PIXELS = 12;
const FRAME_PIXELS = 56;
const OVERHANG = 0.25; // the share of a close view that may run past the edge, to clear the controls
const CLOSEST = 1.2; // pixels to a hundredth
const TRAVEL_MILLISECONDS = 260;
const REST_MILLISECONDS = 120;

/** It sends `rest` once it has stopped moving. */
export class Camera extends EventTarget {
  /** Pixels to a hundredth. */
  scale = 1;
  /** @type {Point} */
  center = [0, 0];
  #window = byId("map");
  #extent;
  /** Is the whole table in view? Then it stays so when the window changes. */
  #whole = true;
  /** The scale at which the ground was last painted. */
  #painted = 0;
  #resting = 0;

  /** @param {Point} extent The table's south-east corner. */
  constructor(extent) {
    super();
    this.#extent = extent;
    this.showAll();
    this.#rest();
    new ResizeObserver(() => this.#look(this.center, this.#whole ? 0 : this.scale)).observe(this.#window);
  }

  /** Look at the whole of another table. @param {Point} extent */
  turnTo(extent) {
    this.#extent = extent;
    this.showAll();
    this.#rest();
  }

  /**
   * The point of the table under a point of the page.
   * @param {Point} pixel
   * @returns {Point}
   */
  toTable([x, y]) {
    const box = this.#window.getBoundingClientRect();
    return [
      this.center[0] + (x - box.left - box.width / 2) / this.scale,
      this.center[1] + (y - box.top - box.height / 2) / this.scale,
    ];
  }

  /**
   * The nearest whole point on the table.
   * @param {Point} at
   * @returns {Point}
   */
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

  /**
   * Look at some points, from a scale between the two given.
   * @param {Point[]} points
   * @param {[number, number]} scales
   */
  frame(points, scales) {
    const box = corners(points);
    const middle = between(...box, 0.5);
    this.scale = clamp(this.#scaleToFit(box, FRAME_PIXELS), ...scales);
    this.#look([this.#held(middle, 0, 0), this.#held(middle, 1, 0)], this.scale);
  }

  /**
   * The nearest point that is in view, by a margin in pixels.
   * @param {Point} at
   * @param {number} margin
   * @returns {Point}
   */
  inView([x, y], margin) {
    const [[west, north], [east, south]] = this.#seen(margin);
    return [clamp(x, west, east), clamp(y, north, south)];
  }

  /** Bring points into view, if any is out of it. @param {Point[]} points */
  async follow(points) {
    const seen = this.#seen(MARGIN_PIXELS);
    if (points.every((at) => isWithin(at, seen)) || this.#whole) return;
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
    this.#whole = this.scale <= this.#allowed(0);
    const overhang = this.#whole ? 0 : OVERHANG;
    this.center = [this.#held(center, 0, overhang), this.#held(center, 1, overhang)];
    const viewBox = [...this.#seen(0)[0], ...this.#halfSize(0).map((half) => 2 * half)].join(" ");
    for (const layer of this.#window.querySelectorAll(".layer")) layer.setAttribute("viewBox", viewBox);
    byId("marks").style.setProperty("--pixel", String(1 / this.scale));
    this.#slideGround();
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => this.#rest(), REST_MILLISECONDS);
  }

  /**
   * A center that keeps the table on the screen.
   * @param {Point} center
   * @param {0 | 1} axis
   * @param {number} overhang
   */
  #held(center, axis, overhang) {
    const [middle, half] = [this.#extent[axis] / 2, this.#halfSize(0)[axis]];
    const spare = Math.max(middle - half + 2 * half * overhang, 0);
    return clamp(center[axis], middle - spare, middle + spare);
  }

  /** The ground is slow to paint, so a moving camera only slides and stretches it. */
  #slideGround() {
    const [x, y] = this.#seen(0)[0].map((edge) => Math.round(-edge * this.scale));
    byId("ground").style.transform = `translate(${x}px, ${y}px) scale(${this.scale / this.#painted})`;
  }

  #rest() {
    const [width, height] = this.#extent.map((length) => `${length * this.scale}px`);
    Object.assign(byId("ground").style, { width, height });
    this.#painted = this.scale;
    this.#slideGround();
    this.dispatchEvent(new Event("rest"));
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
