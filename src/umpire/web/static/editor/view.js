/** The table on the screen: the server's drawing of it, with a margin for shapes that hang over its edge. */

import { Camera } from "../board/camera.js";
import { byId, onPress } from "../board/dom.js";
import { clamp } from "../board/geometry.js";
import { desk } from "./desk.js";
import { draft, kit } from "./draft.js";
import { centerOf, grid, hexUnder } from "./hexes.js";
import { valueAt } from "./paths.js";
import { roundedTo } from "./shapes.js";

/** @import { Point } from "./types.js" */

const MARGIN_SHARE = 0.035;
const EDGE_PIXELS = 6;
const ZOOM_STEP = 1.5;

class View {
  /** In table units. @type {Point} */
  size = [1, 1];
  camera = new Camera([100, 100]);
  /** In hundredths. */
  #margin = 0;
  #drawn = "";

  constructor() {
    onPress("zoom-in", () => this.camera.zoom(ZOOM_STEP));
    onPress("zoom-out", () => this.camera.zoom(1 / ZOOM_STEP));
    onPress("zoom-whole", () => this.camera.showAll());
  }

  /** A pixel's width in table units. */
  get pixel() {
    return 1 / this.camera.scale / 100;
  }

  /** How near a pointer must come to a thing, in table units. */
  get slack() {
    return this.pixel * (matchMedia("(pointer: coarse)").matches ? 14 : 8);
  }

  /** The unit that lengths are in. */
  get measure() {
    const plan = kit().battle.properties.table.properties;
    return valueAt(draft.data, [...(desk.ground ?? []), "table", "measure"]) ?? plan.measure.default;
  }

  show() {
    const { svg = "", extent } = draft.ground ?? {};
    if (svg !== this.#drawn) byId("land").innerHTML = this.#drawn = svg;
    if (extent?.some((length, axis) => length / 100 !== this.size[axis])) this.#resize(extent);
  }

  /** @param {Point} pixel Of the page. @returns {Point} */
  toTable(pixel) {
    const [x, y] = this.camera.toTable(pixel);
    return [(x - this.#margin) / 100, (y - this.#margin) / 100];
  }

  /** To a tenth, and onto the table's edge if that is near; or to the middle of a hex. @param {Point} at @returns {Point} */
  snapped(at, overhang = Math.min(this.#margin / 100, kit().overhang)) {
    if (grid()) return centerOf(hexUnder(at));
    const [x, y] = this.size.map((length, axis) => {
      const edge = [0, length].find((end) => Math.abs(at[axis] - end) < EDGE_PIXELS * this.pixel);
      return edge ?? clamp(at[axis], -overhang, length + overhang);
    });
    return roundedTo([x, y], 10);
  }

  /** @param {Point[]} points */
  bringIntoView(points) {
    return this.camera.follow(points.map(([x, y]) => [x * 100 + this.#margin, y * 100 + this.#margin]));
  }

  /** @param {Point} extent */
  #resize([width, depth]) {
    const margin = Math.round(Math.max(width, depth) * MARGIN_SHARE);
    const [across, down] = [width + 2 * margin, depth + 2 * margin];
    [this.size, this.#margin] = [[width / 100, depth / 100], margin];
    byId("ground").style.setProperty("--across", `${(100 * margin) / across}%`);
    byId("ground").style.setProperty("--down", `${(100 * margin) / down}%`);
    byId("origin").setAttribute("transform", `translate(${margin} ${margin})`);
    this.camera.turnTo([across, down]);
  }
}

export const view = new View();
