/** What lies on the map in view, and what is under a finger. */

import { isOn } from "../board/footprint.js";
import { bearing, distance } from "../board/geometry.js";
import { desk } from "./desk.js";
import { draft, kit } from "./draft.js";
import { centerOf, cornerAt, countIn, endsOf, grid, hexesAlong, hexesIn, spotOf } from "./hexes.js";
import { isSameName, isSamePath, listAt, valueAt, words } from "./paths.js";
import { areaOf, boxBetween, curveThrough, encloses, gapTo } from "./shapes.js";

/** @import { Part, Path, Point, Thing } from "./types.js" */

const TOPMOST = ["unit", "objective", "line", "board", "terrain", "zone"];
const WAY_REACH = 1.2;

/** @returns {Thing[]} The lowest first. */
export function things() {
  const ground = desk.ground;
  if (!ground) return [...listed(["links"], link), ...listed(["boards"], board)];
  const units = formationsHere().flatMap((path) => listed([...path, "units"], unit));
  if (kit().is_on_hexes) return [...onHexes(), ...units];
  return [
    ...listed([...ground, "table", "terrain"], feature),
    ...listed([...ground, "zones"], zone),
    ...listed([...ground, "objectives"], objective),
    ...units,
  ];
}

/** A road or a stream on hexes, which runs from each to the next. @param {Part} part */
export function isWay(part) {
  return terrainOf(part.kind)?.layer === null;
}

export function selected() {
  return things().find(({ path }) => isSamePath(path, desk.selection));
}

/** The topmost first, and of two areas the smaller. @param {Point} at @param {number} slack */
export function thingsAt(at, slack) {
  /** @param {Thing} thing */
  const rank = ({ type, outline, isClosed }) => TOPMOST.indexOf(outline && !isClosed ? "line" : type);
  const area = (/** @type {Thing} */ thing) =>
    blockOf(thing)?.block.width ?? thing.hexes?.length ?? areaOf(thing.outline ?? []);
  return things()
    .filter((thing) => covers(thing, at, slack))
    .sort((a, b) => rank(a) - rank(b) || area(a) - area(b));
}

/** @param {Thing} thing @param {Point} at @param {number} slack */
export function covers(thing, at, slack) {
  const { type, outline, isClosed, at: place, reach } = thing;
  const unit = blockOf(thing);
  if (unit) return isOn(unit, [at[0] * 100, at[1] * 100], 150 * slack);
  if (place) return distance(place, at) <= Math.max(type === "objective" ? Math.min(reach, 1) : reach, 1.5 * slack);
  if (thing.hexes) return thing.hexes.includes(hexesAlong(at, at)[0]);
  if (!outline) return false;
  return isClosed ? encloses(outline, at) : gapTo(at, outline, false) <= Math.max(reach, slack);
}

/** The formations that set up or arrive on the table in view. @returns {Path[]} */
export function formationsHere() {
  const here = draft.data.boards?.[draft.board ?? -1];
  return listAt(draft.data, ["sides"]).flatMap((side, s) =>
    listAt(side, ["formations"]).flatMap((formation, f) =>
      !here || isSameName(formation.board, here.name) ? [["sides", s, "formations", f]] : [],
    ),
  );
}

/** @param {unknown} type */
export function recruitOf(type) {
  return kit().recruits.find(({ name, aliases }) => [name, ...aliases].some((known) => isSameName(known, type)));
}

/** Its type, in the stance that it starts in. @param {Thing} unit */
export function looksOf({ part, path }) {
  const [recruit, formation] = [recruitOf(part.type), valueAt(draft.data, path.slice(0, 4))];
  const isTaken = (/** @type {string} */ stance) => formation[stance] === true || Object.values(part).includes(stance);
  return Object.entries(recruit?.stances ?? {}).find(([stance]) => isTaken(stance))?.[1] ?? recruit;
}

/**
 * Which way a unit faces, if that matters to it. Unless told, it faces as its side does, or the middle of the table.
 * @param {Thing} unit @returns {number | undefined}
 */
export function facingOf({ part, path, at }) {
  if (recruitOf(part.type)?.lacks.includes("facing")) return undefined;
  const [width, depth] = draft.ground?.extent ?? [0, 0];
  const inward = draft.facings[Number(path[1])] ?? (at && bearing(at, [width / 200, depth / 200]));
  const angle = Number(part.facing ?? valueAt(draft.data, path.slice(0, 4)).facing ?? inward) || 0;
  return grid() ? cornerAt(angle) : angle;
}

/** A unit's rectangle in hundredths, if it is a block. @param {Thing} thing */
export function blockOf(thing) {
  const recruit = thing.type === "unit" ? looksOf(thing) : undefined;
  if (!recruit?.block || !thing.at) return undefined;
  const at = /** @type {Point} */ (thing.at.map((length) => length * 100));
  return { at, radius: recruit.radius, block: recruit.block, facing: facingOf(thing) ?? 0 };
}

