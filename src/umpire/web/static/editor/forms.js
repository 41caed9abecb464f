/** Forms, made from the scenario's schema. A key that is left as usual is left out of the file. */

import { html } from "../board/dom.js";
import { button, icon, withAttributes } from "./controls.js";
import { desk } from "./desk.js";
import { draft, schema } from "./draft.js";
import { choicesOf, rename } from "./names.js";
import { append, freshName, isSameName, listAt, removeAt, setAt, shift, startsWith, valueAt } from "./paths.js";
import { recruitOf, titleOf } from "./things.js";

/** @import { Part, Path, Schema } from "./types.js" */
/** @typedef {{shape: Schema, path: Path, value: any, isRequired: boolean, set: (value: any, group?: string) => void}} Blank */

const LONG_TEXT = 200;
const DICE = ["d2", "d3", "d4", "d6", "d8", "d10", "d12", "d20"];

/** @param {Path} path @returns {Schema} */
export function shapeAt(path) {
  return path.reduce((shape, step) => (typeof step === "number" ? shape.items : shape.properties[step]), schema());
}

/** A control for each key of a part. @param {Path} path @param {(key: string) => boolean} isWanted */
export function fields(path, isWanted = () => true) {
  const [shapes, part] = [Object.entries(shapeAt(path).properties), valueAt(draft.data, path) ?? {}];
  const rolled = shapes.flatMap(([key, shape]) => (part[key]?.length && shape["x-rolls"]) || []);
  const placeOf = (/** @type {[string, Schema]} */ [key, shape]) =>
    shapes.findIndex(([other]) => other === (shape["x-rolls"] ?? key));
  const keys = shapes
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .flatMap(([key]) => (isWanted(key) && (key in part || !rolled.includes(key)) ? key : []));
  return html("div", "fields", ...keys.flatMap((key) => field([...path, key]) ?? []));
}

/** @param {...string} keys */
export function except(...keys) {
  return (/** @type {string} */ key) => !keys.includes(key);
}

/**
 * Shapes are drawn on the map, and free-form keys are typed as YAML, so those have none.
 * @param {Path} path
 * @param {(data: Part, said: any) => void} [prepare] What else a change to it changes.
 * @returns {HTMLElement | undefined}
 */
export function field(path, prepare) {
  const [shape, parent] = [shapeAt(path), path.slice(0, -1)];
  const isRequired = Boolean(shapeAt(parent).required?.includes(path.at(-1)));
  /** @type {Blank["set"]} */
  const set = (value, group) => {
    const said = value === shape.default && !isRequired ? undefined : value;
    if (said === undefined && isRequired) return desk.set();
    draft.change((data) => {
      prepare?.(data, said);
      if (path.at(-1) === "name") rename(data, parent, said);
      else setAt(data, path, said);
      if (shapeAt(parent)["x-optional"] && !valueAt(data, parent))
        setAt(data, parent, blankOf(shapeAt(parent), parent));
    }, group);
  };
  const blank = { shape, path, value: valueAt(draft.data, path), isRequired, set };
  if (shape.items?.properties) return list(path);
  if (shape.properties) return optionalPart(blank);
  if (shape.type === "boolean") return tick(blank, blank.value ?? shape.default, set);
  if (shape.type === "object" && shape["x-names"]) return exchanges(blank);
  if (shape.type === "object" || shape.items?.prefixItems) return undefined;
  if (shape["x-rolls"]) return die(blank);
  if (shape.items?.enum) return entries(blank);
  if (shape.items && shape["x-names"]) return several(blank);
  return shape.prefixItems ? pair(blank) : labeled(blank, "label", control(blank));
}

/** The parts in a list, each in a card that folds. @param {Path} path @param {(path: Path) => Node[]} body @param {() => Part} [make] */
export function list(path, body = (item) => [fields(item)], make = () => blankOf(shapeAt(path), path)) {
  const [shape, items] = [shapeAt(path), listAt(draft.data, path)];
  const add = () => desk.unfold(draft.change((data) => append(data, path, make())) ?? [], true);
  return html(
    "div",
    "list",
    html("h2", "", shape.title),
    ...[shape.description, !items.length && shape["x-unset"]].flatMap((help) => (help ? html("p", "quiet", help) : [])),
    ...items.map((_, n) => card([...path, n], body, items.length)),
    items.length < (shape.maxItems ?? Infinity) ? button(`Add ${shape.items.title.toLowerCase()}`, add) : "",
  );
}

