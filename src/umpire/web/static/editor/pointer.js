/** Passing taps and drags to the tool in hand, as points of the table. Any other button moves the map. */

import { byId, say } from "../board/dom.js";
import { distance } from "../board/geometry.js";
import { Pointer, pixelOf } from "../board/pointer.js";
import { desk } from "./desk.js";
import { draft } from "./draft.js";
import { grid, hexesAlong } from "./hexes.js";
import { toolInHand } from "./toolbar.js";
import { view } from "./view.js";

/** @import { Drag, Press } from "../board/pointer.js" */
/** @import { Point } from "./types.js" */

/** Drawing needs smaller drags than play does. */
const FEEL = { slop: { mouse: 4, pen: 9, touch: 9 }, wheelToDouble: 350, pinchToDouble: 70 };
const DOUBLE_MILLISECONDS = 400;

/** @type {{at: Point, time: number}} */
let lastTap = { at: [0, 0], time: -Infinity };

export function listenToPointer() {
  byId("map").addEventListener("pointerdown", leavePanel);
  byId("map").addEventListener("pointermove", readOut);
  byId("map").addEventListener("pointerleave", () => say("readout", ""));
  new Pointer(view.camera, { tap, drag, hover: (pixel) => pixel && toolInHand()?.hover?.(view.toTable(pixel)) }, FEEL);
}

/** @param {Press} press @param {number} time */
function tap({ pixel, button, slop }, time) {
  if (button) return;
  const isDouble = time - lastTap.time < DOUBLE_MILLISECONDS && distance(lastTap.at, pixel) < 2 * slop;
  lastTap = { at: pixel, time: isDouble ? -Infinity : time };
  toolInHand()?.tap(view.toTable(pixel), isDouble);
}

/** @param {Press} press @returns {Drag | undefined} */
function drag({ pixel, button }) {
  const begun = button ? undefined : toolInHand()?.drag?.(view.toTable(pixel));
  return begun && { ...begun, move: (to) => begun.move(view.toTable(to)) };
}

function leavePanel() {
  if (document.activeElement?.closest("#panel")) /** @type {HTMLElement} */ (document.activeElement).blur();
}

/** @param {PointerEvent} event */
function readOut(event) {
  const [x, y] = view.toTable(pixelOf(event));
  if (grid()) say("readout", hexesAlong([x, y], [x, y])[0] ?? "");
  else say("readout", draft.kit && desk.ground ? `${x.toFixed(1)}, ${y.toFixed(1)} ${view.measure}` : "");
}