/** How many units some lines of a formation stand for. @param {...Part} lines */
export function countOf(...lines) {
  return lines.reduce((sum, { count }) => sum + (Number(count) || 1), 0);
}

/** @param {number} count */
export function unitsInWords(count) {
  return `${count} ${count === 1 ? "unit" : "units"}`;
}

/** @param {unknown} kind */
export function terrainOf(kind) {
  return kit().terrain.find((terrain) => terrain.kind === kind);
}

/** What a part of the scenario is called. @param {Part} part */
export function titleOf(part) {
  if (part.kind) return words(part.kind) + (part.name ? `: ${part.name}` : "");
  return String(part.name ?? part.type ?? part.between?.join(" to ") ?? part.when ?? (part.at || "Unnamed"));
}

/** @param {Path} path @param {(part: Part) => Omit<Thing, "path" | "part">} shape @returns {Thing[]} */
function listed(path, shape) {
  return listAt(draft.data, path).map((part, n) => ({ ...shape(part), path: [...path, n], part }));
}

/** @type {{data?: Part, ground?: unknown, things: Thing[]}} */
let spelledOut = { things: [] };

/** Spelling out every block is slow, so it is done once for each change. */
function onHexes() {
  const { data, ground } = draft;
  if (data === spelledOut.data && ground === spelledOut.ground) return spelledOut.things;
  const found = [
    ...painted(["map", "terrain"], "terrain"),
    ...painted(["zones"], "zone"),
    ...painted(["objectives"], "objective"),
  ];
  spelledOut = { data, ground, things: found };
  return found;
}

/** A list that is over its limit has no shapes. @param {Path} path @param {Thing["type"]} type */
function painted(path, type) {
  const blocks = listAt(draft.data, path).flatMap((part) => (isWay(part) ? [] : (part.hexes ?? [])));
  const isDrawn = countIn(blocks) <= (grid()?.most ?? -1);
  return listed(path, (part) => {
    const typed = part.hexes ?? [];
    if (!isDrawn) return { type, reach: 0 };
    if (isWay(part)) return { type, outline: endsOf(typed).map(centerOf), isClosed: false, reach: WAY_REACH };
    return { type, hexes: hexesIn(typed), outline: endsOf(typed).map(centerOf), isClosed: true, reach: 0 };
  });
}

/** @type {Parameters<typeof listed>[1]} */
const feature = ({ kind, area, line, width, curved }) => {
  const [points, isClosed] = [area ?? line ?? [], Boolean(area)];
  const reach = isClosed ? 0 : (Number(width) || terrainOf(kind)?.width || 0) / 2;
  return { type: "terrain", outline: curved === true ? curveThrough(points, isClosed) : points, isClosed, reach };
};

/** @type {Parameters<typeof listed>[1]} */
const zone = ({ area }) => ({ type: "zone", outline: area ?? [], isClosed: true, reach: 0 });

/** @type {Parameters<typeof listed>[1]} */
const objective = ({ at, radius }) => {
  const usual = kit().battle.properties.objectives.items.properties.radius.default;
  return { type: "objective", at, reach: Number(radius) > 0 ? radius : usual };
};

/** @type {Parameters<typeof listed>[1]} */
const unit = ({ at, type }) => ({ type: "unit", at: spotOf(at), reach: (recruitOf(type)?.radius ?? 75) / 100 });

/** @type {Parameters<typeof listed>[1]} */
const board = ({ name }) => ({ type: "board", outline: cardOf(name), isClosed: true, reach: 0 });

/** @type {Parameters<typeof listed>[1]} */
const link = ({ between = [], edges }) => {
  const [first, second] = between.map(cardOf);
  if (!first?.length || !second?.length) return { type: "link", reach: 0 };
  const facing = Math.round(Math.atan2(second[0][0] - first[0][0], first[0][1] - second[0][1]) / (Math.PI / 2)) + 4;
  const names = kit().campaign.properties.links.items.properties.edges.prefixItems[0].enum;
  const ends = [first, second].map((card, n) => {
    const edge = names.includes(edges?.[n]) ? names.indexOf(edges[n]) : (facing + 2 * n) % 4;
    return /** @type {Point} */ ([0, 1].map((axis) => (card[edge][axis] + card[(edge + 1) % 4][axis]) / 2));
  });
  return { type: "link", outline: ends, isClosed: false, reach: 0.8 };
};

/** @param {unknown} name @returns {Point[]} */
function cardOf(name) {
  const card = Object.entries(draft.ground?.cards ?? {}).find(([known]) => isSameName(known, name));
  if (!card) return [];
  const [west, north, width, depth] = card[1].map((length) => length / 100);
  return boxBetween([west, north], [west + width, north + depth]);
}
