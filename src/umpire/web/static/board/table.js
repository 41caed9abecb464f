/** The map and the pieces on it, as the server drew them. */

import { grounds } from "./boards.js";
import { Camera } from "./camera.js";
import { byId, drawing } from "./dom.js";
import { facts } from "./facts.js";
import { isOn } from "./footprint.js";
import { along, between, clamp, corners, distance, isWithin, turnBetween } from "./geometry.js";
import { animate } from "./motion.js";

/** @import { Figure, Piece, Placed, Point, Scene } from "./types.js" */

const COUNTER_PIXELS = { tooSmall: 13, legible: 18, ample: 26 };
const STAND_AS_COUNTER = 0.8; // a stand is as legible as a counter this share of its size

/** @param {Piece | undefined} piece @returns {piece is Placed} */
export function isPlaced(piece) {
  return Boolean(piece?.at);
}

export class Table {
  camera = new Camera(facts.extent ?? [1, 1]);
  /** @type {Map<string, Piece>} */
  pieces = new Map();
  /** @type {string | null} */
  board = null;
  /** @type {Figure[]} */
  #figures = [];
  /** @type {Map<string, SVGGElement>} */
  #counters = new Map();

  /** Blocks come first, since a counter may lie on one. */
  get placed() {
    return [...this.pieces.values()].filter(isPlaced).sort((a, b) => Number(!a.block) - Number(!b.block));
  }

  /** Those of some pieces that are on the table. @param {string[]} ids */
  find(ids) {
    return ids.map((id) => this.pieces.get(id)).filter(isPlaced);
  }

  /** @param {Scene} scene */
  show(scene) {
    if (scene.board !== this.board) this.#lay(scene.board);
    const before = this.pieces;
    this.pieces = new Map(scene.pieces.map((piece) => [piece.id, piece]));
    this.#counters = new Map(
      this.placed.map((piece) => {
        const kept = before.get(piece.id)?.svg === piece.svg && this.#counters.get(piece.id);
        return [piece.id, stand(kept || drawing(piece, { "data-piece": piece.id }), piece.at)];
      }),
    );
    byId("pieces").replaceChildren(...this.#counters.values());
    this.#figures = scene.figures;
    const clashes = scene.figures.filter((figure) => figure.style === "clash");
    const scenery = scene.figures.filter((figure) => !clashes.includes(figure));
    this.draw("scenery", scenery);
    this.draw("clashes", clashes);
  }

  /** @param {string | null} board */
  #lay(board) {
    const ground = board === null ? undefined : grounds.get(board);
    if (!ground) return;
    this.board = board;
    byId("ground").innerHTML = ground.svg;
    byId("clip").setAttribute("width", String(ground.extent[0]));
    byId("clip").setAttribute("height", String(ground.extent[1]));
    this.draw("action", []);
    this.camera.turnTo(ground.extent);
  }

  /** @param {"scenery" | "clashes" | "overlay" | "plan" | "action"} layer @param {Figure[]} figures */
  draw(layer, figures) {
    byId(layer).replaceChildren(...figures.map((figure) => drawing(figure, { "data-style": figure.style })));
  }

  /** @param {Piece[]} ghosts */
  showGhosts(ghosts) {
    byId("ghosts").replaceChildren(...ghosts.filter(isPlaced).map((ghost) => stand(drawing(ghost), ghost.at)));
  }

  /**
   * On the way, a block turns to the facing that it has `after`.
   * @param {Record<string, Point[]>} paths
   * @param {number} milliseconds
   * @param {Scene | Promise<Scene>} after
   */
  async glide(paths, milliseconds, after) {
    const moving = [...this.#counters].filter(([id]) => paths[id]?.length > 1);
    if (!moving.length) return;
    const blocks = this.find(moving.map(([id]) => id)).filter((piece) => piece.block);
    const ends = blocks.length ? (await after).pieces : [];
    const turns = new Map(blocks.map((block) => [block.id, turnOf(block, ends)]));
    await animate(milliseconds, (share) => {
      for (const [id, counter] of moving) stand(counter, along(paths[id], share), (turns.get(id) ?? 0) * share);
    });
  }

  /**
   * The nearest piece that covers a point, or is within `pixels` of it. Only a counter on top hides a block.
   * @param {Point} at
   * @param {number} pixels
   */
  pieceAt(at, pixels) {
    const near = this.placed
      .filter((piece) => isOn(piece, at, pixels / this.camera.scale))
      .sort((a, b) => distance(a.at, at) - distance(b.at, at));
    const covering = near.filter((piece) => isOn(piece, at));
    const block = covering.find((piece) => piece.block);
    return block ? (covering.find((piece) => !piece.block) ?? block) : near[0];
  }

  /** @param {[Point, Point]} box */
  piecesWithin(box) {
    return this.placed.filter((piece) => isWithin(piece.at, box));
  }

  /** The whole table; or, if most counters would be too small to read, a side's own part. @param {number | null} side */
  lookFrom(side) {
    this.camera.showAll();
    const radii = [...this.pieces.values()].map(({ radius, block }) => radius * (block ? STAND_AS_COUNTER : 1));
    const width = 2 * radii.sort((a, b) => a - b)[Math.floor(radii.length / 2)];
    const points = [...this.placed.filter((piece) => piece.side === side).map(({ at }) => at), ...this.zonesOf(side)];
    if (points.length && width * this.camera.scale < COUNTER_PIXELS.tooSmall) {
      this.camera.frame(points, [COUNTER_PIXELS.legible / width, COUNTER_PIXELS.ample / width]);
    }
  }

  /** @param {number | null} side */
  async showZonesOf(side) {
    const points = this.zonesOf(side);
    if (points.length) await this.camera.follow([between(...corners(points), 0.5)]);
  }

  /** Bring into view the ground where a piece in the tray may be put. @param {Figure[]} overlay */
  showReach(overlay) {
    const [from, to] = overlay.find((figure) => figure.style === "reach")?.corners ?? [];
    const [x, y] = this.camera.center;
    if (from && to) this.camera.follow([[clamp(x, from[0], to[0]), clamp(y, from[1], to[1])]]);
  }

  /** A path in the scene itself is a move that is waiting for an answer. */
  async showMover() {
    const points = this.#figures.filter((figure) => figure.style === "path").flatMap((path) => path.corners);
    if (points.length) await this.camera.follow(points);
  }

  /** The corners of the zones that a side is setting up in. @param {number | null} side */
  zonesOf(side) {
    const zones = this.#figures.filter((figure) => figure.style === "zone" && figure.side === side);
    return zones.flatMap((zone) => zone.corners);
  }
}

/** A block that changes its shape does not turn. @param {Piece} piece @param {Piece[]} ends */
function turnOf({ id, block, facing }, ends) {
  const end = ends.find((other) => other.id === id && other.block?.width === block?.width);
  return turnBetween(facing ?? 0, end?.facing ?? facing ?? 0);
}

/** @param {SVGGElement} counter @param {Point} at */
function stand(counter, [x, y], turn = 0) {
  counter.setAttribute("transform", `translate(${x} ${y})${turn ? ` rotate(${turn})` : ""}`);
  return counter;
}