/** Buttons that move an item up or down its list. @param {Path} path @param {(path: Path) => void} then */
export function reordering(path, then) {
  const count = listAt(draft.data, path.slice(0, -1)).length;
  return [-1, 1].map((by) => {
    const [to, label] = [Number(path.at(-1)) + by, by < 0 ? "Move up the list" : "Move down the list"];
    const move = () => then(draft.change((data) => shift(data, path, by)) ?? path);
    const attributes = { "aria-label": label, title: label, disabled: to < 0 || to >= count ? "" : undefined };
    return button([icon(by < 0 ? "M12 19V5M6 11l6-6 6 6" : "M12 5v14M6 13l6 6 6-6")], move, attributes);
  });
}

/** @param {Path} path */
export function isFaulty(path) {
  return draft.faults.some((fault) => startsWith(fault.path, path));
}

/** @param {Path} path @param {(path: Path) => Node[]} body @param {number} among */
function card(path, body, among) {
  const isOpen = desk.isUnfolded(path, among === 1);
  const heading = button(titleOf(valueAt(draft.data, path)), () => desk.unfold(path, !isOpen), {
    class: isFaulty(path) ? "fold faulty" : "fold",
    "aria-expanded": isOpen,
  });
  if (!isOpen) return html("div", "card", heading);
  const follow = (/** @type {Path} */ there) => {
    desk.unfold(path, false);
    desk.unfold(there, true);
  };
  const isRequired = shapeAt(path.slice(0, -2)).required?.includes(path.at(-2));
  const remove = () => draft.change((data) => removeAt(data, path, isRequired));
  const removing = button(`Remove ${shapeAt(path).title.toLowerCase()}`, remove);
  return html("div", "card", heading, ...body(path), html("div", "buttons end", ...reordering(path, follow), removing));
}

/** A new part, or a new item for a list, with only what it must have, or else its first key. @param {Schema} shape @param {Path} path @returns {any} */
export function blankOf(shape, path) {
  const others = shape.items ? listAt(draft.data, path) : [];
  const part = shape.items ?? shape;
  if (!others.length && shape.default?.[0])
    return Object.fromEntries(Object.entries(shape.default[0]).filter(([, said]) => said));
  /** @type {(key: string, inner: Schema) => unknown} */
  const first = (key, inner) => {
    if (key === "name") return freshName(part.title, others);
    return inner.type === "array" ? [] : (choices(inner, path)?.[0] ?? inner.minimum ?? "");
  };
  /** @type {string[]} */
  const keys = part.required ?? Object.keys(part.properties).slice(0, 1);
  return Object.fromEntries(keys.map((key) => [key, first(key, part.properties[key])]));
}

/** @param {Blank} blank */
function optionalPart(blank) {
  const { shape, path, value, set } = blank;
  if (!shape["x-optional"]) return fields(path);
  const ticking = tick(blank, Boolean(value), (isOn) => set(isOn ? blankOf(shape, path) : undefined));
  return html("div", "part", ticking, value ? fields(path) : "");
}

/** @param {Blank} blank @param {unknown} isOn @param {(isOn: boolean) => void} set */
function tick({ shape, path }, isOn, set) {
  const box = withAttributes(html("input", ""), { type: "checkbox", name: path.join(".") });
  box.checked = isOn === true;
  box.onchange = ({ target }) => set(/** @type {HTMLInputElement} */ (target).checked);
  return html("label", "tick", box, shape.title);
}

