/** Where one part of a scenario names another: what it may name, and following a change of name. */

import { kit, schema } from "./draft.js";
import { isSameName, listAt, placeNamed, setAt, valueAt } from "./paths.js";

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

/** Whatever named the part follows it. @param {Part} data @param {Path} path The part's. @param {string | undefined} name */
export function rename(data, path, name) {
  const [kind, old, list] = [NAMED_AS[path.at(-2) ?? ""], valueAt(data, path).name, path.slice(0, -1)];
  const hasTwin = listAt(data, list).filter((other) => isSameName(other.name, old)).length > 1;
  const follow = (/** @type {unknown} */ value) => (isSameName(value, old) ? name : value);
  if (kind && old && !hasTwin) {
    eachPart(data, schema(), (part, { properties }, where) => {
      const keys = Object.keys(part).filter((key) => properties[key]?.["x-names"]?.includes(kind));
      const isInReach = keys.length && (kind === "objective" || listOf(data, kind, where).join() === list.join());
      for (const key of isInReach ? keys : []) {
        part[key] = Array.isArray(part[key]) ? part[key].map(follow) : follow(part[key]);
      }
    });
  }
  setAt(data, [...path, "name"], name);
}

/** The list that a name at a path is looked up in. @param {Part} data @param {string} kind @param {Path} path @returns {Path} */
function listOf(data, kind, path) {
  if (kind === "formation") return [...path.slice(0, 2), "formations"];
  if (kind !== "zone") return [`${kind}s`];
  if (!data.boards?.length) return ["zones"];
  const { board } = valueAt(data, path.slice(0, 4)) ?? {};
  return ["boards", placeNamed(listAt(data, ["boards"]), board), "zones"];
}
