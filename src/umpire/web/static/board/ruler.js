/** The ruler: range and line of sight between two points, as the server measures them. */

import { showCaption } from "./caption.js";
import { byId } from "./dom.js";
import { Latest } from "./latest.js";
import { showWaypoints } from "./marks.js";

/** @import { Seat } from "./seat.js" */
/** @import { Table } from "./table.js" */
/** @import { Point, Spot } from "./types.js" */

export class Ruler {
  isOut = false;
  /** @type {Point[]} The ends that have been fixed. */
  #ends = [];
  #readings = new Latest();
  #seat;
  #table;

  /** @param {Seat} seat @param {Table} table */
  constructor(seat, table) {
    this.#seat = seat;
    this.#table = table;
  }

  toggle() {
    this.isOut = !this.isOut;
    byId("ruler").ariaPressed = String(this.isOut);
    this.#fix([]);
    showCaption(this.isOut ? "Ruler: choose where to measure from." : "");
  }

  /** Start afresh from a spot. @param {Spot} spot */
  start(spot) {
    this.#fix([place(spot)]);
    showCaption("Ruler: choose where to measure to.");
  }

  /** @param {Spot} spot */
  point(spot) {
    if (this.#ends.length !== 1) return this.start(spot);
    this.hover(spot);
    this.#ends.push(place(spot));
    showWaypoints(this.#ends);
  }

  /** @param {Spot} [spot] */
  hover(spot) {
    const [start, end] = this.#ends;
    if (!spot || !start || end) return;
    this.#readings.ask(
      () => this.#seat.measure(start, place(spot)),
      (reading) => {
        this.#table.draw("plan", reading.figures);
        showCaption(reading.text);
      },
    );
  }

  /** @param {Point[]} ends */
  #fix(ends) {
    this.#ends = ends;
    this.#readings.forget();
    this.#table.draw("plan", []);
    showWaypoints(ends);
  }
}

/** @param {Spot} spot */
function place(spot) {
  return spot.piece?.at ?? spot.at;
}
