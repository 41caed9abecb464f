/** Playing by keyboard. The arrows move a cursor that hovers as a mouse does, and Enter clicks. */

import { MAP } from "./boards.js";
import { byId } from "./dom.js";
import { ahead, distance } from "./geometry.js";
import { showCursor } from "./marks.js";

/** @import { Session } from "./session.js" */
/** @import { Piece, Point, Spot } from "./types.js" */

const STEP = { usual: 100, fine: 20 };
/** @type {Record<string, number>} */
const ARROWS = { arrowup: 0, arrowright: 90, arrowdown: 180, arrowleft: 270 };

export class Keys {
  /** @type {Spot | undefined} */
  #cursor;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    byId("map").addEventListener("pointermove", () => {
      this.#cursor = undefined;
    });
  }

  /**
   * What a key does, if anything.
   * @param {KeyboardEvent} event
   * @returns {(() => unknown) | undefined}
   */
  meaning({ key: typed, shiftKey, ctrlKey, metaKey, target }) {
    const session = this.#session;
    const key = typed.toLowerCase();
    const way = shiftKey ? -1 : 1;
    const onMap = target === byId("map") || target === document.body;
    /** @type {Record<string, () => unknown>} */
    const withControl = { z: () => session.undo(), enter: () => this.#endPhase() };
    /** @type {Record<string, () => unknown>} */
    const anywhere = {
      n: () => this.#nextPiece(way),
      t: () => this.#nextTarget(way),
      a: () => this.#selectAll(),
      q: () => session.orders?.turnBy(-1),
      e: () => session.orders?.turnBy(1),
      u: () => session.undo(),
      b: () => this.#nextBoard(way),
      m: () => session.table.board !== null && session.visit(MAP),
      r: () => session.toggleRuler(),
      h: () => session.hinter.toggle(),
      v: () => session.advisor.toggle(),
      escape: () => session.cancel(),
    };
    if (key !== "escape" && byId("form").contains(/** @type {Node} */ (target))) return undefined;
    if (ctrlKey || metaKey) return withControl[key];
    if (key in ARROWS && !byId("log").contains(/** @type {Node} */ (target))) {
      return () => this.#step(ARROWS[key], shiftKey ? STEP.fine : STEP.usual);
    }
    return onMap && key === "enter" ? () => this.#enter(shiftKey) : anywhere[key];
  }

  /** @param {number} way */
  #nextPiece(way) {
    const { orders } = this.#session;
    const piece = orders && this.#after(orders.leader, orders.selection.prompt.pieces, way);
    if (!piece) return;
    orders.select(orders.selection.bandOf(piece.id));
    this.#place({ at: piece.at ?? this.#start(), piece: piece.at ? piece : undefined });
  }

  /** @param {number} way */
  async #nextTarget(way) {
    const { orders } = this.#session;
    await orders?.selection.settled;
    const piece = orders && this.#after(this.#cursor?.piece, orders.selection.targets, way);
    if (piece) this.#place({ at: piece.at ?? this.#start(), piece });
  }

  /** @param {number} way */
  #nextBoard(way) {
    const boards = [...document.querySelectorAll("#boards button")].map((tab) => tab.getAttribute("data-board") ?? MAP);
    const next = boards.at((boards.indexOf(this.#session.table.board ?? MAP) + way) % boards.length);
    if (next !== undefined) this.#session.visit(next);
  }

  #selectAll() {
    const { orders, table } = this.#session;
    if (!orders?.selection.prompt.groups) return;
    orders.select(table.find(orders.selection.prompt.pieces).map((piece) => piece.id));
    this.#place({ at: orders.leader?.at ?? this.#start(), piece: orders.leader });
  }

  /** @param {Piece | undefined} piece @param {string[]} ids @param {number} way */
  #after(piece, ids, way) {
    const place = ids.indexOf(piece?.id ?? "");
    const next = place < 0 ? Math.min(way, 0) : (place + way) % ids.length;
    return this.#session.table.pieces.get(ids.at(next) ?? "");
  }

  /** @param {number} angle @param {number} length */
  #step(angle, length) {
    const { table, orders } = this.#session;
    const at = table.camera.onTable(ahead(this.#start(), angle, length));
    const piece = table.pieceAt(at, 0);
    const isGround = piece && orders?.selection.isMoving(piece) && distance(at, piece.at) > 0;
    this.#place({ at, piece: isGround ? undefined : piece });
  }

  /** @returns {Point} */
  #start() {
    const { table, orders } = this.#session;
    return this.#cursor?.at ?? orders?.leader?.at ?? table.camera.onTable(table.camera.center);
  }

  /** @param {Spot} spot */
  #place(spot) {
    this.#cursor = spot;
    byId("map").focus();
    showCursor(spot.at);
    this.#session.table.camera.follow([spot.at]);
    this.#session.tool?.hover(spot);
  }

  /** Enter confirms a held gesture, unless the cursor has more to add to it. @param {boolean} adding */
  #enter(adding) {
    const { orders, tool, table } = this.#session;
    const piece = table.pieces.get(this.#cursor?.piece?.id ?? "");
    const turnsInPlace = orders?.held?.end && piece && piece === orders.leader;
    if (!this.#cursor || turnsInPlace || orders?.hint) return orders?.confirm();
    return tool?.point({ at: this.#cursor.at, piece }, { adding });
  }

  #endPhase() {
    const { orders } = this.#session;
    const ending = orders?.selection.choices.offers.find((offer) => offer.ends);
    return orders?.held || orders?.hint ? orders.confirm() : ending && orders?.take(ending);
  }
}
