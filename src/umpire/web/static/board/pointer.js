/** Reading the mouse and fingers on the map as hovers, taps, drags, pinches and the wheel. */

import { byId } from "./dom.js";
import { between, distance } from "./geometry.js";

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "./types.js" */

/**
 * @typedef {{pixel: Point, touch: boolean, shift: boolean, button: number, slop: number}} Press
 * @typedef {{move: (pixel: Point) => void, end?: (pixel: Point) => void, abandon?: () => void}} Drag
 *
 * @typedef {object} Hands What presses mean. A drag that means nothing else pans the map.
 * @property {(press: Press, time: number) => void} tap
 * @property {(pixel?: Point) => void} hover
 * @property {(press: Press) => Drag | undefined} [drag]
 *
 * @typedef {object} Feel In pixels.
 * @property {Record<string, number>} slop How far each kind of pointer may stray, and still tap.
 * @property {number} wheelToDouble
 * @property {number} pinchToDouble On a touchpad.
 */

/** @type {Feel} */
const USUAL = { slop: { mouse: 5, pen: 5, touch: 10 }, wheelToDouble: 350, pinchToDouble: 100 };
const LINE_PIXELS = 30;

export class Pointer {
  /** @type {Map<number, Point>} Where each pointer that is down now is. */
  #down = new Map();
  /** @type {Press | undefined} A press that may yet be a tap. */
  #press;
  /** @type {Drag | undefined} */
  #drag;
  #camera;
  #hands;
  #feel;

  /** @param {Camera} camera @param {Hands} hands */
  constructor(camera, hands, feel = USUAL) {
    this.#camera = camera;
    this.#hands = hands;
    this.#feel = feel;
    const map = byId("map");
    map.addEventListener("pointerdown", (event) => this.#begin(event));
    map.addEventListener("pointermove", (event) => this.#move(event));
    map.addEventListener("pointerup", (event) => this.#end(event));
    map.addEventListener("pointercancel", (event) => this.#lose(event));
    map.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && hands.hover());
    map.addEventListener("contextmenu", (event) => event.preventDefault());
    map.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    // A tap may put a button under the finger, which the click that follows it would then press.
    map.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    const { pointerId, pointerType, shiftKey: shift, button } = event;
    byId("map").setPointerCapture(pointerId);
    this.#abandon();
    this.#down.set(pointerId, pixelOf(event));
    if (this.#down.size > 1) return;
    const slop = this.#feel.slop[pointerType] ?? this.#feel.slop.mouse;
    this.#press = { pixel: pixelOf(event), touch: pointerType === "touch", shift, button, slop };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [from, to] = [this.#down.get(event.pointerId), pixelOf(event)];
    if (!from) return this.#hands.hover(to);
    const other = [...this.#down].find(([id]) => id !== event.pointerId)?.[1];
    this.#down.set(event.pointerId, to);
    if (other) return this.#pinch(other, from, to);
    const press = this.#press;
    if (press && distance(press.pixel, to) > press.slop) {
      this.#drag = this.#hands.drag?.(press) ?? this.#pan(press.pixel);
      this.#press = undefined;
    }
    this.#drag?.move(to);
  }

  /** @param {PointerEvent} event */
  #end(event) {
    this.#down.delete(event.pointerId);
    if (this.#press) this.#hands.tap(this.#press, event.timeStamp);
    this.#drag?.end?.(pixelOf(event));
    this.#press = this.#drag = undefined;
  }

  /** @param {PointerEvent} event */
  #lose(event) {
    this.#down.delete(event.pointerId);
    this.#abandon();
  }

  #abandon() {
    this.#drag?.abandon?.();
    this.#press = this.#drag = undefined;
  }

  /** @param {Point} start @returns {Drag} */
  #pan(start) {
    let last = start;
    return {
      move: (pixel) => {
        this.#camera.pan(last, pixel);
        last = pixel;
      },
    };
  }

  /** @param {Point} still One finger. @param {Point} from @param {Point} to The other. */
  #pinch(still, from, to) {
    const [before, after] = [between(still, from, 0.5), between(still, to, 0.5)];
    this.#camera.zoom(distance(still, to) / Math.max(distance(still, from), 1), this.#camera.toTable(before));
    this.#camera.pan(before, after);
  }

  /** A touchpad's pinch arrives as the wheel with Control. @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS);
    const toDouble = event.ctrlKey ? this.#feel.pinchToDouble : this.#feel.wheelToDouble;
    this.#camera.zoom(2 ** (-pixels / toDouble), this.#camera.toTable(pixelOf(event)));
  }
}

/** @param {MouseEvent} event @returns {Point} */
export function pixelOf(event) {
  return [event.clientX, event.clientY];
}
