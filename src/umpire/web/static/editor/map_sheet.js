/** The panel beside the map: what is selected, the table itself, and a list of all that is on it. */

import { html } from "../board/dom.js";
import { addBoard } from "./campaign.js";
import { button, picture } from "./controls.js";
import { desk } from "./desk.js";
import { draft, kit } from "./draft.js";
import { except, field, fields, isFaulty, reordering, shapeAt } from "./forms.js";
import { refitHexes } from "./hex_moves.js";
import { isSamePath, setAt, valueAt } from "./paths.js";
import { photoControls } from "./photo.js";
import { selected, terrainOf, things, titleOf } from "./things.js";
import { crestPen } from "./tools.js";
import { view } from "./view.js";

/** @import { Part, Path, Point, Thing } from "./types.js" */

const HEADINGS = { terrain: "Terrain", zone: "Zones", objective: "Objectives", board: "Boards", link: "Roads" };
const ON_A_TABLE = ["table", "zones", "objectives"];

export function mapSheet() {
  const [thing, ground] = [selected(), desk.ground];
  return [
    html("div", "", thing && thing.type !== "unit" ? inspector(thing) : ""),
    ground
      ? table(ground)
      : html("p", "quiet", "Each board is a table of its own. Open one from the tabs above the map."),
    kit().has_campaigns && campaign(),
    ...Object.entries(HEADINGS).map(([type, heading]) => index(type, heading)),
  ];
}

function campaign() {
  return html(
    "div",
    "list",
    html("h2", "", "Campaign"),
    html("p", "quiet", "A campaign is one game on several boards, joined by roads."),
    button("Add a board", addBoard),
  );
}

/** @param {Thing} thing */
function inspector(thing) {
  const { type, part, path } = thing;
  const unused = type === "terrain" && part.area && !part.width ? ["width"] : [];
  if (!part.level && !terrainOf(part.kind)?.levels) unused.push("level");
  const opening = type === "board" ? [button("Draw its table", () => desk.turnTo(Number(path[1])))] : [];
  return html(
    "div",
    "card chosen",
    html("h2", "", titleOf(part)),
    fields(path, except(...ON_A_TABLE, ...unused)),
    html("div", "buttons end", ...opening, ...crestButtons(thing), ...reordering(path, (there) => desk.select(there))),
  );
}

/** @param {Thing} thing */
function crestButtons({ part, path }) {
  if (part.crest)
    return [button("Remove the crest", () => draft.change((data) => setAt(data, [...path, "crest"], undefined)))];
  return terrainOf(part.kind)?.has_crest ? [button("Draw a crest", () => desk.set({ tool: crestPen(path) }))] : [];
}

/** @param {Path} ground */
function table(ground) {
  const isBoard = ground.length > 0;
  const plan = kit().is_on_hexes ? "map" : "table";
  const keys = Object.keys(shapeAt([...ground, plan]).properties).filter(except("terrain"));
  /** @param {Part} data @param {Point} size */
  const refit = (data, size) => (plan === "map" ? refitHexes : keepZonesAtEdges)(valueAt(data, ground), size);
  return html(
    "div",
    "list",
    html("h2", "", isBoard ? titleOf(valueAt(draft.data, ground)) : `The ${plan}`),
    isBoard ? fields(ground, except(...ON_A_TABLE, "at")) : "",
    html(
      "div",
      "fields",
      ...keys.flatMap((key) => field([...ground, plan, key], key === "size" ? refit : undefined) ?? []),
    ),
    photoControls(),
  );
}

/** A zone along an edge moves with that edge, or stretches if it spans the table. @param {Part} ground @param {Point} size */
function keepZonesAtEdges({ table, zones = [] }, size) {
  for (const axis of table?.size ? [0, 1] : []) {
    const [was, now] = [table.size[axis], size[axis]];
    for (const { area = [] } of zones) {
      const reaches = (/** @type {number} */ edge) => area.some((/** @type {Point} */ at) => at[axis] === edge);
      const following = reaches(was) ? area.filter((/** @type {Point} */ at) => !reaches(0) || at[axis] === was) : [];
      for (const at of following) at[axis] = Math.round((at[axis] + now - was) * 100) / 100;
    }
  }
}

/** @param {string} type @param {string} heading */
function index(type, heading) {
  const rows = things().filter((thing) => thing.type === type);
  return rows.length > 0 && html("div", "list index", html("h2", "", heading), ...rows.map(row));
}

/** @param {Thing} thing */
function row({ part, path, at, outline = [] }) {
  const choose = () => {
    desk.set({ tool: null });
    desk.select(path);
    view.bringIntoView(at ? [at] : outline);
  };
  const swatch = terrainOf(part.kind)?.svg;
  return button([swatch ? picture(swatch) : "", titleOf(part)], choose, {
    class: isFaulty(path) ? "faulty" : undefined,
    "aria-pressed": isSamePath(path, desk.selection),
  });
}
