/** Saying whether the scenario can be played, and leading to whatever stops it. */

import { byId, html } from "../board/dom.js";
import { button, patch } from "./controls.js";
import { desk } from "./desk.js";
import { draft } from "./draft.js";
import { showLine } from "./panel.js";
import { valueAt } from "./paths.js";
import { titleOf } from "./things.js";

/** @import { Fault, Path } from "./types.js" */

const MOST_SHOWN = 20;
const ON_THE_MAP = ["table", "map", "zones", "objectives", "boards", "links"];

export function showFaults() {
  const rows = draft.faults.slice(0, MOST_SHOWN).map((fault) => {
    const place = desk.tab === "YAML" && fault.line ? `Line ${fault.line}` : placeOf(fault.path);
    return button([place && html("strong", "", `${place}: `), fault.text], () => goTo(fault));
  });
  patch(byId("faults"), rows.length ? rows : [html("p", "", draft.kit ? "Ready to play." : "Reading the scenario…")]);
}

/** The parts of lists that a path goes through, the outermost first. @param {Path} path @returns {Path[]} */
function partsOn(path) {
  const starts = path.flatMap((step, n) => (typeof step === "number" ? [path.slice(0, n + 1)] : []));
  return starts.filter((start) => valueAt(draft.data, start)?.constructor === Object);
}

/** @param {Path} path */
function placeOf(path) {
  return partsOn(path)
    .map((part) => titleOf(valueAt(draft.data, part)))
    .join(" › ");
}

/** @param {Fault} fault */
function goTo({ path, line }) {
  const [top, parts] = [String(path[0]), partsOn(path)];
  if (desk.tab === "YAML" || !path.length || top === "rules") return line && showLine(line);
  for (const part of parts) desk.unfold(part, true);
  if (top === "boards") desk.turnTo(path.length > 3 ? Number(path[1]) : null);
  if (top === "links") desk.turnTo(null);
  desk.set({
    tool: null,
    tab: ON_THE_MAP.includes(top) ? "Map" : { sides: "Forces", victory: "Victory" }[top] || "Scenario",
  });
  if (top === "sides" || ON_THE_MAP.includes(top)) desk.select(parts.at(-1));
  requestAnimationFrame(() =>
    [...byId("forms").querySelectorAll(".faulty")].at(top === "sides" ? -1 : 0)?.scrollIntoView({ block: "nearest" }),
  );
}
