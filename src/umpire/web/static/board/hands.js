/** What the mouse and fingers mean during play. A mouse previews by hovering; a finger previews by tapping. */

import { boardAt, MAP } from "./boards.js";
import { bearing, corners, distance, shifted } from "./geometry.js";
import { isOnHandle } from "./handle.js";
import { showBox, showCursor } from "./marks.js";

/** @import { Orders } from "./orders.js" */
/** @import { Drag, Press } from "./pointer.js" */
/** @import { Session } from "./session.js" */
/** @import { Piece, Point, Spot } from "./types.js" */

const MOUSE_PIXELS = 10;
const FINGER_PIXELS = 22;
const PUT_BACK_PIXELS = 5;
const [LEFT, RIGHT] = [0, 2];

export class Hands {
  #session;
  #table;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#table = session.table;
  }

  /** @param {Point} [pixel] */
  hover(pixel) {
    const onHandle = pixel && this.#isOnHandle(pixel, false);
    if (pixel) showCursor(null);
    this.#session.tool?.hover(pixel && !onHandle ? this.#spot(pixel) : undefined);
  }

  /** @param {Press} press */
  tap({ pixel, touch, shift, button }) {
    const { tool, grouping } = this.#session;
    const spot = this.#spot(pixel, touch);
    if (button === RIGHT) this.#session.cancel();
    if (button !== LEFT || (!touch && this.#isOnHandle(pixel, false))) return;
    const board = this.#table.board === MAP && !(touch && spot.piece) ? boardAt(spot.at) : undefined;
    if (board) this.#session.visit(board);
    else tool?.point(spot, { adding: shift || (grouping && Boolean(spot.piece)), careful: touch });
  }

  /** @param {Press} press @returns {Drag | undefined} */
  drag({ pixel, touch, shift, button }) {
    const { orders, ruler, grouping } = this.#session;
    const spot = this.#spot(pixel, touch);
    if (ruler.isOut) return button === LEFT && !touch ? this.#measure(spot) : undefined;
    if (!orders) return undefined;
    if (button === RIGHT) return this.#moveAndFace(orders, spot.at);
    if (button !== LEFT) return undefined;
    if (orders.pivot && this.#isOnHandle(pixel, touch))
      return this.#turn(orders, orders.pivot.at, !touch && !orders.held);
    if ((shift || grouping) && orders.selection.prompt.groups) return this.#box(orders, spot.at);
    if (orders.held?.end && distance(orders.held.end, spot.at) * this.#table.camera.scale < FINGER_PIXELS) {
      return this.#adjust(orders);
    }
    // A finger that lands only near a piece means to pan, unless that piece is already selected.
    const piece = spot.piece === orders.leader ? spot.piece : this.#spot(pixel).piece;
    return piece && orders.selection.canAct(piece.id) ? this.carry(orders, piece, pixel) : undefined;
  }

  /**
   * Drag a piece, and its group with it, to a place or on to a target. A block is held where it was grabbed.
   * @param {Orders} orders
   * @param {Piece} piece
   * @param {Point} [press] Where on the page, if it is taken from the table.
   * @returns {Drag}
   */
  carry(orders, piece, press) {
    const { selection } = orders;
    const { camera } = this.#table;
    const group = selection.ids.includes(piece.id) ? selection.ids : selection.bandOf(piece.id);
    orders.select([piece.id, ...group.filter((id) => id !== piece.id)]);
    const grip = piece.block && piece.at && press && { middle: piece.at, held: camera.toTable(press) };
    /** @param {Point} pixel @returns {Spot} */
    const landing = (pixel) => {
      const spot = this.#spot(pixel);
      const at = grip ? camera.onTable(shifted(grip.middle, grip.held, camera.toTable(pixel))) : spot.at;
      return selection.offerAt(spot) && !selection.isMoving(spot.piece) ? { ...spot, at } : { at };
    };
    const isPutBack = (/** @type {Point} */ pixel) =>
      grip ? distance(press, pixel) <= PUT_BACK_PIXELS : this.#spot(pixel).piece === piece;
    let isHeld = true;
    return {
      move: async (pixel) => {
        await selection.settled;
        if (isHeld) orders.hover(landing(pixel));
      },
      end: async (pixel) => {
        isHeld = false;
        await selection.settled;
        const spot = landing(pixel);
        if (isPutBack(pixel) || !camera.shows(pixel)) orders.drop();
        else if (selection.offerAt(spot)) orders.point(spot, { careful: Boolean(spot.piece) });
      },
      abandon: () => {
        isHeld = false;
        orders.drop();
      },
    };
  }

  /** @param {Orders} orders @param {Point} pivot @param {boolean} acts On letting go. @returns {Drag} */
  #turn(orders, pivot, acts) {
    return {
      move: (pixel) => orders.turnTo(bearing(pivot, this.#table.camera.toTable(pixel))),
      end: () => acts && orders.confirm(),
    };
  }

  /**
   * Press where the piece is to go, and drag the way that it is to face.
   * @param {Orders} orders
   * @param {Point} at
   */
  #moveAndFace(orders, at) {
    orders.holdAt(at);
    return orders.held && this.#turn(orders, at, orders.held.offer.gesture !== "template");
  }

  /**
   * Drag the end of the held gesture.
   * @param {Orders} orders
   * @returns {Drag}
   */
  #adjust(orders) {
    return {
      move: (pixel) => orders.held && orders.hold(orders.held.to({ at: this.#spot(pixel).at }, false)),
    };
  }

  /** @param {Orders} orders @param {Point} start @returns {Drag} */
  #box(orders, start) {
    const boxTo = (/** @type {Point} */ pixel) => corners([start, this.#spot(pixel).at]);
    return {
      move: (pixel) => showBox(boxTo(pixel)),
      end: (pixel) => {
        const boxed = this.#table.piecesWithin(boxTo(pixel)).map((piece) => piece.id);
        showBox(null);
        this.#session.setGrouping(false);
        orders.select(boxed.filter((id) => orders.selection.canAct(id)));
      },
      abandon: () => showBox(null),
    };
  }

  /** @param {Spot} start @returns {Drag} */
  #measure(start) {
    const { ruler } = this.#session;
    ruler.start(start);
    return {
      move: (pixel) => ruler.hover(this.#spot(pixel)),
      end: (pixel) => ruler.point(this.#spot(pixel)),
    };
  }

  /**
   * A piece under the handle comes first.
   * @param {Point} pixel
   * @param {boolean} touch
   */
  #isOnHandle(pixel, touch) {
    const { orders, ruler } = this.#session;
    const hidden = ruler.isOut || (!orders?.held && this.#spot(pixel).piece);
    return !hidden && isOnHandle(pixel, touch ? FINGER_PIXELS : MOUSE_PIXELS);
  }

  /** @param {Point} pixel @returns {Spot} */
  #spot(pixel, touch = false) {
    const { camera } = this.#table;
    const at = camera.toTable(pixel);
    return { at: camera.onTable(at), piece: this.#table.pieceAt(at, touch ? FINGER_PIXELS : MOUSE_PIXELS) };
  }
}
