/** The tools that add to the map. The ruleset's palette says which terrain there is. */

import { addLink } from "./campaign.js";
import { button } from "./controls.js";
import { desk } from "./desk.js";
import { draft } from "./draft.js";
import { hexUnder, placeOf } from "./hexes.js";
import { trace } from "./marks.js";
import { append, freshName, listAt, placeNamed, setAt, valueAt, words } from "./paths.js";
import { Pen } from "./pen.js";
import { thingsAt } from "./things.js";
import { view } from "./view.js";

/** @import { Part, Path, Terrain, Thing, Tool } from "./types.js" */

const done = () => [button("Done", () => desk.set({ tool: null }))];

/** @param {Terrain} terrain */
export function terrainPen({ kind, width }) {
  return new Pen({
    id: kind,
    name: words(kind),
    isArea: !width,
    keep(points, isFreehand) {
      const curve = isFreehand && points.length > 2 ? { curved: true } : {};
      add(["table", "terrain"], { kind, ...curve, [width ? "line" : "area"]: points });
    },
  });
}

/** A road or a stream on hexes. @param {Terrain} terrain */
export function wayPen({ kind }) {
  return new Pen({
    id: kind,
    name: words(kind),
    isArea: false,
    keep(points) {
      const hexes = points.map(hexUnder).filter((hex, n, all) => hex !== all[n - 1]);
      add(["map", "terrain"], { kind, hexes });
    },
  });
}

export function zonePen() {
  const keep = (/** @type {unknown} */ area) => addNamed("Zone", "zones", { area });
  return new Pen({ id: "zone", name: "A zone to set up in", isArea: true, isStraight: true, overhang: 0, keep });
}

/** @param {Path} hill */
export function crestPen(hill) {
  return new Pen({
    id: "crest",
    name: "The crest",
    isArea: false,
    keep(points) {
      draft.change((data) => valueAt(data, hill) && setAt(data, [...hill, "crest"], points));
      desk.set({ tool: null });
    },
  });
}

/** @returns {Tool} */
export function objectiveStamp() {
  return {
    id: "objective",
    hint: () => "Tap where the objective is.",
    tap: (at) => addNamed("Objective", "objectives", { at: view.snapped(at, 0) }),
    buttons: done,
  };
}

/** Each tap puts down one of a line's units, on a line of its own. @param {Path} line */
export function placeByHand(line) {
  const { board } = valueAt(draft.data, line.slice(0, 4));
  if (draft.isCampaign) desk.turnTo(placeNamed(listAt(draft.data, ["boards"]), board));
  let path = line;
  /** @type {Tool} */
  const tool = {
    id: "place",
    hint: () => `Tap where the ${valueAt(draft.data, path)?.type ?? "unit"} stands.`,
    tap(at) {
      const { count = 1, ...one } = valueAt(draft.data, path) ?? {};
      const rest = count > 1 ? [{ ...one, ...(count > 2 && { count: count - 1 }) }] : [];
      const [number, placed] = [Number(path.at(-1)), { ...one, at: placeOf(view.snapped(at, 0)) }];
      if (one.type) draft.change((data) => listAt(data, path.slice(0, -1)).splice(number, 1, placed, ...rest));
      desk.select(path);
      path = path.with(-1, number + 1);
      if (!rest.length) desk.set({ tool: null });
    },
    buttons: done,
  };
  desk.set({ tool });
}

/** @returns {Tool} */
export function linker() {
  /** @type {Thing | undefined} */
  let first;
  return {
    id: "link",
    hint: () =>
      first ? `Tap the board that the road from ${first.part.name} leads to.` : "Tap the first of two boards.",
    tap(at) {
      const board = thingsAt(at, 0).find(({ type }) => type === "board");
      if (first && board && board.part.name !== first.part.name) {
        desk.select(addLink(first.part.name, board.part.name));
        desk.set({ tool: null });
      }
      first = board;
      desk.set();
    },
    marks: () => (first?.outline ? [trace(first.outline, true, "pen filled")] : []),
    buttons: done,
  };
}

/** @param {Path} list @param {Part} part */
function add(list, part) {
  desk.select(draft.change((data) => append(data, [...(desk.ground ?? []), ...list], part)));
}

/** @param {string} stem @param {string} list @param {Part} part */
function addNamed(stem, list, part) {
  add([list], { name: freshName(stem, listAt(draft.data, [...(desk.ground ?? []), list])), ...part });
  desk.set({ tool: null });
}
