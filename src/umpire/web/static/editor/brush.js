/** The tools that paint hexes with terrain, a zone or an objective, and the one that rubs terrain out. */

import { button } from "./controls.js";
import { desk } from "./desk.js";
import { draft } from "./draft.js";
import { blockBetween, blocksOf, hexesAlong, hexesIn, hexUnder } from "./hexes.js";
import { around } from "./marks.js";
import { append, freshName, isSamePath, listAt, removeAt, setAt, valueAt, words } from "./paths.js";
import { selected, terrainOf, things, titleOf } from "./things.js";

/** @import { Drag, Part, Point, Terrain, Thing, Tool } from "./types.js" */

/**
 * @typedef {object} Paint
 * @property {string} id
 * @property {() => string} hint
 * @property {(hexes: Set<string>) => void} apply
 * @property {() => HTMLElement[]} buttons
 */

/** A stroke changes the scenario once it ends, so that it is one step to undo. @implements {Tool} */
class Brush {
  #paint;
  /** @type {Set<string>} */
  #stroke = new Set();
  #isBox = false;

  /** @param {Paint} paint */
  constructor(paint) {
    this.id = paint.id;
    this.hint = paint.hint;
    this.#paint = paint;
  }

  /** @param {Point} at */
  tap(at) {
    this.#stroke = new Set(hexesAlong(at, at));
    this.#finish();
  }

  /** @param {Point} from @returns {Drag} */
  drag(from) {
    let last = from;
    return {
      move: (to) => {
        const box = blockBetween(hexUnder(from), hexUnder(to));
        this.#show(this.#isBox ? hexesIn([box]) : [...this.#stroke, ...hexesAlong(last, to)]);
        last = to;
      },
      abandon: () => this.#show([]),
      end: () => this.#finish(),
    };
  }

  buttons() {
    const box = () => {
      this.#isBox = !this.#isBox;
      desk.set();
    };
    return [...this.#paint.buttons(), button("Box", box, { "aria-pressed": this.#isBox })];
  }

  marks() {
    return [around(this.#stroke, "halo"), around(this.#stroke, "pen filled")];
  }

  #finish() {
    if (this.#stroke.size) this.#paint.apply(this.#stroke);
    this.#show([]);
  }

  /** @param {string[]} hexes */
  #show(hexes) {
    this.#stroke = new Set(hexes);
    desk.set();
  }
}

/** A stroke adds to the like terrain that it starts on, or else to what is selected. @param {Terrain} terrain */
export function terrainBrush({ kind, layer, levels = 0 }) {
  let level = 1;
  /** @param {Thing | undefined} thing */
  const isLike = (thing) => thing?.part.kind === kind && (thing.part.level ?? 1) === level;
  /** @param {Thing} thing */
  const givesWay = ({ part }) => terrainOf(part.kind)?.layer === layer && (part.level ?? 1) >= level;
  const raise = () => {
    level = (level % levels) + 1;
    desk.set();
  };
  return new Brush({
    id: kind,
    hint: () => `${words(kind)}: tap or drag over hexes.`,
    buttons: () => [...(levels ? [button(`Level ${level}`, raise)] : []), ...another(isLike(selected()))],
    apply(hexes) {
      const [first] = hexes;
      const own = [...things().filter((thing) => thing.hexes?.includes(first)), selected()].find(isLike);
      const rivals = things().filter((thing) => givesWay(thing) && !isSamePath(thing.path, own?.path ?? null));
      const fresh = { kind, ...(level > 1 && { level }) };
      paint(["map", "terrain"], own, fresh, hexes, rivals);
    },
  });
}

/** @param {"zone" | "objective"} type */
export function placeBrush(type) {
  const inHand = () => (selected()?.type === type ? selected() : undefined);
  return new Brush({
    id: type,
    hint: () => `${titleOf(inHand()?.part ?? { name: `A new ${type}` })}: tap or drag over hexes.`,
    buttons: () => another(Boolean(inHand())),
    apply(hexes) {
      const name = freshName(words(type), listAt(draft.data, [`${type}s`]));
      paint([`${type}s`], inHand(), { name }, hexes, []);
    },
  });
}

/** It rubs out of what is selected, or else out of all the terrain that is painted. */
export function eraser() {
  const inHand = () => (selected()?.hexes ? selected() : undefined);
  const everything = () => things().filter(({ type, hexes }) => type === "terrain" && hexes);
  return new Brush({
    id: "erase",
    hint: () => `Rub out ${titleOf(inHand()?.part ?? { name: "terrain" })}: tap or drag over hexes.`,
    buttons: () => (inHand() ? [button("All terrain", () => desk.select(null))] : []),
    apply(hexes) {
      const own = inHand();
      const gone = draft.change((data) => rubOut(data, own ? [own] : everything(), hexes));
      if (gone) desk.select(null);
    },
  });
}

/** @param {string[]} list @param {Thing | undefined} own @param {Part} fresh @param {Set<string>} hexes @param {Thing[]} rivals */
function paint(list, own, fresh, hexes, rivals) {
  const path = draft.change((data) => {
    const part = valueAt(data, own?.path ?? append(data, list, fresh));
    part.hexes = blocksOf([...(own?.hexes ?? []), ...hexes]);
    rubOut(data, rivals, hexes);
    return [...list, listAt(data, list).indexOf(part)];
  });
  desk.select(path);
}

/** What loses its last hex is removed. @param {Part} data @param {Thing[]} painted @param {Set<string>} hexes @returns {boolean} Was any? */
function rubOut(data, painted, hexes) {
  const touched = painted.filter((thing) => thing.hexes?.some((hex) => hexes.has(hex)));
  const rests = touched.map(({ path, hexes: own = [] }) => ({ path, rest: own.filter((hex) => !hexes.has(hex)) }));
  for (const { path, rest } of rests.toReversed()) {
    if (rest.length) setAt(data, [...path, "hexes"], blocksOf(rest));
    else removeAt(data, path);
  }
  return rests.some(({ rest }) => !rest.length);
}

/** @param {boolean} isAdding */
function another(isAdding) {
  return isAdding ? [button("New", () => desk.select(null))] : [];
}
