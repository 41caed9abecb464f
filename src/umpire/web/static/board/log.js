/** The log: a line for each moment, which opens into the chart row, modifiers, dice and rule. */

import { byId, dice, html } from "./dom.js";
import { facts, sideKey } from "./facts.js";

/** @import { Moment, Step } from "./types.js" */

const LINES_AT_ONCE = 200;

const log = byId("log");
/** @type {Moment[]} A long game has thousands of lines. These are drawn as the reader scrolls up to them. */
let earlier = [];
let height = 0;

// When the log is squeezed or first shown, it is the latest lines that stay in view.
new ResizeObserver(() => {
  if (log.clientHeight < height) log.scrollTop += height - log.clientHeight;
  if (!height) log.scrollTop = log.scrollHeight;
  height = log.clientHeight;
}).observe(log);

log.addEventListener("scroll", () => {
  if (log.scrollTop > log.clientHeight || !earlier.length) return;
  const fromTheEnd = log.scrollHeight - log.scrollTop;
  log.prepend(...earlier.splice(-LINES_AT_ONCE).map(line));
  log.scrollTop = log.scrollHeight - fromTheEnd;
});

/** @param {Moment[]} moments */
export function addToLog(moments) {
  log.append(...moments.map(line));
  log.scrollTop = log.scrollHeight;
}

/** @param {(moment: Moment) => void} handler */
export function onLineOpened(handler) {
  log.addEventListener("open", (event) => event instanceof CustomEvent && handler(event.detail));
}

/** Make the log hold just these moments, which start from the first. @param {Moment[]} moments */
export function windLog(moments) {
  earlier = moments.slice(0, -LINES_AT_ONCE);
  log.replaceChildren();
  addToLog(moments.slice(earlier.length));
}

/** @param {Moment} moment */
function line(moment) {
  const place = moment.board ? [html("small", "place", moment.board), " "] : [];
  const words = [sideKey(moment.side), html("span", "", ...place, moment.text)];
  if (!moment.steps.length) return html("li", moment.tone, html("p", "", ...words));
  const details = html("details", "", html("summary", "", ...words));
  details.addEventListener("toggle", () => {
    if (!details.open) return;
    if (details.children.length === 1) details.append(...moment.steps.map(working));
    details.scrollIntoView({ block: "nearest" });
    log.dispatchEvent(new CustomEvent("open", { detail: moment }));
  });
  return html("li", moment.tone, details);
}

/** @param {Step} step */
function working(step) {
  const modifiers = step.modifiers.map(({ name, value }) => `${value < 0 ? "−" : "+"}${Math.abs(value)} ${name}`);
  const against = step.against.length ? [" against ", ...dice(step.against)] : [];
  const counts = modifiers.length && step.dice.length ? [` counts as ${step.total}`] : [];
  /** @type {[string, (Node | string)[]][]} */
  const rows = [
    ["Chart", step.row ? [step.row] : []],
    ["Modifiers", modifiers.length ? [modifiers.join(", ")] : []],
    ["Dice", [...dice(step.dice), ...against, ...counts]],
    ["Result", [html("strong", "", step.result)]],
  ];
  const terms = rows
    .filter(([, parts]) => parts.length)
    .flatMap(([name, parts]) => [html("dt", "", name), html("dd", "", ...parts)]);
  return html("div", "step", html("p", "what", step.what), html("dl", "", ...terms), ruleText(step.rule));
}

/** @param {string} rule */
function ruleText(rule) {
  return rule ? html("p", "rule", html("strong", "", rule), " ", facts.rules[rule] ?? "") : "";
}
