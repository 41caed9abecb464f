/** The words at the foot of the map: what a gesture would do, why it cannot, or what has just happened. */

import { byId, html } from "./dom.js";
import { facts } from "./facts.js";

/** @param {string} text @param {"plain" | "heading" | "miss" | "hit" | "kill" | "refused" | "hint"} tone */
export function showCaption(text, tone = "plain") {
  const caption = byId("caption");
  if (caption.firstChild?.textContent !== text) caption.replaceChildren(text);
  caption.className = tone;
  caption.hidden = !text;
}

/** A refusal, with the text of the rule that it ends by citing. @param {string} text */
export function showRefusal(text) {
  showCaption(text, "refused");
  byId("caption").querySelector(".rule")?.remove();
  const rule = text.match(/\((\w+)\)\.?$/)?.[1] ?? "";
  if (Object.hasOwn(facts.rules, rule)) {
    byId("caption").append(html("span", "rule", html("strong", "", rule), " ", facts.rules[rule]));
  }
}