/** A tick for each thing that a list may name, and for any other that it does. @param {Blank} blank */
function several(blank) {
  const { shape, path, set } = blank;
  const [named, known] = [listAt(draft.data, path), choices(shape, path) ?? []];
  const strays = named.filter((name) => !known.some((one) => isSameName(one, name)));
  const ticks = [...known, ...strays].map((title, n) => {
    const others = named.filter((name) => !isSameName(name, title));
    const setOne = (/** @type {boolean} */ isOn) => set(isOn ? [...others, title] : others.length ? others : undefined);
    return tick({ ...blank, shape: { title }, path: [...path, n] }, others.length < named.length, setOne);
  });
  return ticks.length ? labeled(blank, "div", html("div", "", ...ticks)) : undefined;
}

/** A menu for each entry of a list, and one more to add to it. @param {Blank} blank */
function entries(blank) {
  const { shape, path, value = [], set } = blank;
  const menus = [...value, undefined].slice(0, shape.maxItems).map((entry, n) => {
    const setOne = (/** @type {unknown} */ said) => {
      const all = value.toSpliced(n, 1, ...(said ? [said] : []));
      set(all.length ? all : undefined);
    };
    const one = { ...shape.items, "x-unset": entry ? "remove" : "add one" };
    const made = control({ shape: one, path: [...path, n], value: entry, isRequired: false, set: setOne });
    return withAttributes(made, { "aria-label": `${shape.title}, ${n + 1}` });
  });
  return labeled(blank, "div", html("div", "pair", ...menus));
}

/** Two menus for each thing and what it becomes, and one more to add a thing. @param {Blank} blank */
function exchanges(blank) {
  const { shape, path, value = {}, set } = blank;
  const pairs = Object.entries(value);
  const menus = [...pairs, [undefined]].flatMap((pair, n) =>
    pair.map((name, half) => {
      const setOne = (/** @type {string | undefined} */ said) => {
        const all = pairs.toSpliced(
          n,
          1,
          .../** @type {any[]} */ (said ? [(pairs[n] ?? [said, said]).with(half, said)] : []),
        );
        set(all.length ? Object.fromEntries(all) : undefined);
      };
      const one = { "x-names": shape["x-names"], "x-unset": name ? "remove" : "add one" };
      const made = control({ shape: one, path: [...path, n, half], value: name, isRequired: half > 0, set: setOne });
      return withAttributes(made, { "aria-label": `${shape.title}, ${n + 1}, ${half ? "new" : "old"}` });
    }),
  );
  return labeled(blank, "div", html("div", "pair", ...menus));
}

/** A die takes the place of the key that it rolls for, and gives its first face back to it. @param {Blank} blank */
function die(blank) {
  const { shape, path, value: faces = [] } = blank;
  const other = path.with(-1, shape["x-rolls"]);
  const usual = faces.at(-1) ?? valueAt(draft.data, other) ?? choices(shape, path)?.[0] ?? shape.items.minimum ?? "";
  const setSides = (/** @type {string} */ said = "d0") =>
    draft.change((data) => {
      const sides = Number(said.slice(1));
      const [part, key] = [valueAt(data, path.slice(0, -1)), path.slice(-1)];
      setAt(part, key, sides ? Array.from({ length: sides }, (_, n) => faces[n] ?? usual) : undefined);
      setAt(part, other.slice(-1), sides ? undefined : faces[0] || undefined);
    });
  const dice = { enum: DICE, "x-unset": "no die" };
  const sides = control({ ...blank, shape: dice, value: faces.length ? `d${faces.length}` : undefined, set: setSides });
  const chooser = labeled(faces.length ? blank : { ...blank, shape: { title: shape.title } }, "label", sides);
  if (!faces.length) return chooser;
  return html("div", "part", chooser, html("div", "faces", ...listAt(draft.data, path).map((_, n) => face(blank, n))));
}

/** @param {Blank} blank A die's. @param {number} n */
function face({ shape, path, value, set }, n) {
  const made = control({
    shape: { ...shape.items, "x-names": shape["x-names"] },
    path: [...path, n],
    value: value[n],
    isRequired: true,
    set: (said) => (said === undefined ? desk.set() : set(value.with(n, said))),
  });
  const named = withAttributes(made, { "aria-label": `${shape.title}, on a ${n + 1}` });
  return html("label", isFaulty([...path, n]) ? "field faulty" : "field", html("span", "", String(n + 1)), named);
}

