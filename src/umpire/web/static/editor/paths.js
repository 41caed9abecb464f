/** Reading and changing a scenario's data by path. */

/** @import { Part, Path } from "./types.js" */

/** @param {any} data @param {Path} path @returns {any} */
export function valueAt(data, path) {
  return path.reduce((part, step) => part?.[step], data);
}

/** @param {any} data @param {Path} path @returns {Part[]} */
export function listAt(data, path) {
  return valueAt(data, path) ?? [];
}

/** An undefined value removes the key. @param {Part} data @param {Path} path @param {unknown} value */
export function setAt(data, [step, ...rest], value) {
  if (rest.length) {
    data[step] ??= {};
    setAt(data[step], rest, value);
    if (typeof step === "string" && !Object.keys(data[step]).length) delete data[step];
  } else if (value === undefined) delete data[step];
  else data[step] = value;
}

/** @param {Part} data @param {Path} path A list's. @param {Part} item @returns {Path} */
export function append(data, path, item) {
  const list = [...listAt(data, path), item];
  setAt(data, path, list);
  return [...path, list.length - 1];
}

/** A list goes with its last item, unless it `isRequired`. @param {Part} data @param {Path} path An item's. */
export function removeAt(data, path, isRequired = false) {
  const rest = listAt(data, path.slice(0, -1)).toSpliced(Number(path.at(-1)), 1);
  setAt(data, path.slice(0, -1), rest.length || isRequired ? rest : undefined);
}

/** @param {Part} data @param {Path} path An item's. @param {number} by @returns {Path} */
export function shift(data, path, by) {
  const [list, from] = [listAt(data, path.slice(0, -1)), Number(path.at(-1))];
  list.splice(from + by, 0, ...list.splice(from, 1));
  return path.with(-1, from + by);
}

/** @param {Path} path @param {Path} start */
export function startsWith(path, start) {
  return start.every((step, n) => step === path[n]);
}

/** @param {Path | null} a @param {Path | null} b */
export function isSamePath(a, b) {
  return a !== null && b !== null && a.length === b.length && startsWith(a, b);
}

/** What two spellings of one name share. @param {unknown} name */
export function nameKey(name) {
  return String(name ?? "")
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** @param {unknown} a @param {unknown} b */
export function isSameName(a, b) {
  return nameKey(a) === nameKey(b);
}

/** Its place in a list, or -1. @param {Part[]} parts @param {unknown} name */
export function placeNamed(parts, name) {
  return parts.findIndex((part) => isSameName(part?.name, name));
}

/** `Zone 2`, if there is a `Zone 1`. @param {string} stem @param {Part[]} others */
export function freshName(stem, others) {
  const taken = new Set(others.map(({ name }) => nameKey(name)));
  const bare = stem.replace(/ \d+$/, "");
  let number = 1;
  while (taken.has(nameKey(`${bare} ${number}`))) number++;
  return `${bare} ${number}`;
}

/** `light-woods` as `Light woods`. @param {unknown} key */
export function words(key) {
  const spaced = String(key ?? "").replaceAll("-", " ");
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}
