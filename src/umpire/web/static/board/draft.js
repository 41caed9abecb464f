/** A gesture in the making. A draft never changes: each step makes a new one. */

import { distance } from "./geometry.js";
import { isForPieces } from "./selection.js";

/** @import { Gesture, Offer, Point, Spot } from "./types.js" */

export class Draft {
  /** @param {Offer} offer @param {string[]} picked @param {Point[]} points */
  constructor(offer, picked = [], points = []) {
    this.offer = offer;
    this.picked = picked;
    this.points = points;
  }

  get end() {
    return this.points.at(-1);
  }

  /**
   * With a piece picked or dropped, or a new end.
   * @param {Spot} spot
   * @param {boolean} keepEnd As a waypoint.
   */
  to({ at, piece }, keepEnd) {
    const { offer, picked, points } = this;
    if (piece && offer.gesture === "choose") {
      const others = picked.filter((id) => id !== piece.id);
      return new Draft(offer, others.length < picked.length ? others : [...picked, piece.id]);
    }
    if (piece && isForPieces(offer)) return new Draft(offer, [piece.id]);
    const waypoints = offer.gesture === "path" ? points.slice(0, keepEnd ? undefined : -1) : [];
    return new Draft(offer, [], [...waypoints, at]);
  }

  /**
   * Does a spot say the same again?
   * @param {Spot} spot
   * @param {number} within
   */
  isRepeatedBy({ at, piece }, within) {
    if (this.end) return distance(this.end, at) <= within;
    return this.offer.gesture === "pick" && this.picked[0] === piece?.id;
  }

  /** @param {string[]} selected @param {number | null} angle @returns {Gesture} */
  gesture(selected, angle) {
    const { offer, picked, points } = this;
    const usual = offer.gesture === "template" ? 0 : null;
    return { offer: offer.id, selected, picked, points, angle: this.end ? (angle ?? usual) : null };
  }
}
