/** The panel for a side: its formations and their units, and whatever else the ruleset gives it. */

import { html } from "../board/dom.js";
import { button, icon, withAttributes } from "./controls.js";
import { desk } from "./desk.js";
import { draft } from "./draft.js";
import { blankOf, except, fields, isFaulty, list, shapeAt } from "./forms.js";
import { isSamePath, listAt, removeAt, setAt, valueAt } from "./paths.js";
import { counterOf, recruit } from "./recruiting.js";
import { countOf, recruitOf, unitsInWords } from "./things.js";
import { placeByHand } from "./tools.js";

/** @import { Part, Path } from "./types.js" */

const INHERITED = ["board", "zone", "facing"];

export function forcesSheet() {
  const sides = listAt(draft.data, ["sides"]);
  if (!sides.length) return [html("p", "quiet", "This scenario has no sides. Type them under YAML.")];
  const path = ["sides", Math.min(desk.side, sides.length - 1)];
  const isList = (/** @type {string} */ key) => Boolean(shapeAt([...path, key]).items);
  return [
    html("div", "sides", ...sides.map((side, number) => sideButton(side, number, number === path[1]))),
    fields(path, (key) => key !== "briefing" && !isList(key)),
    list([...path, "formations"], formation, () => newFormation([...path, "formations"])),
    fields(path, (key) => key !== "formations" && isList(key)),
    fields(path, (key) => key === "briefing"),
  ];
}

/** @param {Part} side @param {number} number @param {boolean} isShown */
function sideButton(side, number, isShown) {
  const lines = listAt(side, ["formations"]).flatMap((each) => listAt(each, ["units"]));
  const label = [String(side.name ?? "Unnamed"), html("small", "", unitsInWords(countOf(...lines)))];
  const look = isFaulty(["sides", number]) ? "faulty" : undefined;
  return button(label, () => desk.set({ side: number }), { "aria-pressed": isShown, class: look });
}

/** It starts where the last one does. @param {Path} path */
function newFormation(path) {
  const last = listAt(draft.data, path).findLast(({ arrives }) => !arrives) ?? {};
  const inherited = INHERITED.filter((key) => key in last).map((key) => [key, last[key]]);
  return { ...blankOf(shapeAt(path), path), ...Object.fromEntries(inherited) };
}

/** @param {Path} path */
function formation(path) {
  const units = [...path, "units"];
  return [
    html("div", "units", ...listAt(draft.data, units).map((line, n) => unitLine(line, [...units, n]))),
    button("Add units", () => recruit(units), { class: "primary" }),
    fields(path, except("units")),
  ];
}

/** @param {Part} line @param {Path} path */
function unitLine(line, path) {
  const isOpen = isSamePath(path, desk.selection);
  const label = [counterOf(recruitOf(line.type), Number(path[1])), html("span", "", typeOf(line), summary(line))];
  const look = isFaulty(path) ? "unit faulty" : "unit";
  const name = button(label, () => desk.select(isOpen ? null : path), { class: look, "aria-expanded": isOpen });
  const stepper = [step(line, path, -1), html("span", "count", String(countOf(line))), step(line, path, 1)];
  return html(
    "div",
    isOpen ? "chosen" : "",
    html("div", "line", name, ...stepper),
    ...(isOpen ? particulars(line, path) : []),
  );
}

/** @param {Part} line */
function typeOf(line) {
  return line.type ?? (Object.values(line).some(Array.isArray) ? "By the die" : "Unnamed");
}

/** @param {Part} line */
function summary(line) {
  const extras = Object.entries(line).filter(([key]) => !["type", "count", "facing"].includes(key));
  const said = extras.map(([key, value]) => {
    if (key === "at") return Array.isArray(value) ? "placed" : `in ${value}`;
    if (Array.isArray(value)) return [...new Set(value)].join(", ");
    return value === true ? key : typeof value === "object" ? `${key} ${value?.type}` : value;
  });
  return html("small", "quiet", said.join(", "));
}

/** One more of a unit that is placed goes on a line of its own. @param {Part} line @param {Path} path @param {number} by */
function step(line, path, by) {
  const [count, { at, ...unplaced }] = [countOf(line) + by, line];
  const change = () => {
    if (!count) desk.select(null);
    draft.change((data) => {
      if (!count) removeAt(data, path, true);
      else if (at && by > 0) listAt(data, path.slice(0, -1)).splice(Number(path.at(-1)) + 1, 0, unplaced);
      else setAt(data, [...path, "count"], count > 1 ? count : undefined);
    });
    if (at && by > 0) placeByHand(path.with(-1, Number(path.at(-1)) + 1));
  };
  const label = `One ${by > 0 ? "more" : "fewer"} ${typeOf(line)}`;
  return withAttributes(button([icon(by > 0 ? "M12 5v14M5 12h14" : "M5 12h14")], change), { "aria-label": label });
}

/** @param {Part} line @param {Path} path */
function particulars(line, path) {
  const { details = [], lacks = [] } = recruitOf(line.type) ?? {};
  const { arrives, board } = valueAt(draft.data, path.slice(0, 4));
  const unplace = () => draft.change((data) => setAt(data, [...path, "at"], undefined));
  const canStand = line.type && !arrives && (board || !draft.isCampaign);
  return [
    html("p", "quiet", details.join(". ")),
    fields(path, (key) => (key === "at" ? Boolean(line.at) : key !== "count" && (key in line || !lacks.includes(key)))),
    line.at
      ? button("Leave it to its zone", unplace)
      : canStand
        ? button("Place by hand", () => placeByHand(path))
        : "",
  ];
}
