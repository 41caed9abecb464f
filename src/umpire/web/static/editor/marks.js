/** What the browser draws over the server's map, so that it keeps up with a drag: zones, objectives and units. */

import { byId, drawing, svg } from "../board/dom.js";
import { outline as footprint } from "../board/footprint.js";
import { corners } from "../board/geometry.js";
import { turned } from "../board/turned.js";
import { desk } from "./desk.js";
import { draft, kit, schema } from "./draft.js";
import { shapeAt } from "./forms.js";
import { outlineOf, spotOf } from "./hexes.js";
import { eachPart, keysNaming } from "./names.js";
import { isSameName, isSamePath, listAt, placeNamed, startsWith, valueAt } from "./paths.js";
import { blockOf, countOf, facingOf, formationsHere, looksOf, things, unitsInWords } from "./things.js";
import { view } from "./view.js";

/** @import { Part, Path, Point, Schema, Thing } from "./types.js" */

const NOBODYS = "#4a4436";
const LETTER_PIXELS = 7;
const OVERRUN = 1.8;
const STAR = "M0-10 3-3 10-3 4 2 6 9 0 5-6 9-4 2-10-3-3-3Z";

export function showThings() {
  byId("things").replaceChildren(...things().flatMap(drawn));
}

/** @param {Point[]} points @param {boolean} isClosed @param {string} look */
export function trace(points, isClosed, look) {
  const data = points.map(([x, y]) => `${x * 100} ${y * 100}`).join(" ");
  return svg("path", { d: data && `M${data}${isClosed ? "Z" : ""}`, class: look });
}

/** @param {Iterable<string>} hexes @param {string} look */
export function around(hexes, look) {
  return svg("path", { d: outlineOf(hexes), class: look });
}

/** Something that keeps its size on the screen. @param {Point} at @param {...SVGElement} children */
export function pinned([x, y], ...children) {
  return svg("g", { transform: `translate(${x * 100} ${y * 100})` }, svg("g", { class: "pinned" }, ...children));
}

/** @param {Point} at @param {string} look */
export function knob(at, look) {
  return pinned(at, svg("circle", { class: `knob ${look}` }));
}

/** @param {Thing} thing @returns {SVGElement[]} */
function drawn(thing) {
  const isFaulty = draft.faults.some(({ path }) => startsWith(path, thing.path));
  const rings = [isFaulty && "faulty", isSamePath(thing.path, desk.selection) && "selected"];
  const own = thing.type === "zone" ? zone(thing) : standing(thing);
  return [...own, ...rings.flatMap((look) => (look ? [edge(thing, "halo"), edge(thing, look)] : []))];
}

/** @param {Thing} thing @param {string} look */
function edge(thing, look) {
  const { at, reach, outline = [], isClosed = false } = thing;
  const unit = blockOf(thing);
  if (unit) return svg("rect", { ...footprint(unit.block, unit.at, unit.facing, 0), class: look });
  if (thing.hexes) return around(thing.hexes, look);
  if (!at) return trace(outline, isClosed, look);
  return svg("circle", { cx: at[0] * 100, cy: at[1] * 100, r: reach * 100, class: look });
}

/** It has the color of the side that uses it. A label much longer than the zone has only its name. @param {Thing} thing */
function zone(thing) {
  if (!thing.outline?.length) return [];
  const users = formationsHere().filter((path) => usesOf(thing, path).length);
  const [[west, north], [east, south]] = corners(thing.outline);
  const turn = south - north > 2 * (east - west) ? "rotate(-90)" : "";
  const whole = [thing.part.name, users.length ? useInWords(thing, users) : variantsUsing(thing)]
    .filter(Boolean)
    .join(" · ");
  const fits = whole.length * LETTER_PIXELS * view.pixel < OVERRUN * (turn ? south - north : east - west);
  const words = fits || isSamePath(thing.path, desk.selection) ? whole : (thing.part.name ?? "");
  const label = pinned(
    [(west + east) / 2, north + (south - north) * (turn ? 0.5 : 0.2)],
    svg("text", { y: 4, transform: turn }, words),
  );
  return [svg("g", { color: kit().colors[Number(users[0]?.[1])] ?? NOBODYS }, edge(thing, "zone"), label)];
}

/** The keys by which a formation names a zone. @param {Thing} zone @param {Path} formation */
function usesOf(zone, formation) {
  return keysFor(zone, valueAt(draft.data, formation), shapeAt(formation));
}

/** @param {Thing} zone @param {Part} part @param {Schema} shape */
function keysFor(zone, part, shape) {
  const isIt = (/** @type {unknown} */ name) => isSameName(name, zone.part.name);
  return keysNaming("zone", part, shape).filter((key) => [part[key]].flat().some(isIt));
}

/** @param {Thing} zone */
function variantsUsing(zone) {
  const names = new Set();
  for (const { name, changes } of listAt(draft.data, ["variants"]))
    eachPart(changes, schema(), (part, shape) => keysFor(zone, part, shape).length && names.add(name));
  return [...names].join(", ");
}

/** `4 units`, or `up to 6 units` if a die may send some elsewhere. @param {Thing} zone @param {Path[]} users */
function useInWords(zone, users) {
  const sure = users.filter((path) => usesOf(zone, path).includes("zone"));
  const rolled = users.filter((path) => usesOf(zone, path).some((key) => shapeAt([...path, key])["x-rolls"]));
  const lines = [...sure, ...rolled].flatMap((path) => listAt(draft.data, [...path, "units"]));
  const count = countOf(...lines.filter(({ at }) => !at));
  return count ? `${rolled.length ? "up to " : ""}${unitsInWords(count)}` : "";
}

/** An objective of hexes has its star in the middle one. @param {Thing} thing */
function standing(thing) {
  const hex = thing.type === "objective" ? thing.hexes?.[Math.floor(thing.hexes.length / 2)] : undefined;
  const at = thing.at ?? spotOf(hex);
  if (!at) return [];
  if (thing.type === "unit") return [counter(thing, at)];
  const holder = placeNamed(listAt(draft.data, ["sides"]), thing.part["held-by"]);
  const marker = pinned(at, svg("path", { d: STAR, class: "star" }), svg("text", { y: 24 }, thing.part.name ?? ""));
  return [svg("g", { color: kit().colors[holder] ?? NOBODYS }, edge(thing, "zone"), marker)];
}

/** @param {Thing} unit @param {Point} at */
function counter(unit, [x, y]) {
  const [side, facing] = [Number(unit.path[1]), facingOf(unit)];
  const face = looksOf(unit)?.counters[side];
  const place = { transform: `translate(${x * 100} ${y * 100})` };
  if (face && blockOf(unit)) return svg("g", place, turned({ svg: face }, 0, facing ?? 0));
  const turn = `rotate(${facing ?? 0}) scale(${unit.reach})`;
  const tip = svg("path", { d: "M0-146 42-86H-42Z", class: "tip", fill: kit().colors[side], transform: turn });
  const body = face ? drawing({ svg: face }) : svg("circle", { r: unit.reach * 100, class: "zone" });
  return svg("g", place, facing === undefined ? "" : tip, body);
}
