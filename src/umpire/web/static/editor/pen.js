/** The tool that draws areas and lines: point by point, freehand, or as a box. */

import { svg } from "../board/dom.js";
import { distance } from "../board/geometry.js";
import { button } from "./controls.js";
import { desk } from "./desk.js";
import { grid } from "./hexes.js";
import { knob, pinned, trace } from "./marks.js";
import { areaOf, boxBetween, legs, loopOf, roundedTo, thinned } from "./shapes.js";
import { view } from "./view.js";

/** @import { Drag, Point, Tool } from "./types.js" */

const WOBBLE_PIXELS = 4;
const WOBBLE_ON_HEXES = 1;
const LEAST_PIXELS = 12;

/**
 * @typedef {object} Nib
 * @property {string} id
 * @property {string} name
 * @property {boolean} isArea
 * @property {boolean} [isStraight] Does a drag make a box, or a straight line?
 * @property {number} [overhang]
 * @property {(points: Point[], isFreehand: boolean) => void} keep
 */

/** @implements {Tool} */
export class Pen {
  #nib;
  /** @type {Point[]} */
  #points = [];
  /** Where the next point would go. @type {Point | undefined} */
  #next;
  #isDragging = false;

  /** @param {Nib} nib */
  constructor(nib) {
    this.id = nib.id;
    this.#nib = nib;
  }

  hint() {
    const { name, isArea, isStraight } = this.#nib;
    if (this.#points.length && !this.#isDragging) {
      return isArea ? "Tap each corner, then the first one again." : "Tap each bend, then the last one again.";
    }
    const dragging = isArea ? (isStraight ? "drag out a box" : "drag around it") : "drag along it";
    return `${name}: ${dragging}, or tap its ${isArea ? "corners" : grid() ? "hexes" : "points"} one by one.`;
  }

  /** @param {Point} at @param {boolean} isDouble */
  tap(at, isDouble) {
    const ends = [this.#points.at(-1), this.#nib.isArea ? this.#points[0] : undefined];
    const slack = grid() ? 0 : view.slack;
    if (ends.some((end) => end && (isDouble || distance(end, grid() ? this.#snapped(at) : at) <= slack)))
      return this.#finish(false);
    this.#show([...this.#points, this.#snapped(at)]);
  }

  /** @param {Point} at */
  hover(at) {
    this.#next = this.#snapped(at);
    if (this.#points.length) desk.set();
  }

  /** Once a point is down, a drag pans the map. @param {Point} from @returns {Drag | undefined} */
  drag(from) {
    if (this.#points.length) return undefined;
    const [stroke, { isArea, isStraight }] = [[from], this.#nib];
    this.#isDragging = true;
    return {
      move: (to) => {
        stroke.push(to);
        const [a, b] = [this.#snapped(from), this.#snapped(to)];
        this.#show(isStraight ? (isArea ? boxBetween(a, b) : [a, b]) : stroke);
      },
      abandon: () => this.#clear(),
      end: () => {
        if (!isStraight) this.#points = this.#tidied(stroke);
        this.#finish(!isStraight);
        this.#clear();
      },
    };
  }

  buttons() {
    const nib = this.#nib;
    if (this.#points.length && !this.#isDragging) {
      return [
        button("Back", () => this.press("Backspace")),
        button("Finish", () => this.#finish(false), { class: "primary", disabled: this.#isEnough ? undefined : "" }),
      ];
    }
    const straighten = () => {
      nib.isStraight = !nib.isStraight;
      desk.set();
    };
    return [
      button(nib.isArea ? "Box" : "Straight", straighten, { "aria-pressed": Boolean(nib.isStraight) }),
      button("Done", () => desk.set({ tool: null })),
    ];
  }

  /** @param {string} key */
  press(key) {
    if (!this.#points.length) return false;
    if (key === "Enter") this.#finish(false);
    else if (key === "Escape") this.#clear();
    else if (["Backspace", "Delete", "Undo"].includes(key)) this.#show(this.#points.slice(0, -1));
    else return false;
    return true;
  }

  marks() {
    if (!this.#points.length) return [];
    const points = this.#next ? [...this.#points, this.#next] : this.#points;
    const lines = ["halo", this.#nib.isArea ? "pen filled" : "pen"].map((look) =>
      trace(points, this.#isDragging && this.#nib.isArea && Boolean(this.#nib.isStraight), look),
    );
    return [...lines, ...(this.#isDragging ? this.#measurement() : this.#points.map((at) => knob(at, "corner")))];
  }

  #measurement() {
    const [a, b, c] = this.#points;
    if (!this.#nib.isStraight || grid()) return [];
    const sides = c ? [distance(a, b), distance(b, c)] : [distance(a, b)];
    return [pinned(c ?? b, svg("text", { y: -24 }, sides.map((length) => length.toFixed(1)).join(" × ")))];
  }

  get #isEnough() {
    const [points, least] = [this.#points, LEAST_PIXELS * view.pixel];
    if (this.#nib.isArea) return areaOf(points) >= least ** 2 / 2;
    return points.some((at) => distance(points[0], at) >= least / 2);
  }

  /** @param {Point[]} stroke */
  #tidied(stroke) {
    const slack = grid() ? WOBBLE_ON_HEXES : WOBBLE_PIXELS * view.pixel;
    const points = thinned(stroke, slack).map((at) => this.#snapped(at));
    if (!this.#nib.isArea) return points;
    const loop = loopOf(points).map((at) => roundedTo(at, 10));
    const shortest = Math.min(4 * slack, Math.sqrt(areaOf(loop)) / 5);
    return legs(loop, true).flatMap(([at, next]) => (distance(at, next) > shortest ? [at] : []));
  }

  /** @param {boolean} isFreehand */
  #finish(isFreehand) {
    if (!this.#isEnough) return;
    this.#nib.keep(this.#points, isFreehand);
    this.#clear();
  }

  #clear() {
    this.#isDragging = false;
    this.#show([]);
  }

  /** @param {Point[]} points */
  #show(points) {
    [this.#points, this.#next] = [points, undefined];
    desk.set();
  }

  /** @param {Point} at */
  #snapped(at) {
    return view.snapped(at, this.#nib.overhang);
  }
}
