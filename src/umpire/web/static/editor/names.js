/** Where one part of a scenario names another: what it may name, and following a change of name. */

import { kit, schema } from "./draft.js";
import { isSameName, isSamePath, listAt, placeNamed, setAt, valueAt } from "./paths.js";

/** @import { Part, Path, Schema } from "./types.js" */

/** @type {Record<string, string>} */
const NAMED_AS = { sides: "side", zones: "zone", boards: "board", formations: "formation", objectives: "objective" };

/** @param {any} value @param {Schema} shape @param {(part: Part, shape: Schema, path: Path) => void} visit @param {Path} path */
export function eachPart(value, shape, visit, path = []) {
  if (shape.items && Array.isArray(value)) {
    for (const [n, item] of value.entries()) eachPart(item, shape.items, visit, [...path, n]);
  } else if (shape.properties && value) {
    visit(value, shape, path);
    for (const key in shape.properties) eachPart(value[key], shape.properties[key], visit, [...path, key]);
  }
}

/** What the value at a path may name. @param {Part} data @param {string[]} kinds @param {Path} path @returns {string[]} */
export function choicesOf(data, kinds, path) {
  return kinds.flatMap((kind) => {
    if (kind === "unit") return kit().recruits.map(({ name }) => name);
    if (kind === "objective" && data.boards?.length)
      return listAt(data, ["boards"]).flatMap((board) => choicesOf(board, [kind], path));
    return kit().lists[kind] ?? listAt(data, listOf(data, kind, path)).flatMap(({ name }) => name ?? []);
  });
}

/** The keys of a part whose values name something of a kind. @param {string} kind @param {Part} part @param {Schema} shape */
export function keysNaming(kind, part, { properties }) {
  return Object.keys(part).filter((key) => properties[key]?.["x-names"]?.includes(kind));
}

/**
 * Whatever named the part follows it, in the scenario and in its variants' changes.
 * @param {Part} data @param {Path} path The part's. @param {string | undefined} name
 */
export function rename(data, path, name) {
  const old = valueAt(data, path).name;
  const hasTwin = listAt(data, path.slice(0, -1)).filter((other) => isSameName(other.name, old)).length > 1;
  if (name && old && !hasTwin) {
    for (const tree of [...listAt(data, ["variants"]).flatMap(({ changes }) => changes ?? []), data]) {
      const counterpart = matching(path, data, tree);
      follow(data, tree, path, name);
      if (valueAt(tree, counterpart)?.name) setAt(tree, [...counterpart, "name"], name);
    }
  }
  setAt(data, [...path, "name"], name);
}

/** @param {Part} data @param {Part} tree The data, or changes to it. @param {Path} path @param {string} name */
function follow(data, tree, path, name) {
  const [kind, old] = [NAMED_AS[path.at(-2) ?? ""] ?? path.at(-2), valueAt(data, path).name];
  const renamed = (/** @type {unknown} */ value) => (isSameName(value, old) ? name : value);
  eachPart(tree, schema(), (part, shape, where) => {
    for (const key of keysNaming(kind, part, shape)) {
      if (kind === "objective" || isSamePath(listOf(data, kind, matching(where, tree, data)), path.slice(0, -1)))
        part[key] = Array.isArray(part[key]) ? part[key].map(renamed) : renamed(part[key]);
    }
  });
}

/** A path in one tree as a path in another, whose lists are matched by name. @param {Path} path @param {any} from @param {any} to @returns {Path} */
function matching(path, from, to) {
  if (from === to || !path.length) return path;
  const [step, ...rest] = path;
  const own = typeof step === "number" ? placeNamed(Array.isArray(to) ? to : [], from[step]?.name) : step;
  return [own, ...matching(rest, from[step], to?.[own])];
}

/** The list that a name at a path is looked up in. @param {Part} data @param {string} kind @param {Path} path @returns {Path} */
function listOf(data, kind, path) {
  if (kind === "formation") return [...path.slice(0, 2), "formations"];
  if (kind in schema().properties.sides.items.properties) return [...path.slice(0, 2), kind];
  if (kind !== "zone") return [`${kind}s`];
  if (!data.boards?.length) return ["zones"];
  const { board } = valueAt(data, path.slice(0, 4)) ?? {};
  return ["boards", placeNamed(listAt(data, ["boards"]), board), "zones"];
}
