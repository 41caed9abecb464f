/** Turning the mouse and fingers into taps and drags for the tool in hand. Two fingers, and the wheel, move the map. */

import { byId, say } from "../board/dom.js";
import { between, distance } from "../board/geometry.js";
import { desk } from "./desk.js";
import { draft } from "./draft.js";
import { view } from "./view.js";

/** @import { Drag, Point, Tool } from "./types.js" */

const TAP_PIXELS = { mouse: 4, other: 9 };
const DOUBLE_MILLISECONDS = 400;

export class Pointer {
  #tool;
  /** @type {Map<number, Point>} */
  #down = new Map();
  /** Where a press began, until it turns into a drag. @type {Point | undefined} */
  #press;
  /** @type {Drag | undefined} */
  #drag;
  /** @type {{at: Point, time: number}} */
  #lastTap = { at: [0, 0], time: -Infinity };

  /** @param {() => Tool | undefined} tool */
  constructor(tool) {
    this.#tool = tool;
    const map = byId("map");
    map.addEventListener("pointerdown", (event) => this.#begin(event));
    map.addEventListener("pointermove", (event) => this.#move(event));
    map.addEventListener("pointerup", (event) => this.#end(event));
    map.addEventListener("pointercancel", (event) => this.#end(event));
    map.addEventListener("pointerleave", () => say("readout", ""));
    map.addEventListener("contextmenu", (event) => event.preventDefault());
    map.addEventListener("wheel", zoomByWheel, { passive: false });
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    if (document.activeElement?.closest("#panel")) /** @type {HTMLElement} */ (document.activeElement).blur();
    byId("map").setPointerCapture(event.pointerId);
    this.#down.set(event.pointerId, pixelOf(event));
    this.#drag?.cancel?.();
    this.#drag = undefined;
    this.#press = this.#down.size === 1 && event.button === 0 ? pixelOf(event) : undefined;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [from, to] = [this.#down.get(event.pointerId), pixelOf(event)];
    readOut(view.toTable(to));
    if (!from) return this.#tool()?.hover?.(view.toTable(to));
    if (this.#press) {
      if (distance(this.#press, to) < leeway(event)) return;
      this.#drag = this.#tool()?.drag?.(view.toTable(this.#press));
      this.#press = undefined;
    }
    const other = [...this.#down].find(([id]) => id !== event.pointerId)?.[1];
    this.#down.set(event.pointerId, to);
    if (this.#drag) this.#drag.move(view.toTable(to));
    else if (other) pinch(other, from, to);
    else view.camera.pan(from, to);
  }

  /** @param {PointerEvent} event */
  #end(event) {
    const [press, drag] = [this.#press, this.#drag];
    this.#down.delete(event.pointerId);
    this.#press = this.#drag = undefined;
    if (event.type === "pointercancel") return drag?.cancel?.();
    if (!press) return drag?.end?.();
    const { at, time } = this.#lastTap;
    const isDouble = event.timeStamp - time < DOUBLE_MILLISECONDS && distance(at, press) < 2 * leeway(event);
    this.#lastTap = { at: press, time: isDouble ? -Infinity : event.timeStamp };
    this.#tool()?.tap(view.toTable(press), isDouble);
  }
}

/** @param {MouseEvent} event @returns {Point} */
function pixelOf(event) {
  return [event.clientX, event.clientY];
}

/** @param {PointerEvent} event */
function leeway(event) {
  return event.pointerType === "mouse" ? TAP_PIXELS.mouse : TAP_PIXELS.other;
}

/** @param {Point} still @param {Point} from @param {Point} to */
function pinch(still, from, to) {
  const middle = between(still, to, 0.5);
  view.camera.zoom(distance(still, to) / (distance(still, from) || 1), view.camera.toTable(middle));
  view.camera.pan(between(still, from, 0.5), middle);
}

/** @param {WheelEvent} event */
function zoomByWheel(event) {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
  view.camera.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), view.camera.toTable(pixelOf(event)));
}

/** @param {Point} at */
function readOut([x, y]) {
  say("readout", draft.kit && desk.ground ? `${x.toFixed(1)}, ${y.toFixed(1)} ${view.measure}` : "");
}
