/** The tool that is in hand when no other is: it selects things, moves them and drags their points. */

import { byId } from "../board/dom.js";
import { ahead, bearing, between, clamp, corners, distance } from "../board/geometry.js";
import { moveBoard, removeBoard } from "./campaign.js";
import { button } from "./controls.js";
import { desk } from "./desk.js";
import { draft, kit } from "./draft.js";
import { carried, stepped } from "./hex_moves.js";
import { centerOf, cornerAt, endsOf, grid, hexUnder, placeOf } from "./hexes.js";
import { knob, trace } from "./marks.js";
import { append, freshName, isSamePath, listAt, removeAt, setAt } from "./paths.js";
import { curveThrough, legs, moved, roundedTo } from "./shapes.js";
import { covers, facingOf, isWay, selected, thingsAt } from "./things.js";
import { view } from "./view.js";

/** @import { Drag, Part, Point, Thing, Tool } from "./types.js" */
/** @typedef {{at: Point, look: "corner" | "between" | "turn" | "rim", run: string, number: number}} Handle */

const RUNS = ["area", "line", "crest", "hexes"];
const LEAST_LEG_PIXELS = 36;
/** @type {Record<string, Point>} */
const NUDGES = { ArrowLeft: [-0.5, 0], ArrowRight: [0.5, 0], ArrowUp: [0, -0.5], ArrowDown: [0, 0.5] };
const HINTS = {
  terrain: "Drag it, or one of its points. Drag a small dot to add a point.",
  zone: "Drag it, or one of its points. Choose who sets up here under Forces.",
  objective: "Drag it, or drag the dot on its rim to change its size.",
  unit: "Drag it. If it has a front, drag the dot to turn it.",
  board: "Drag it to move it. Tap it twice to draw its table.",
  link: "Set the turns that this road takes in the panel.",
};

/** @type {Tool} */
export const reshaping = {
  id: "select",
  hint() {
    const thing = selected();
    if (thing?.type === "unit" && !thing.at) return "Its player places it in its zone, unless you place it by hand.";
    if (thing?.hexes) return "Drag it. To change its hexes, take its tool or Erase.";
    if (thing) return HINTS[thing.type];
    return desk.ground
      ? "Choose a tool and draw on the table, or tap something to change it."
      : "Tap a board or a road.";
  },
  tap(at, isDouble) {
    const [thing, handle] = [selected(), handleAt(at)];
    if (thing && handle?.look === "corner") {
      desk.set({ corner: handle });
      if (isDouble) removeCorner(thing);
    } else if (thing?.type === "board" && isDouble) desk.turnTo(Number(thing.path[1]));
    else selectNextAt(at);
  },
  drag(from) {
    const [thing, handle, top] = [selected(), handleAt(from), thingsAt(from, view.slack)[0]];
    if (thing && handle) return dragHandle(thing, handle);
    if (top?.at || top?.type === "board") desk.select(top.path);
    const held = selected();
    if (!held || held.type === "link" || !covers(held, from, view.slack)) return undefined;
    return held.type === "board" ? dragBoard(held, from) : dragWhole(held, from);
  },
  buttons() {
    const thing = selected();
    if (!thing) return [];
    if (desk.corner) return canLoseCorner(thing) ? [button("Remove point", () => removeCorner(thing))] : [];
    const copying = thing.type === "link" || thing.type === "board" ? [] : [button("Copy", () => copy(thing))];
    return [...copying, button("Delete", () => remove(thing))];
  },
  press(key) {
    const thing = selected();
    if (thing && key in NUDGES) nudge(thing, NUDGES[key]);
    else if (thing && ["Delete", "Backspace"].includes(key)) (desk.corner ? removeCorner : remove)(thing);
    else if (key === "Escape") desk.select(null);
    else return false;
    return true;
  },
  marks() {
    const thing = selected();
    if (!thing) return [];
    const { crest = [], curved } = thing.part;
    const isHeld = (/** @type {Handle} */ { look, run, number }) =>
      look === "corner" && run === desk.corner?.run && number === desk.corner.number;
    return [
      trace(curved === true ? curveThrough(crest, false) : crest, false, "selected"),
      ...handlesOf(thing).map((handle) => knob(handle.at, isHeld(handle) ? "held" : handle.look)),
    ];
  },
};

/** Tapping again goes down through whatever overlaps there. @param {Point} at */
function selectNextAt(at) {
  const pile = thingsAt(at, view.slack);
  desk.select(pile[(pile.findIndex(({ path }) => isSamePath(path, desk.selection)) + 1) % pile.length]?.path);
}

/** @param {Thing} thing @returns {Handle[]} */
function handlesOf(thing) {
  const { at, type, reach, part } = thing;
  if (!at) return RUNS.flatMap((run) => runHandles(part, run));
  const facing = type === "unit" ? facingOf(thing) : 90;
  if (facing === undefined) return [];
  const out = type === "unit" ? 1.5 * reach + 2 * view.slack : reach;
  return [{ at: ahead(at, facing, out), look: type === "unit" ? "turn" : "rim", run: "", number: 0 }];
}

/** @param {Part} part @param {string} run @returns {Handle[]} */
function runHandles(part, run) {
  /** @type {Point[]} */
  const points = grid() ? (isWay(part) ? runOf(part, run).map(centerOf) : []) : runOf(part, run);
  const curve = part.curved === true && points.length > 2 ? curveThrough(points, run === "area") : undefined;
  /** @type {Handle[]} */
  const middles = legs(points, run === "area").flatMap(([a, b], n) =>
    distance(a, b) < LEAST_LEG_PIXELS * view.pixel
      ? []
      : [{ at: curve?.[4 * n + 2] ?? between(a, b, 0.5), look: "between", run, number: n + 1 }],
  );
  return [...middles, ...points.map((at, number) => /** @type {Handle} */ ({ at, look: "corner", run, number }))];
}