/** @param {Blank} blank */
function pair(blank) {
  const { shape, path, value, set } = blank;
  const halves = [0, 1].map((n) => {
    const half = { ...shape.prefixItems[n], "x-names": shape["x-names"], "x-unset": shape["x-unset"] };
    const setHalf = (/** @type {unknown} */ said) =>
      set(said === undefined ? said : (value ?? [said, said]).with(n, said));
    const made = control({ ...blank, shape: half, path: [...path, n], value: value?.[n], set: setHalf });
    return withAttributes(made, { "aria-label": `${shape.title}, ${n ? "second" : "first"}` });
  });
  return labeled(blank, "div", html("div", "pair", ...halves));
}

/** @param {Blank} blank @param {"label" | "div"} tag @param {HTMLElement} made */
function labeled({ shape, path }, tag, made) {
  const isWide = shape.maxLength > LONG_TEXT || shape.description?.length > 45 || path.length === 1;
  const help = shape.description ? html("small", "quiet", shape.description) : "";
  const look = ["field", isWide && "whole", isFaulty(path) && "faulty"].filter(Boolean).join(" ");
  return html(tag, look, html("span", "", shape.title), made, help);
}

/** @param {Blank} blank @returns {HTMLElement} */
function control(blank) {
  const known = choices(blank.shape, blank.path);
  const made = known ? menu(blank, known) : blank.shape.maxLength > LONG_TEXT ? prose(blank) : line(blank);
  return withAttributes(made, { name: blank.path.join("."), "data-said": `${blank.path}=${blank.value}` });
}

/** @param {Schema} shape @param {Path} path @returns {string[] | undefined} */
function choices(shape, path) {
  return shape.enum ?? (shape["x-names"] && choicesOf(draft.data, shape["x-names"], path));
}

/** A value that is none of the choices is shown as it is. @param {Blank} blank @param {string[]} known */
function menu({ shape, value = shape.default, isRequired, set }, known) {
  const spellings = [value, recruitOf(value)?.name];
  const chosen = value === undefined ? "" : (known.find((one) => spellings.some((s) => isSameName(s, one))) ?? value);
  const mayBeUnset = chosen === "" || !(isRequired || shape.default);
  const options = [...new Set([...(mayBeUnset ? [""] : []), ...known, chosen])];
  const select = html("select", "", ...options.map((one) => new Option(one || `(${shape["x-unset"] ?? "none"})`, one)));
  select.value = chosen;
  select.onchange = (event) => set(typedIn(event) || undefined);
  return select;
}

/** @param {Blank} blank */
function prose({ path, value = "", isRequired, set }) {
  const area = withAttributes(html("textarea", ""), { rows: 4 });
  area.value = value;
  area.oninput = (event) => set(typedIn(event) || (isRequired ? "" : undefined), path.join());
  return area;
}

/** @param {Blank} blank */
function line({ shape, value, set }) {
  const isNumber = ["integer", "number"].includes(shape.type);
  const limits = { min: shape.minimum, max: shape.maximum, step: shape.type === "number" ? "any" : 1 };
  const input = withAttributes(html("input", ""), {
    ...(isNumber ? { type: "number", ...limits } : { maxlength: shape.maxLength, autocomplete: "off" }),
    placeholder: shape["x-unset"] ?? shape.default,
  });
  input.value = [value ?? []].flat().join(", ");
  input.onchange = (event) => {
    const typed = typedIn(event).trim();
    if (shape.items)
      set(
        typed
          ? typed
              .split(/[\s,;]+/)
              .filter(Boolean)
              .map(shape.items.type === "string" ? String : numberIfItIsOne)
          : undefined,
      );
    else set(typed ? (isNumber ? Number(typed) : typed) : undefined);
  };
  return input;
}

/** @param {string} word */
function numberIfItIsOne(word) {
  return /^\d{1,9}$/.test(word) ? Number(word) : word;
}

/** @param {Event} event */
function typedIn({ target }) {
  return /** @type {HTMLInputElement} */ (target).value;
}
