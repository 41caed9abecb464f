/** The panel: its tabs, the forms under them, and the text. */

import { byId, html } from "../board/dom.js";
import { button, patch } from "./controls.js";
import { desk } from "./desk.js";
import { draft, kit, schema } from "./draft.js";
import { forcesSheet } from "./forces_sheet.js";
import { except, field, fields } from "./forms.js";
import { mapSheet } from "./map_sheet.js";

const TYPING_MILLISECONDS = 1500;
const ELSEWHERE = [
  "format",
  "ruleset",
  "options",
  "table",
  "map",
  "zones",
  "objectives",
  "boards",
  "links",
  "sides",
  "victory",
];

/** @type {Record<string, () => (Node | false | undefined)[]>} */
const SHEETS = { Map: mapSheet, Forces: forcesSheet, Victory: victorySheet, Scenario: scenarioSheet, YAML: () => [] };

const yaml = /** @type {HTMLTextAreaElement} */ (byId("yaml"));
let typing = { group: Symbol(), at: 0 };
let shownTab = "";

yaml.addEventListener("input", ({ timeStamp }) => {
  typing = { group: timeStamp - typing.at < TYPING_MILLISECONDS ? typing.group : Symbol(), at: timeStamp };
  draft.type(yaml.value, typing.group);
});

desk.addEventListener("select", () =>
  requestAnimationFrame(() => byId("forms").querySelector(".chosen")?.scrollIntoView({ block: "nearest" })),
);

/** While the text cannot be read, it is all that can be changed. */
export function showPanel() {
  if (draft.isLocked && !draft.isBusy) desk.tab = "YAML";
  const tabs = Object.keys(SHEETS).map((tab) =>
    button(tab, () => desk.set({ tab }), {
      "aria-pressed": tab === desk.tab,
      disabled: tab !== "YAML" && draft.isLocked && !draft.isBusy ? "" : undefined,
    }),
  );
  patch(byId("tabs"), tabs);
  if (shownTab !== desk.tab) {
    byId("forms").replaceChildren();
    byId("forms").scrollTop = 0;
  }
  shownTab = desk.tab;
  patch(byId("forms"), draft.kit ? SHEETS[desk.tab]() : []);
  byId("forms").hidden = desk.tab === "YAML";
  yaml.hidden = desk.tab !== "YAML";
  if (yaml.value !== draft.text) yaml.value = draft.text;
}

/** @param {number} line Counted from 1. */
export function showLine(line) {
  desk.set({ tab: "YAML" });
  showPanel();
  const lines = yaml.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  yaml.focus();
  yaml.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  yaml.scrollTo(0, ((line - 4) * yaml.scrollHeight) / lines.length);
}

function victorySheet() {
  return [
    html("p", "quiet", "A side scores the points of the objectives that it holds. Place those on the map."),
    fields(["victory"]),
  ];
}

function scenarioSheet() {
  const options = Object.entries(schema().properties.options.properties);
  const groups = [...new Set(options.map(([, shape]) => shape["x-group"]))];
  const house = kit().house ? `House rules: ${kit().house}. ` : draft.house ? "House rules are in force. " : "";
  return [
    fields([], except(...ELSEWHERE, "lessons", "variants", ...options.map(([name]) => name))),
    ...groups.map((group) =>
      optionGroup(
        group,
        options.flatMap(([name, shape]) => (shape["x-group"] === group ? name : [])),
      ),
    ),
    field(["variants"]),
    field(["lessons"]),
    html("p", "quiet", `${house}To change a chart or add a unit for this scenario alone, type “rules” under YAML.`),
  ];
}

/** An option that the file has at its top is changed there. @param {string} group @param {string[]} names */
function optionGroup(group, names) {
  const isOpen = desk.isUnfolded([group], false);
  const paths = names.map((name) => (name in draft.data && name in schema().properties ? [name] : ["options", name]));
  const heading = button(group, () => desk.unfold([group], !isOpen), { class: "fold", "aria-expanded": isOpen });
  return html(
    "div",
    "card",
    heading,
    isOpen ? html("div", "fields", ...paths.flatMap((path) => field(path) ?? [])) : "",
  );
}