/** Its points or its hexes, in order. @param {Part} part @param {string} run @returns {any[]} */
function runOf(part, run) {
  return run === "hexes" ? endsOf(part.hexes ?? []) : (part[run] ?? []);
}

/** @param {Point} at */
function handleAt(at) {
  const thing = selected();
  const near = (thing ? handlesOf(thing) : []).filter((handle) => distance(handle.at, at) <= 1.3 * view.slack);
  return near.sort((a, b) => distance(a.at, at) - distance(b.at, at))[0];
}

/** @param {Thing} thing @param {Handle} handle @returns {Drag} */
function dragHandle({ path, part, type, at }, { look, run, number }) {
  const group = Symbol();
  /** @param {Point} to @returns {[string, unknown]} */
  const pulled = (to) => {
    if (at && grid()) return ["facing", cornerAt(bearing(at, to))];
    if (at && look === "turn") return ["facing", (Math.round(bearing(at, to) / 5) * 5) % 360];
    if (at) return ["radius", Math.max(Math.round(distance(at, to) * 2) / 2, 0.5)];
    const point = view.snapped(to, type === "zone" ? 0 : undefined);
    return [run, runOf(part, run).toSpliced(number, Number(look === "corner"), placeOf(point))];
  };
  desk.set({ corner: null });
  return {
    move(to) {
      const [key, value] = pulled(to);
      draft.change((data) => setAt(data, [...path, key], value), group);
    },
  };
}

/** @param {Thing} thing @param {Point} from @returns {Drag} */
function dragWhole(thing, from) {
  const group = Symbol();
  return {
    move(to) {
      const by = roundedTo([to[0] - from[0], to[1] - from[1]], 10);
      const part = grid() ? carried(thing, hexUnder(from), hexUnder(to)) : shifted(thing, by);
      if (part) draft.change((data) => setAt(data, thing.path, part), group);
    },
  };
}

/** The map is drawn again only once the board is put down. @param {Thing} board @param {Point} from @returns {Drag} */
function dragBoard({ path, outline = [] }, from) {
  const [across, down] = kit().cell.map((length) => length / 100);
  /** @type {Point} */
  let by = [0, 0];
  const ghost = trace([], true, "pen");
  return {
    move(to) {
      by = roundedTo([(to[0] - from[0]) / across, (to[1] - from[1]) / down], 2);
      const there = outline.map((at) => moved(at, [by[0] * across, by[1] * down]));
      ghost.setAttribute("d", trace(there, true, "").getAttribute("d") ?? "");
      byId("stroke").append(ghost);
    },
    abandon: () => ghost.remove(),
    end() {
      ghost.remove();
      moveBoard(Number(path[1]), by);
    },
  };
}

/** A thing's data, moved as far as keeps its middle on the table. @param {Thing} thing @param {Point} by */
function shifted(thing, by) {
  if (grid()) return { ...stepped(thing, by) };
  const { part, at, outline } = thing;
  const middle = at ?? between(...corners(outline?.length ? outline : [[0, 0]]), 0.5);
  const [x, y] = middle.map((n, axis) => clamp(by[axis], Math.min(-n, 0), Math.max(view.size[axis] - n, 0)));
  const runs = RUNS.filter((run) => part[run]).map((run) => [
    run,
    part[run].map((/** @type {Point} */ point) => moved(point, [x, y])),
  ]);
  return { ...part, ...Object.fromEntries(runs), ...(at && { at: moved(at, [x, y]) }) };
}

/** @param {Thing} thing @param {Point} by */
function nudge(thing, by) {
  if (thing.type === "board") moveBoard(Number(thing.path[1]), by);
  else if (desk.corner && !grid()) nudgeCorner(thing, desk.corner, by);
  else draft.change((data) => setAt(data, thing.path, shifted(thing, by)), `nudge ${thing.path}`);
}

/** @param {Thing} thing @param {{run: string, number: number}} corner @param {Point} by */
function nudgeCorner({ path, part }, { run, number }, by) {
  const where = [...path, run, number];
  draft.change((data) => setAt(data, where, moved(part[run][number], by)), `nudge ${where}`);
}

/** @param {Thing} thing */
function copy(thing) {
  const [list, twin] = [thing.path.slice(0, -1), shifted(thing, [2, 2])];
  if (thing.type === "terrain") delete twin.name;
  if (twin.name) twin.name = freshName(twin.name, listAt(draft.data, list));
  desk.select(draft.change((data) => append(data, list, twin)));
}

/** @param {Thing} thing */
function remove({ type, path }) {
  if (type === "board") removeBoard(Number(path[1]));
  else draft.change((data) => removeAt(data, path, type === "unit"));
  desk.select(null);
}

/** @param {Thing} thing */
function canLoseCorner({ part }) {
  const run = desk.corner?.run ?? "";
  return runOf(part, run).length > (run === "area" ? 3 : 2);
}

/** @param {Thing} thing */
function removeCorner(thing) {
  const corner = desk.corner;
  if (!corner || !canLoseCorner(thing)) return;
  const rest = runOf(thing.part, corner.run).toSpliced(corner.number, 1);
  draft.change((data) => setAt(data, [...thing.path, corner.run], rest));
  desk.set({ corner: null });
}
